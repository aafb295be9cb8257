"""What one seat knows."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from twentynine.game.actions import Move
from twentynine.game.cards import Cards, Suit
from twentynine.game.deductions import Deductions
from twentynine.game.rules import Rules
from twentynine.game.scoring import Result
from twentynine.game.seats import SEATS, Seat
from twentynine.game.tricks import Reveal, Trick
from twentynine.game.view_data import ViewData


@dataclass(frozen=True, kw_only=True)
class View(ViewData):
    """A deal as one seat sees it, or as a spectator does when `seat` is None."""

    @property
    def unseen(self) -> Cards:
        """The cards whose place this seat does not know, in the order of the pack."""
        return Deductions(self).unseen()

    @property
    def voids(self) -> Mapping[Seat, frozenset[Suit]]:
        """For each seat, the suits that the play proves it has none of in its hand."""
        known = Deductions(self)
        return {seat: known.void_suits(seat) for seat in SEATS}

    @property
    def winning(self) -> Seat | None:
        """The seat that holds the trick so far, or None before its first card."""
        return Deductions(self).winning()[0] if self.trick else None

    def to_dict(self) -> dict[str, Any]:
        """The same fields as plain strings, numbers, lists and dicts."""
        plain = {name: _plain(value) for name, value in vars(self).items()}
        return plain | {"trick": [{"seat": str(s), "card": str(c)} for s, c in self.trick]}

    def __str__(self) -> str:
        """A diagram of what this seat can see."""
        from twentynine.game.diagram import Diagram

        return str(Diagram.of(self))

    def _repr_svg_(self) -> str:
        from twentynine.game.diagram import Diagram
        from twentynine.game.svg import drawn

        return drawn(Diagram.of(self))


def _plain(value: object) -> Any:
    if isinstance(value, str):
        return str(value)
    if isinstance(value, Move | Trick | Reveal):
        return _plain(value._asdict())
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    if isinstance(value, dict):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, Rules | Result):
        return value.to_dict()
    return value
