"""What a server alone sends: players and quick matches."""

from collections.abc import Sequence
from typing import TypedDict

from twentynine.protocol.frames import SeatName


class Device(TypedDict):
    id: str
    name: str
    added: float | None
    """None for the caller's own."""


class Rating(TypedDict):
    value: int
    settled: bool
    matches: int


class Profile(TypedDict):
    id: str
    name: str
    rating: Rating | None
    devices: Sequence[Device]
    has_recovery_code: bool
    avoided: int
    in_quick_match: bool
    in_round: bool


class LinkCode(TypedDict):
    code: str
    seconds: int
    url: str
    qr: str
    """The URL as a picture, in a data: URL."""


class Leader(TypedDict):
    id: str
    name: str
    rating: int
    matches: int


class Stranger(TypedDict):
    """A person at a quick match, as the caller knows them."""

    seat: SeatName
    id: str
    muted: bool
    avoided: bool
    rating: Rating | None
    change: int | None
    """What this match did to the rating, once it is over."""


class Waiting(TypedDict):
    code: str | None
    """The table, once the caller is seated."""
    people: int
    offers_bots: bool
