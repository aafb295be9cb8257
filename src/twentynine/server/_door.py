"""Who comes and goes on this server, and word of what other servers have done."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from twentynine.server import _presence
from twentynine.server._errors import RefusalError
from twentynine.server._events import Covered, Event
from twentynine.server._hall import Hall, Room
from twentynine.server._table import Table

LOOK_SECONDS = 0.5


class Door:
    def __init__(self, hall: Hall) -> None:
        self._hall, self._store = hall, hall.store
        self._server = secrets.token_hex(8)
        self._sockets: dict[str, dict[str, str]] = {}
        self._leaving: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def visit(self, room: Room, player: str) -> AsyncIterator[asyncio.Event]:
        """Be present at a table. The event is set whenever there is something new to show."""
        socket, changed = secrets.token_hex(12), asyncio.Event()
        row = {"socket": socket, "server": self._server, "code": room.table.code, "player": player}
        self._sockets[socket] = row
        room.watchers.add(changed)
        try:
            # With a full disk, people can still look at their cards.
            with suppress(RefusalError):
                await self._store.write(_presence.attend, [row])
                await self._count(room)
                await self._hand_back(room, player)
            changed.set()
            yield changed
        finally:
            room.watchers.discard(changed)
            del self._sockets[socket]
            # A task of its own, since the socket's may have been cancelled.
            leaving = asyncio.create_task(self._leave(room, socket))
            self._leaving.add(leaving)
            leaving.add_done_callback(self._leaving.discard)

    async def look_around(self) -> None:
        """Catch up with moves and visitors that came by way of other servers."""
        if not self._sockets:
            return
        known = {code: room.present for code, room in self._hall.rooms.items()}
        watched = await self._store.read(_presence.watched_by, self._server)
        for code, (number, present) in watched.items():
            if room := self._hall.rooms.get(code):
                # A count taken here during the read is newer than this one.
                if room.present is known.get(code):
                    room.attended_by(frozenset(present))
                if number > room.table.number:
                    await self._hall.catch_up(room)
        for row in list(self._sockets.values()):
            # Cover can begin in the very moment that its player returns.
            room = self._hall.rooms.get(row["code"])
            if room and row["socket"] in self._sockets:
                await self._hand_back(room, row["player"])

    async def renew(self) -> None:
        self._hall.forget_idle()
        await self._store.write(_presence.attend, list(self._sockets.values()))
        await self._store.write(_presence.drop_lapsed)

    async def close(self) -> None:
        await asyncio.gather(*self._leaving)

    async def _leave(self, room: Room, socket: str) -> None:
        # If this fails, the row lapses.
        with suppress(RefusalError):
            await self._store.write(_presence.leave, socket)
            await self._count(room)

    async def _count(self, room: Room) -> None:
        # By way of the writer, so that counts arrive in the order that they were taken.
        room.attended_by(await self._store.write(_presence.present_at, room.table.code))

    async def _hand_back(self, room: Room, player: str) -> None:
        def decide(table: Table) -> list[Event]:
            return [Covered(player, on=False)] if player in table.covered else []

        if player in room.table.covered:
            await self._hall.submit(room, decide)
