"""Features' documents, as `features.documents` asks for them."""

from collections.abc import Awaitable, Callable, Sequence, Set
from typing import NamedTuple

from sqlalchemy import Connection

from twentynine.features.documents import Attended, Stored, no_document
from twentynine.server.api.rate_limit import Allowance
from twentynine.server.runtime import rounds
from twentynine.server.runtime.identity import new_code
from twentynine.server.runtime.table_cache import TableCache
from twentynine.server.storage.players import documents
from twentynine.server.storage.tables import presence
from twentynine.tables import Event


class Documents(NamedTuple):
    cache: TableCache
    allowance: Allowance
    ids: Callable[[], Awaitable[Set[str]]]

    async def add(self, document: Stored) -> str:
        while True:
            if await self.cache.store.write(
                documents.add, new := document._replace(code=new_code())
            ):
                return new.code

    async def find(self, kind: str, code: str) -> Stored:
        """Nobody can try every code, but its own people find it even when a neighbour has."""
        found = (
            await self.cache.store.read(documents.find, code.upper()) if code.isalnum() else None
        )
        if found is None or found.kind != kind:
            self.allowance.guessed(right=False)
            raise no_document()
        if (await self.ids()).isdisjoint([found.owner, *(each.player for each in found.members)]):
            self.allowance.guessed(right=True)
        return found

    async def own(self, kind: str) -> list[Stored]:
        return await self.cache.store.read(documents.latest, await self.ids(), kind)

    async def replace(self, document: Stored, tables: Sequence[Sequence[Event]] = ()) -> bool:
        def write(connection: Connection, writer: Set[str]) -> bool:
            if is_stored := documents.replace(connection, document, writer):
                for events in tables:
                    self.cache.add_within(connection, events)
            return is_stored

        for _ in tables:
            self.allowance.spend("tables_per_hour")
        is_stored = await self.cache.store.write_in_turn(write, await self.ids())
        if tables:
            self.cache.bot_to_move.set()
        return is_stored

    async def remove(self, document: Stored) -> None:
        await self.cache.store.write(documents.remove, document.code)

    async def tables(self, document: Stored, number: int) -> list[Attended]:
        found = [each.table for each in await rounds.tables_of(self.cache, document.code, number)]
        present = await self.cache.store.read(presence.present_at, [each.code for each in found])
        return [Attended(table, present[table.code]) for table in found]
