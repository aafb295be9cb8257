"""This process's copies of the tables. The database decides; a copy only saves reading it."""

import asyncio
import secrets
import time
from collections.abc import Callable, Iterable, Sequence

from twentynine.server import _log, _metrics
from twentynine.server._errors import RefusalError, no_table
from twentynine.server._events import Event
from twentynine.server._identity import new_code
from twentynine.server._notices import Outbox
from twentynine.server._snapshot import Backdrop
from twentynine.server._store import Store
from twentynine.server._table import Table

_SECONDS_KEPT = 60.0


class Room:
    """A table as last read, and the signals of those who watch it from this process."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.present: frozenset[str] = frozenset()
        self.watchers: set[asyncio.Event] = set()
        self.lock = asyncio.Lock()
        self.used = time.monotonic()
        self._backdrop: Backdrop | None = None

    @property
    def backdrop(self) -> Backdrop:
        if self._backdrop is None:
            self._backdrop = Backdrop(self.table, self.present)
        return self._backdrop

    def advance(self, table: Table) -> None:
        if table.number > self.table.number:
            self.table = table
            if self._backdrop and not self._backdrop.still_fits(table):
                self._backdrop = None
            self._announce()

    def attended_by(self, present: frozenset[str]) -> None:
        if present != self.present:
            self.present, self._backdrop = present, None
            self._announce()

    def _announce(self) -> None:
        for changed in self.watchers:
            changed.set()


class Hall:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.rooms: dict[str, Room] = {}
        self.bot_to_move = asyncio.Event()
        self.outbox = Outbox()

    async def open(self, events: Sequence[Event]) -> str:
        """Store a new table, and return its code."""
        # The id tells a code that is taken from a commit whose answer was lost.
        command = f"open:{secrets.token_hex(8)}"
        while True:
            change = _log.Change.of(Table(new_code()), events, command, time.time())
            if await self._stored(change) or await self._is_repeat(change.after.code, command):
                _metrics.TABLES_OPENED.inc()
                return change.after.code

    async def room(self, code: str, *, at_least: int | None = None) -> Room:
        """A table that is up to date, or has at least that many events."""
        room = self.rooms.get(code) or Room(Table(code))
        room.used = time.monotonic()
        if at_least is None or room.table.number < at_least:
            await self.catch_up(room)
        if room.table.number == 0:
            raise no_table()
        if code in self.rooms and await self._has_expired(room.table):
            self.rooms.pop(code, None)
            raise no_table()
        # Somebody else may have brought the same table in during the read.
        kept = self.rooms.setdefault(code, room)
        kept.advance(room.table)
        return kept

    async def catch_up(self, room: Room) -> None:
        room.advance(await self.store.read(_log.caught_up, room.table))

    async def catch_up_all(self, codes: Iterable[str]) -> None:
        """In one query, which returns nothing for a table that has not moved."""
        if rooms := {code: self.rooms[code] for code in codes if code in self.rooms}:
            tables = [room.table for room in rooms.values()]
            for code, table in (await self.store.read(_log.moved_on, tables)).items():
                rooms[code].advance(table)

    async def submit(
        self, room: Room, decide: Callable[[Table], Sequence[Event]], command: str | None = None
    ) -> None:
        """Commit the events that `decide` makes of the table, then wake its watchers.

        A command that is already stored succeeds, and changes nothing. Raises RefusalError.
        """
        async with room.lock:
            while True:
                table, refusal = room.table, None
                try:
                    events = decide(table)
                except RefusalError as error:
                    events, refusal = (), error
                if events:
                    change = _log.Change.of(table, events, command, time.time())
                    if await self._stored(change):
                        room.advance(change.after)
                        return
                # Only the database can say no: this copy may be old, or the command a repeat.
                await self.catch_up(room)
                if await self._is_repeat(table.code, command):
                    return
                if room.table is table and not events:
                    if refusal:
                        raise refusal
                    return

    def forget_idle(self) -> None:
        long_ago = time.monotonic() - _SECONDS_KEPT
        for code, room in list(self.rooms.items()):
            if room.used < long_ago and not room.watchers and not room.lock.locked():
                del self.rooms[code]
        _metrics.TABLES_HELD.set(len(self.rooms))

    async def _has_expired(self, table: Table) -> bool:
        """Another process may have deleted a lobby, and a copy would only see no new events."""
        return table.status == "lobby" and not await self.store.read(_log.has_table, table.code)

    async def _is_repeat(self, code: str, command: str | None) -> bool:
        return command is not None and await self.store.read(_log.has_command, code, command)

    async def _stored(self, change: _log.Change) -> bool:
        if not await self.store.append(change):
            return False
        table = change.after
        self.outbox.moved(table.code, table.number)
        if table.wait and table.wait.then == "bot":
            self.bot_to_move.set()
            self.outbox.bot_to_move()
        return True
