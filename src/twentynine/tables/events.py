"""All that can happen at a table. These are stored, so their names and fields never change.

A `player` is a player's id, which is the hash of a secret.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, get_args


@dataclass(frozen=True)
class Opened:
    host: str
    solo: bool


@dataclass(frozen=True)
class Matched:
    """This is a quick match among strangers."""


@dataclass(frozen=True)
class Attempted:
    """This table plays one of a day's deals, and then ends."""

    day: str
    number: int


@dataclass(frozen=True)
class Challenged:
    """This table plays one deal, which somebody else played with these actions at this score."""

    actions: str
    score: tuple[int, int]
    deals_scored: int = 0


@dataclass(frozen=True)
class PlayedOn:
    """This table's first deal goes on from a review, so its cards have been seen."""


@dataclass(frozen=True)
class Entered:
    """This table plays one match of a tournament's round."""

    tournament: str
    round: int
    place: int
    boards: list[list[str]]
    """The deals that the round's tables share, if they do: each is four hands from the dealer's."""


@dataclass(frozen=True)
class RoundEnded:
    """Every table of the round has finished."""


@dataclass(frozen=True)
class Configured:
    settings: Mapping[str, Any]


@dataclass(frozen=True)
class Named:
    player: str
    name: str


@dataclass(frozen=True)
class Sat:
    player: str
    seat: str | None


@dataclass(frozen=True)
class Reserved:
    """A seat from the next deal on."""

    player: str
    seat: str


@dataclass(frozen=True)
class Swapped:
    first: str
    second: str


@dataclass(frozen=True)
class Freed:
    """The host has given the seat to a bot."""

    player: str


@dataclass(frozen=True)
class Removed:
    """The same, and the player is barred for the rest of the match."""

    player: str


@dataclass(frozen=True)
class Left:
    """The player has given up a quick match."""

    player: str


@dataclass(frozen=True)
class Erased:
    """The player has deleted their data."""

    player: str


@dataclass(frozen=True)
class Covered:
    """The player has been away for some time, or is back."""

    player: str
    on: bool


@dataclass(frozen=True)
class Autoplayed:
    player: str
    on: bool


@dataclass(frozen=True)
class Readied:
    player: str


@dataclass(frozen=True)
class Said:
    """With nothing but its player, it is a line that they have since deleted."""

    player: str
    text: str | None = None
    reaction: str | None = None
    phrase: str | None = None


@dataclass(frozen=True)
class Pictured:
    """The player has picked a face, or none."""

    player: str
    face: int | None = None


@dataclass(frozen=True)
class Pinned:
    """The host has pinned a link to a voice call, or taken it down."""

    player: str
    url: str | None = None


@dataclass(frozen=True)
class Dealt:
    """After a match is won, this begins the next."""

    dealer: str
    hands: dict[str, str]


@dataclass(frozen=True, repr=False)
class Acted:
    action: str
    by_bot: bool = False
    hurried: bool = False
    """The bot had to play below its level."""
    unasked: bool = False
    """A pass that was made for the player, who was not shown the question."""


@dataclass(frozen=True)
class Undone:
    kept: int


Event = (
    Opened
    | Matched
    | Attempted
    | Challenged
    | PlayedOn
    | Entered
    | RoundEnded
    | Configured
    | Named
    | Sat
    | Reserved
    | Swapped
    | Freed
    | Removed
    | Left
    | Erased
    | Covered
    | Autoplayed
    | Readied
    | Said
    | Pictured
    | Pinned
    | Dealt
    | Acted
    | Undone
)
Personal = Named | Said | Pictured | Pinned
"""What is blanked in the log when its player deletes their data."""
_KINDS: dict[str, type[Event]] = {kind.__name__: kind for kind in get_args(Event)}
_ENCODER = json.JSONEncoder(separators=(",", ":"))
# These are stored only when set, since nearly every event would have to carry them.
_RARE_FIELDS = {"hurried", "unasked", "phrase"}


def encoded(event: Event) -> tuple[str, str]:
    return _encoded_move(event) if type(event) is Acted else _encoded(event)


def decoded(kind: str, data: str) -> Event:
    return _decoded_move(kind, data) if kind == "Acted" else _decoded(kind, data)


def _encoded(event: Event) -> tuple[str, str]:
    data = {name: value for name, value in vars(event).items() if value or name not in _RARE_FIELDS}
    return type(event).__name__, _ENCODER.encode(data)


def _decoded(kind: str, data: str) -> Event:
    return _KINDS[kind](**json.loads(data))


# Nearly all events are moves, and there are only a few hundred different ones.
_encoded_move, _decoded_move = lru_cache(512)(_encoded), lru_cache(512)(_decoded)
