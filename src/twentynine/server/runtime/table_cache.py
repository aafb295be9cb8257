"""This process's copies of the tables. The database decides; a copy only saves reading it."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from contextlib import contextmanager, suppress

from sqlalchemy import Connection

from twentynine.protocol.errors import RefusalError, no_table
from twentynine.server.ops import metrics
from twentynine.server.ops.config import Config
from twentynine.server.runtime.identity import new_code
from twentynine.server.runtime.sockets import Socket
from twentynine.server.storage.database import duties
from twentynine.server.storage.database.pubsub import Outbox
from twentynine.server.storage.store import Store
from twentynine.server.storage.tables import event_log
from twentynine.server.storage.tables.event_log import DamagedLogError
from twentynine.tables import Table
from twentynine.tables.events import Event
from twentynine.tables.view.snapshot import Snapshots

_SECONDS_KEPT = 60.0
_logger = logging.getLogger(__name__)


class CachedTable:
    """A table as last read, and who is at it."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.sockets: list[Socket] = []
        """This process's, oldest first. It keeps no other list of them."""
        self.lock = asyncio.Lock()
        self.used = time.monotonic()
        self._elsewhere: Set[str] = frozenset()
        self._snapshots: Snapshots | None = None
        self._has_changed = False

    @property
    def present(self) -> Set[str]:
        return {socket.player for socket in self.sockets}.union(self._elsewhere)

    @property
    def snapshots(self) -> Snapshots:
        if self._snapshots is None or self._has_changed:
            self._snapshots = Snapshots(self.table, self.present, self._snapshots)
            self._has_changed = False
        return self._snapshots

    def advance(self, table: Table) -> None:
        if table.number > self.table.number:
            self.table = table
            self._announce()

    def add(self, socket: Socket) -> None:
        with self._announcing_presence():
            self.sockets.append(socket)

    def remove(self, socket: Socket) -> None:
        with self._announcing_presence():
            self.sockets.remove(socket)

    def set_elsewhere(self, players: Set[str]) -> None:
        """Who has a socket on another process, as the database says."""
        if players != self._elsewhere:
            with self._announcing_presence():
                self._elsewhere = players

    @contextmanager
    def _announcing_presence(self) -> Iterator[None]:
        before = self.present
        yield
        if self.present != before:
            self._announce()

    def _announce(self) -> None:
        self._has_changed = True
        for socket in self.sockets:
            socket.changed.set()


class TableCache:
    def __init__(self, store: Store, config: Config) -> None:
        self.store, self.config = store, config
        self.tables: dict[str, CachedTable] = {}
        self.bot_to_move = asyncio.Event()
        self.outbox = Outbox()
        self._logged_damage: set[tuple[str, int]] = set()

    async def open(self, events: Sequence[Event], key: str | None = None) -> str:
        """Store a new table, and return its code. With the same `key` again, it is the same one."""
        # The id tells a code that is taken from a repeat, or a commit whose answer was lost.
        command = f"open:{key or secrets.token_hex(16)}"
        while True:
            change = event_log.Change.of(self._blank(new_code()), events, command, time.time())
            if await self._stored(change):
                code: str | None = change.after.code
            else:
                code = await self.store.read(event_log.opened_by, command)
            if code == change.after.code:
                metrics.TABLES_OPENED.inc()
                await self._expect_owner(change.after)
            if code:
                return code

    def add_within(self, connection: Connection, events: Sequence[Event]) -> Table:
        """Store a new table as part of a write that is under way, in the writer's thread."""
        metrics.TABLES_OPENED.inc()
        return event_log.add_table(connection, lambda: self._blank(new_code()), events, time.time())

    async def _expect_owner(self, table: Table) -> None:
        """An owner who never comes gives up the host's role, like one who has left."""
        if table.status == "lobby":
            away, seconds = {(table.code, table.owner)}, self.config.timings.before_cover
            with suppress(RefusalError):
                await self.store.write(duties.cover_later, away, seconds)

    async def get(self, code: str, *, at_least: int | None = None) -> CachedTable:
        """A table that is up to date, or has at least that many events."""
        cached = self.tables.get(code) or CachedTable(self._blank(code))
        cached.used = time.monotonic()
        if at_least is None or cached.table.number < at_least:
            await self.catch_up(cached)
        if cached.table.number == 0:
            raise no_table()
        if code in self.tables and await self._has_expired(cached.table):
            self.tables.pop(code, None)
            raise no_table()
        # Somebody else may have brought the same table in during the read.
        kept = self.tables.setdefault(code, cached)
        kept.advance(cached.table)
        return kept

    async def catch_up(self, cached: CachedTable) -> None:
        try:
            cached.advance(await self.store.read(event_log.caught_up, cached.table))
        except RefusalError as refusal:
            if refusal.code != "unavailable":
                self._give_up(cached, refusal)
            raise

    async def catch_up_all(self, codes: Iterable[str]) -> None:
        """In one query, which returns nothing for a table that has not moved."""
        if held := {code: self.tables[code] for code in codes if code in self.tables}:
            tables = [cached.table for cached in held.values()]
            for code, table in (await self.store.read(event_log.moved_on, tables)).items():
                if isinstance(table, RefusalError):
                    self._give_up(held[code], table)
                else:
                    held[code].advance(table)

    async def submit(
        self,
        cached: CachedTable,
        decide: Callable[[Table], Sequence[Event]],
        command: str | None = None,
    ) -> None:
        """Commit the events that `decide` makes of the table, then wake its sockets.

        A command that is already stored succeeds, and changes nothing. Raises RefusalError.
        """
        async with cached.lock:
            while True:
                table, refusal = cached.table, None
                try:
                    events = decide(table)
                except RefusalError as error:
                    events, refusal = (), error
                if events:
                    change = event_log.Change.of(table, events, command, time.time())
                    if await self._stored(change):
                        cached.advance(change.after)
                        return
                # Only the database can say no: this copy may be old, or the command a repeat.
                await self.catch_up(cached)
                if await self._is_repeat(table.code, command):
                    return
                if cached.table is table and not events:
                    if refusal:
                        raise refusal
                    return

    def forget_idle(self) -> None:
        long_ago = time.monotonic() - _SECONDS_KEPT
        for code, cached in list(self.tables.items()):
            if cached.used < long_ago and not cached.sockets and not cached.lock.locked():
                del self.tables[code]
        metrics.TABLES_HELD.set(len(self.tables))

    def _give_up(self, cached: CachedTable, why: RefusalError) -> None:
        """The next to ask for the table reads it afresh, so mending its log needs no restart."""
        code = cached.table.code
        self.tables.pop(code, None)
        for socket in cached.sockets:
            socket.dismiss(why)
        if isinstance(why, DamagedLogError) and (code, why.number) not in self._logged_damage:
            self._logged_damage.add((code, why.number))
            _logger.error("Event %d of table %s is missing or damaged", why.number, code)

    def _blank(self, code: str) -> Table:
        return Table(code, self.config.timings.between_deals)

    async def _has_expired(self, table: Table) -> bool:
        """Another process may have deleted a lobby, and a copy would only see no new events."""
        return table.status == "lobby" and not await self.store.read(
            event_log.has_table, table.code
        )

    async def _is_repeat(self, code: str, command: str | None) -> bool:
        return command is not None and await self.store.read(event_log.has_command, code, command)

    async def _stored(self, change: event_log.Change) -> bool:
        if not await self.store.append(change):
            return False
        table = change.after
        self.outbox.moved(table.code, table.number)
        if table.wait and table.wait.then == "bot":
            self.bot_to_move.set()
            self.outbox.bot_to_move()
        return True
