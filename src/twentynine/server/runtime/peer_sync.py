"""Reads what other processes have stored, and tells them what this one has."""

import asyncio
import time
from contextlib import suppress

from twentynine.protocol.errors import RefusalError
from twentynine.server.runtime.presence_tracker import PresenceTracker
from twentynine.server.runtime.table_cache import TableCache
from twentynine.server.storage.database import pubsub

# Notices that arise within this time of the last go out together.
_GATHER_SECONDS = 0.01
_FILE_POLL_SECONDS = 0.25


class PeerSync:
    def __init__(self, cache: TableCache, tracker: PresenceTracker) -> None:
        self._cache, self._store, self._tracker = cache, cache.store, tracker
        self._moved: set[str] = set()
        self._visited: set[str] = set()
        self._woken = asyncio.Event()
        self._next_poll = 0.0
        self._version: object = None
        self._listener: pubsub.Listener | None = None

    def start(self) -> None:
        if self._store.engine.dialect.name == "postgresql":
            self._cache.outbox.is_collected = True
            self._listener = pubsub.Listener(self._store.engine, self._heard)
            self._listener.start()

    async def look(self) -> None:
        """Read the tables that notices have named, and now and then all that are watched."""
        with suppress(TimeoutError):
            async with asyncio.timeout(self._next_poll - time.monotonic()):
                await self._woken.wait()
        self._woken.clear()
        moved, visited, self._moved, self._visited = self._moved, self._visited, set(), set()
        if time.monotonic() >= self._next_poll:
            moved = {code for code, cached in self._cache.tables.items() if cached.sockets}
            # On SQLite, presence can have changed only if another process has written.
            if self._listener or self._next_poll == 0:
                visited = moved
            self._next_poll = time.monotonic() + self._cache.config.timings.between_polls
        try:
            await self._cache.catch_up_all(moved)
            if visited:
                await self._tracker.count(visited)
        except RefusalError:
            self._look_at_all()
            raise

    async def exchange(self) -> None:
        """Send notices. SQLite has none, but can say cheaply whether anybody else has written."""
        if self._listener:
            await self._cache.outbox.filled.wait()
            await self._send()
            await asyncio.sleep(_GATHER_SECONDS)
        else:
            before, self._version = self._version, await self._store.foreign_version()
            if before != self._version:
                self._look_at_all()
            await asyncio.sleep(_FILE_POLL_SECONDS)

    async def close(self) -> None:
        if self._listener:
            with suppress(RefusalError):
                await self._send()
            await asyncio.to_thread(self._listener.close)

    async def _send(self) -> None:
        if payloads := self._cache.outbox.take():
            # On a reader's connection, so that no move waits behind it.
            await self._store.read(pubsub.send, payloads)

    def _heard(self, payload: str | None) -> None:
        if payload is None:
            self._look_at_all()
        elif not payload.startswith(self._cache.outbox.sender):
            notice, tables = pubsub.Notice.read(payload), self._cache.tables
            for code, number in notice.moved.items():
                if (cached := tables.get(code)) and cached.sockets and cached.table.number < number:
                    self._moved.add(code)
            self._visited |= notice.visited & tables.keys()
            if self._moved or self._visited:
                self._woken.set()
            if notice.bot_to_move:
                self._cache.bot_to_move.set()

    def _look_at_all(self) -> None:
        self._next_poll = 0.0
        self._woken.set()
