"""Who comes and goes on this server. All who do so during one write share the next."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress

from twentynine.protocol.errors import RefusalError
from twentynine.server.ops import metrics
from twentynine.server.runtime.sockets import Socket
from twentynine.server.runtime.table_cache import CachedTable, TableCache
from twentynine.server.storage.tables import presence
from twentynine.server.storage.tables.presence import Visit
from twentynine.tables import schedule


class PresenceTracker:
    def __init__(self, cache: TableCache) -> None:
        self._cache, self._store = cache, cache.store
        self._cover_in = cache.config.timings.before_cover
        self._server = secrets.token_hex(8)
        # True for a socket that has come, and False for one that has gone.
        self._unreported: dict[Socket, bool] = {}
        # Whether a write has failed, so that the database's list may be wrong.
        self._in_doubt = False
        # One count at a time, so that an older one never replaces a newer.
        self._counting = asyncio.Lock()
        self._next_report: asyncio.Task[None] | None = None

    @asynccontextmanager
    async def visit(self, cached: CachedTable, socket: Socket) -> AsyncIterator[None]:
        """Be present at a table."""
        cached.add(socket)
        metrics.SOCKETS.inc()
        try:
            self._unreported[socket] = True
            await self.report()
            # With a full disk, people can still look at their cards.
            with suppress(RefusalError):
                await hand_back(self._cache, cached, socket.player)
            socket.changed.set()
            yield
        finally:
            metrics.SOCKETS.dec()
            cached.remove(socket)
            self._unreported[socket] = False
            self._report_soon()

    async def report(self) -> None:
        """Renew this server's row, and store who has come and gone, if the database lets it."""
        await asyncio.shield(self._report_soon())

    async def count(self, codes: Iterable[str]) -> None:
        """Find out who is at these tables, on other servers."""
        async with self._counting:
            await self._count(codes)

    async def renew(self) -> None:
        """Show that this server lives, and clear away those that do not."""
        self._cache.forget_idle()
        if self._in_doubt or any(cached.sockets for cached in self._cache.tables.values()):
            await self.report()
        if await self._store.read(presence.any_lapsed):
            codes = await self._store.write(presence.drop_lapsed, self._cover_in)
            self._cache.outbox.visited(codes)
            await self.count(codes)
        for cached in [cached for cached in self._cache.tables.values() if cached.table.covered]:
            for player in cached.table.covered:
                if any(socket.player == player for socket in cached.sockets):
                    await hand_back(self._cache, cached, player)

    async def close(self) -> None:
        if self._next_report:
            await self._next_report
        async with self._counting:
            self._unreported.clear()

    def _report_soon(self) -> asyncio.Task[None]:
        if self._next_report is None:
            self._next_report = asyncio.create_task(self._report())
        return self._next_report

    async def _report(self) -> None:
        async with self._counting:
            news, self._unreported, self._next_report = self._unreported, {}, None
            codes = {socket.code for socket in news}
            with suppress(RefusalError):
                codes |= await self._write(news)
                self._cache.outbox.visited(codes)
            with suppress(RefusalError):
                await self._count(codes)
                # Read only now that the socket is subscribed, so that no move falls in between.
                await self._cache.catch_up_all(s.code for s, came in news.items() if came)

    async def _write(self, news: dict[Socket, bool]) -> set[str]:
        """Returns any other tables whose rows had to be put right."""
        came = [self._row(socket) for socket, is_here in news.items() if is_here]
        went = [socket.id for socket, is_here in news.items() if not is_here]
        sure, self._in_doubt = not self._in_doubt, True
        codes: set[str] = set()
        if not (
            sure
            and await self._store.write(presence.report, self._server, came, went, self._cover_in)
        ):
            everybody = [
                self._row(s) for cached in self._cache.tables.values() for s in cached.sockets
            ]
            codes = await self._store.write(
                presence.report_all, self._server, everybody, self._cover_in
            )
        self._in_doubt = False
        return codes

    async def _count(self, codes: Iterable[str]) -> None:
        if held := [code for code in codes if code in self._cache.tables]:
            elsewhere = await self._store.read(presence.present_at, held, self._server)
            for code, players in elsewhere.items():
                if cached := self._cache.tables.get(code):
                    cached.set_elsewhere(players)

    def _row(self, socket: Socket) -> Visit:
        return Visit(socket.id, self._server, socket.code, socket.player)


async def hand_back(cache: TableCache, cached: CachedTable, player: str) -> None:
    """End a bot's cover for a player who has returned."""
    if player in cached.table.covered:
        await cache.submit(cached, lambda table: schedule.returned(table, player))
