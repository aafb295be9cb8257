"""Many tables on one server, and the ways of playing them that are measured."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable, Iterable
from typing import NamedTuple

from benchmarks.load.processes import Server
from benchmarks.load.tables import Table

_OPENED_AT_ONCE = 50
_MOVES_IN_A_DEAL = 44
TableKind = Callable[[int, Callable[[str], None]], Table]


class Cost(NamedTuple):
    moves: int
    seconds: float
    server_cpu: float
    client_cpu: float
    bytes_received: float

    @property
    def rate(self) -> float:
        return self.moves / self.seconds

    @classmethod
    def total(cls, costs: Iterable["Cost"]) -> "Cost":
        return cls(*map(sum, zip(*costs, strict=True)))

    def __str__(self) -> str:
        server, client = (cpu / self.moves * 1e6 for cpu in (self.server_cpu, self.client_cpu))
        return f"{self.rate:6,.0f} moves/s  {server:5,.0f} µs a move (client {client:,.0f})"


class Crowd:
    def __init__(self, server: Server, kind: TableKind) -> None:
        self._server, self._kind = server, kind
        self._tables: list[Table] = []
        self._failure: asyncio.Future[str] = asyncio.get_running_loop().create_future()

    async def grow_to(self, count: int) -> None:
        fresh = [self._kind(number, self._fail) for number in range(len(self._tables), count)]
        waiting = iter(fresh)

        async def open_some() -> None:
            for table in waiting:
                await table.open(self._server.port)
                self._tables.append(table)

        await self._all(open_some() for _ in range(_OPENED_AT_ONCE))

    def leave(self) -> None:
        for table in self._tables:
            table.close()
        self._tables = []

    async def spread_out(self) -> None:
        """Take new tables to every stage of a deal, since a bid costs less than a late card."""

        async def advance(table: Table, moves: int) -> None:
            while table.move < moves or table.is_between_deals:
                await table.play()

        await self._all(advance(t, n % _MOVES_IN_A_DEAL) for n, t in enumerate(self._tables))

    async def flat_out(self, seconds: float) -> Cost:
        """No table is left between deals, where the server would soon move on by itself."""
        end = time.perf_counter() + seconds
        return await self._while(lambda table: time.perf_counter() < end or table.is_between_deals)

    async def through_deal(self, number: int) -> Cost:
        """Play until every table has finished that deal."""
        return await self._while(lambda table: table.deal < number or not table.is_between_deals)

    async def paced(self, seconds: float, gap: float) -> list[float]:
        """Each move's delay. One that is sent late, behind a slow one, counts its wait too."""
        start, chance, delays = time.perf_counter(), random.Random(0), []

        async def keep_pace(table: Table, due: float) -> None:
            late = 0.0
            while due < start + seconds:
                await asyncio.sleep(due - time.perf_counter())
                delays.append(late + await table.play())
                due += gap
                late = max(0.0, time.perf_counter() - due)

        await self._all(keep_pace(t, start + chance.uniform(0, gap)) for t in self._tables)
        return delays

    async def _while(self, goes_on: Callable[[Table], bool]) -> Cost:
        async def play(table: Table) -> None:
            while goes_on(table):
                await table.play()

        before = self._totals()
        await self._all(map(play, self._tables))
        moves, *rest = (now - then for now, then in zip(self._totals(), before, strict=True))
        return Cost(int(moves), *rest)

    def _totals(self) -> Cost:
        moves = sum(table.move for table in self._tables)
        received = sum(table.bytes_received for table in self._tables)
        return Cost(moves, time.perf_counter(), self._server.cpu(), time.process_time(), received)

    async def _all(self, duties: Iterable[Awaitable[None]]) -> None:
        """Any refusal or lost socket spoils the figures, so it ends the run."""
        work = asyncio.gather(*duties)
        await asyncio.wait([work, self._failure], return_when=asyncio.FIRST_COMPLETED)
        if self._failure.done():
            work.cancel()
            await asyncio.gather(work, return_exceptions=True)
            raise RuntimeError(self._failure.result())
        await work

    def _fail(self, cause: str) -> None:
        if not self._failure.done():
            self._failure.set_result(cause)
