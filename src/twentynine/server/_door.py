"""Who comes and goes on this server. All who do so during one write share the next."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress

from twentynine.server import _metrics, _presence
from twentynine.server._errors import RefusalError
from twentynine.server._events import Covered, Event
from twentynine.server._hall import Hall, Room
from twentynine.server._presence import Visit
from twentynine.server._table import Table


class Door:
    def __init__(self, hall: Hall) -> None:
        self._hall, self._store = hall, hall.store
        self._server = secrets.token_hex(8)
        self._visits: dict[str, Visit] = {}
        self._unreported: set[Visit] = set()
        # Whether a write has failed, so that the database's list may be wrong.
        self._in_doubt = False
        # One count at a time, so that an older one never replaces a newer.
        self._counting = asyncio.Lock()
        self._next_report: asyncio.Task[None] | None = None

    @asynccontextmanager
    async def visit(self, room: Room, player: str) -> AsyncIterator[asyncio.Event]:
        """Be present at a table. The event is set whenever there is something new to show."""
        visit = Visit(secrets.token_hex(12), self._server, room.table.code, player)
        changed = asyncio.Event()
        self._visits[visit.socket] = visit
        room.watchers.add(changed)
        _metrics.SOCKETS.inc()
        try:
            await self.report(visit)
            # With a full disk, people can still look at their cards.
            with suppress(RefusalError):
                await hand_back(self._hall, room, player)
            changed.set()
            yield changed
        finally:
            _metrics.SOCKETS.dec()
            room.watchers.discard(changed)
            del self._visits[visit.socket]
            self._report_soon(visit)

    async def report(self, *visits: Visit) -> None:
        """Renew this server's row, and store who has come and gone, if the database lets it."""
        await asyncio.shield(self._report_soon(*visits))

    async def count(self, codes: Iterable[str]) -> None:
        """Find out who is at these tables, on any server."""
        async with self._counting:
            await self._count(codes)

    async def renew(self) -> None:
        """Show that this server lives, and clear away those that do not."""
        self._hall.forget_idle()
        if self._visits or self._in_doubt:
            await self.report()
        if await self._store.read(_presence.any_lapsed):
            codes = await self._store.write(_presence.drop_lapsed)
            self._hall.outbox.visited(codes)
            await self.count(codes)
        for visit in list(self._visits.values()):
            room = self._hall.rooms.get(visit.code)
            if room and visit.player in room.table.covered and visit.socket in self._visits:
                await hand_back(self._hall, room, visit.player)

    async def close(self) -> None:
        if self._next_report:
            await self._next_report
        async with self._counting:
            self._unreported.clear()

    def _report_soon(self, *visits: Visit) -> asyncio.Task[None]:
        self._unreported.update(visits)
        if self._next_report is None:
            self._next_report = asyncio.create_task(self._report())
        return self._next_report

    async def _report(self) -> None:
        async with self._counting:
            visits, self._unreported, self._next_report = self._unreported, set(), None
            codes = {visit.code for visit in visits}
            with suppress(RefusalError):
                codes |= await self._write(visits)
                self._hall.outbox.visited(codes)
            with suppress(RefusalError):
                await self._count(codes)
                # Notices about a table are heeded only once it has a watcher. Listen, then read.
                await self._hall.catch_up_all(v.code for v in visits if v.socket in self._visits)

    async def _write(self, visits: set[Visit]) -> set[str]:
        """Returns any other tables whose rows had to be put right."""
        came = [visit for visit in visits if visit.socket in self._visits]
        went = [visit.socket for visit in visits if visit.socket not in self._visits]
        sure, self._in_doubt = not self._in_doubt, True
        codes: set[str] = set()
        if not (sure and await self._store.write(_presence.report, self._server, came, went)):
            everybody = list(self._visits.values())
            codes = await self._store.write(_presence.report_all, self._server, everybody)
        self._in_doubt = False
        return codes

    async def _count(self, codes: Iterable[str]) -> None:
        if held := [code for code in codes if code in self._hall.rooms]:
            for code, present in (await self._store.read(_presence.present_at, held)).items():
                if room := self._hall.rooms.get(code):
                    room.attended_by(frozenset(present))


async def hand_back(hall: Hall, room: Room, player: str) -> None:
    """End a bot's cover for a player who has returned."""

    def decide(table: Table) -> list[Event]:
        return [Covered(player, on=False)] if player in table.covered else []

    if player in room.table.covered:
        await hall.submit(room, decide)
