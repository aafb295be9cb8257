"""The result of a challenge beside the challenger's."""

from twentynine.game import Deal, Phase, Seat, View
from twentynine.protocol.frames import Comparison, Parting, Showing
from twentynine.tables.history import gain_of
from twentynine.tables.state import Table
from twentynine.words.labels import label
from twentynine.words.language import Language
from twentynine.words.named import named
from twentynine.words.narration import result_line


def comparison(table: Table, language: Language) -> Comparison | None:
    """None until the deal is over, since it tells of the others' cards."""
    if not (table.match and table.recorded and table.status == "finished" and table.lineups[0]):
        return None
    [seat], yours, theirs = table.lineups[0], table.match.deal, table.recorded
    own = named(language, (None,) * 4, seat)
    return {
        "yours": _showing(yours, seat, own),
        "theirs": _showing(theirs, seat, language),
        "parting": _parting(yours, theirs, seat, language),
    }


def _showing(deal: Deal, seat: Seat, language: Language) -> Showing:
    points = seat.side.of(deal.view(None).card_points)
    return {"gain": gain_of(deal, seat), "points": points, "line": result_line(deal, language)}


def _parting(yours: Deal, theirs: Deal, seat: Seat, language: Language) -> Parting | None:
    for place, (own, other) in enumerate(zip(yours.actions, theirs.actions, strict=False)):
        if own != other:
            view = yours.rewound(place).view(seat)
            return {
                "where": _where(view, language),
                "yours": label(own, view, language),
                "theirs": label(other, view, language),
            }
    return None


def _where(view: View, language: Language) -> str:
    if view.phase is Phase.PLAY:
        return language.say("You parted in trick {number}.", number=len(view.tricks) + 1)
    if view.phase is Phase.AUCTION:
        return language.say("You parted in the auction.")
    return language.say("You parted before the first trick.")
