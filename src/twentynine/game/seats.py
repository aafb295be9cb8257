"""The four seats and the two sides."""

from enum import StrEnum
from typing import NoReturn

from twentynine.game.errors import N_, NotationError, quoted


class Side(StrEnum):
    """A partnership. Pairs of numbers are always (North-South, East-West)."""

    NS = "NS"
    EW = "EW"

    @property
    def other(self) -> "Side":
        return Side.EW if self is Side.NS else Side.NS

    def of(self, pair: tuple[int, int]) -> int:
        """This side's half of a pair such as `match.score`."""
        return pair[self is Side.EW]


class Seat(StrEnum):
    """A place at the table. The members are in clockwise order."""

    N = "N"
    E = "E"
    S = "S"
    W = "W"

    @property
    def partner(self) -> "Seat":
        return _PARTNER[self]

    @property
    def side(self) -> Side:
        return _SIDE[self]

    @property
    def label(self) -> str:
        """The English name: "North"."""
        return _LABEL[self]

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise NotationError(N_("{text} is not a seat: write N, E, S or W"), text=quoted(value))


SEATS = tuple(Seat)
_PARTNER = dict(zip(SEATS, SEATS[2:] + SEATS[:2], strict=True))
_SIDE = dict(zip(SEATS, (Side.NS, Side.EW) * 2, strict=True))
_LABEL = dict(zip(SEATS, (N_("North"), N_("East"), N_("South"), N_("West")), strict=True))

NEXT_SEAT = {
    "clockwise": dict(zip(SEATS, SEATS[1:] + SEATS[:1], strict=True)),
    "anticlockwise": dict(zip(SEATS, SEATS[3:] + SEATS[:3], strict=True)),
}
