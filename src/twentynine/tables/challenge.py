"""A challenge: a friend plays the same cards in the same seat, and the results are compared."""

from collections.abc import Set
from functools import reduce
from typing import TypedDict

from twentynine import records
from twentynine.analysis._labels import label
from twentynine.game import Deal, IllegalAction, Match, NotationError, Phase, Seat, View
from twentynine.game._errors import N_
from twentynine.game._match import winner_at
from twentynine.tables import events
from twentynine.tables.commands import TakenChallenge
from twentynine.tables.errors import RefusalError, malformed
from twentynine.tables.events import Event
from twentynine.tables.history import gain_of, parts_played, played_in
from twentynine.tables.opening import one_deal
from twentynine.tables.protocol import BySide, Comparison, Parting, Showing
from twentynine.tables.review import finished_in, result_line
from twentynine.tables.state import Table
from twentynine.words._language import Language
from twentynine.words._named import named


class Challenge(TypedDict):
    """What a link must carry. It has no names, so it needs no host's memory and outlives none."""

    record: str
    seat: Seat
    score: BySide
    answers: str | None
    """If the deal was itself a challenge, the actions of the deal that the challenger played."""


def challenge_from(table: Table, match: int | None, deal: int | None, ids: Set[str]) -> Challenge:
    """By default, of the latest deal that the player played. Raises RefusalError."""
    seats = {number: part.seat for number, part in parts_played(table, match, ids).items()}
    number = max(seats, default=0) if deal is None else deal
    if number not in seats:
        pattern = N_("You can challenge a friend only with a finished deal that you played.")
        raise RefusalError("not-now", pattern)
    played = played_in(table, match).match
    if not _has_turn(played.deals[number - 1], seats[number]):
        raise _nothing_to_play()
    score = (
        table.first_score if number == 1 else Match(played.rules, played.deals[: number - 1]).score
    )
    return {
        "record": records.dumps(played.deals[number - 1]),
        "seat": seats[number],
        "score": score,
        "answers": table.challenge.actions if table.challenge else None,
    }


def taking_challenge(player: str, form: TakenChallenge) -> list[Event]:
    """Raises RefusalError."""
    deals, seat = finished_in(form.record).deals, Seat(form.seat)
    if len(deals) != 1:
        raise _damaged()
    if winner_at(form.score, deals[0].rules):
        raise malformed(("score",))
    if not _has_turn(deals[0], seat):
        raise _nothing_to_play()
    purpose = events.Challenged(" ".join(deals[0].actions), form.score)
    made = one_deal(player, form, seat, deals[0], purpose)
    return made if form.yours is None else [*made, *_played_before(deals[0], seat, form.yours)]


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


def _played_before(cards: Deal, seat: Seat, actions: str) -> list[Event]:
    try:
        deal = reduce(Deal.apply, actions.split(), cards.rewound(0))
    except (IllegalAction, NotationError):
        raise _damaged() from None
    if not deal.result:
        raise _damaged()
    return [events.Acted(str(action), by_bot=mover is not seat) for mover, action in deal.history]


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


def _has_turn(deal: Deal, seat: Seat) -> bool:
    return any(move.seat is seat for move in deal.history)


def _damaged() -> RefusalError:
    return RefusalError("bad-record", N_("This link is cut short or damaged. Ask for it again."))


def _nothing_to_play() -> RefusalError:
    return RefusalError("not-now", N_("That deal ended before this seat had a turn."))
