"""What a feature keeps under a code of its own. A host stores it without reading its text."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from twentynine.game.errors import N_
from twentynine.protocol.errors import RefusalError
from twentynine.tables import Event, Table


@dataclass(frozen=True)
class Member:
    """Somebody whom a document names. Deleting a player's data empties both of their fields."""

    name: str = ""
    player: str = ""
    """Empty unless a player has said that this is them."""


class Stored(NamedTuple):
    kind: str
    """The feature's folder. Its module `stored` has `read(stored)`, which checks an import."""
    text: str
    """JSON, with no player's id or name in it, and no cards."""
    members: Sequence[Member]
    owner: str
    code: str = ""
    version: int = 0
    updated: float = 0.0


class Attended(NamedTuple):
    table: Table
    present: Set[str]


class Documents(Protocol):
    async def add(self, document: Stored) -> str:
        """Store a new one, and give its code."""

    async def find(self, kind: str, code: str) -> Stored: ...

    async def own(self, kind: str) -> Sequence[Stored]:
        """The latest of those that the caller owns or is a member of, newest first."""

    async def replace(self, document: Stored, tables: Sequence[Sequence[Event]] = ()) -> bool:
        """Store it and open these tables, all or nothing. False if its version is out of date."""

    async def remove(self, document: Stored) -> None: ...

    async def tables(self, document: Stored, number: int) -> Sequence[Attended]:
        """The tables of one of its rounds, in order."""


def no_document() -> RefusalError:
    return RefusalError("not-found", N_("There is nothing with that code. It may be deleted."))
