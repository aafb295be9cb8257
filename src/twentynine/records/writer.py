"""Writing a record: a phase or a trick on each line."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from twentynine.game import Card, Deal, Match, Phase, Word
from twentynine.game.arguments import checked
from twentynine.records.files import FilePath, save
from twentynine.records.headers import FORMAT, comment_lines, header_lines
from twentynine.records.settings import rules_line


def write(match: Match | Deal, path: FilePath) -> None:
    """Save a match, replacing the file in one step so that a crash cannot leave half of it."""
    if isinstance(path, Match | Deal):
        raise TypeError("The match comes first: records.write(match, path)")
    save(path, dumps(match).encode())


def dumps(match: Match | Deal) -> str:
    """A match, or one deal, as the text of a record."""
    if isinstance(match, Deal):
        match = Match(match.rules, [match])
    match = checked("match", match, Match, "a Match or a Deal")
    head = [
        *comment_lines(match.comment),
        f"Format: {FORMAT}",
        f"Rules: {rules_line(match.rules)}",
        *header_lines(match.headers),
    ]
    deals = (_finished_text(deal) if deal.result else _text(deal) for deal in match.deals)
    return "\n\n".join(["\n".join(head), *deals]) + "\n"


def _text(deal: Deal) -> str:
    lines = [f"Dealer: {deal.dealer}"]
    lines += (f"{seat}: {' '.join(cards)}" for seat, cards in deal.dealt.items())
    for _, placed in groupby(zip(_places(deal), deal.actions, strict=True), key=lambda at: at[0]):
        lines.append(" ".join(action for _, action in placed))
    return "\n".join(lines)


# A match is saved after every action, and its finished deals never change.
_finished_text = lru_cache(maxsize=2048)(_text)


def _places(deal: Deal) -> Iterator[Phase | int]:
    """For each action, the phase or the number of the trick that it belongs to."""
    actions, replay, cards = deal.actions, deal.rewound(0), 0
    trick_size = 3 if Word.SINGLE in actions else 4
    for action in actions:
        if replay.phase is Phase.PLAY:
            yield cards // trick_size
            cards += isinstance(action, Card)
        else:
            yield replay.phase
            replay = replay.apply(action)
