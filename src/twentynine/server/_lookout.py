"""Keeps this process's tables level with what other processes have done, and tells them in turn."""

import asyncio
import time
from contextlib import suppress

from twentynine.server import _notices
from twentynine.server._door import Door
from twentynine.server._errors import RefusalError
from twentynine.server._hall import Hall

# The longest that a lost notice delays anything.
SLOW_POLL_SECONDS = 5.0
# Notices that arise within this time of the last go out together.
_GATHER_SECONDS = 0.01
_FILE_POLL_SECONDS = 0.25


class Lookout:
    def __init__(self, hall: Hall, door: Door) -> None:
        self._hall, self._store, self._door = hall, hall.store, door
        self._moved: set[str] = set()
        self._visited: set[str] = set()
        self._woken = asyncio.Event()
        self._next_poll = 0.0
        self._version: object = None
        self._listener: _notices.Listener | None = None

    def start(self) -> None:
        if self._store.engine.dialect.name == "postgresql":
            self._hall.outbox.is_collected = True
            self._listener = _notices.Listener(self._store.engine, self._heard)
            self._listener.start()

    async def look(self) -> None:
        """Read the tables that notices have named, and now and then all that are watched."""
        with suppress(TimeoutError):
            async with asyncio.timeout(self._next_poll - time.monotonic()):
                await self._woken.wait()
        self._woken.clear()
        moved, visited, self._moved, self._visited = self._moved, self._visited, set(), set()
        if time.monotonic() >= self._next_poll:
            moved = {code for code, room in self._hall.rooms.items() if room.watchers}
            # A file that nobody else has written to has no visitors to find.
            if self._listener or self._next_poll == 0:
                visited = moved
            self._next_poll = time.monotonic() + SLOW_POLL_SECONDS
        try:
            await self._hall.catch_up_all(moved)
            if visited:
                await self._door.count(visited)
        except RefusalError:
            self._look_at_all()
            raise

    async def exchange(self) -> None:
        """Send notices. SQLite has none, but can say cheaply whether anybody else has written."""
        if self._listener:
            await self._hall.outbox.filled.wait()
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
        if payloads := self._hall.outbox.take():
            # On a reader's connection, so that no move waits behind it.
            await self._store.read(_notices.send, payloads)

    def _heard(self, payload: str | None) -> None:
        if payload is None:
            self._look_at_all()
        elif not payload.startswith(self._hall.outbox.sender):
            notice, rooms = _notices.Notice.read(payload), self._hall.rooms
            for code, number in notice.moved.items():
                if (room := rooms.get(code)) and room.watchers and room.table.number < number:
                    self._moved.add(code)
            self._visited |= notice.visited & rooms.keys()
            if self._moved or self._visited:
                self._woken.set()
            if notice.bot_to_move:
                self._hall.bot_to_move.set()

    def _look_at_all(self) -> None:
        self._next_poll = 0.0
        self._woken.set()
