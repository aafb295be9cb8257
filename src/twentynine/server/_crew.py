"""All that a process does besides answering clients. A worker is a crew and nothing else."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from sqlalchemy import Engine

from twentynine.bots._levels import DEFAULT_LEVEL
from twentynine.server import _lobbies, _metrics, _presence
from twentynine.server._coach import Coach
from twentynine.server._database import is_read_only
from twentynine.server._door import Door
from twentynine.server._errors import RefusalError
from twentynine.server._hall import Hall
from twentynine.server._lookout import Lookout
from twentynine.server._process import finishing
from twentynine.server._setup import Setup
from twentynine.server._steward import Steward
from twentynine.server._store import Store
from twentynine.server._thinking import Thinkers

_SECONDS_BETWEEN_SWEEPS = 60.0
_SECONDS_TO_BE_READY = 3.0
_SECONDS_AFTER_FAILURE = 0.5
_logger = logging.getLogger(__name__)


class Crew:
    def __init__(self, engine: Engine, setup: Setup) -> None:
        self._setup, self._store, self._thinkers = setup, Store(engine), Thinkers(setup.bot_threads)
        self.hall = Hall(self._store)
        self.door = Door(self.hall)
        self.coach = Coach(self._store, self._thinkers, setup.queued_reviews)

    @asynccontextmanager
    async def at_work(self) -> AsyncIterator[None]:
        steward, lookout = Steward(self.hall, self._thinkers), Lookout(self.hall, self.door)
        pauses: dict[Callable[[], Awaitable[None]], float] = {
            lookout.look: 0,
            lookout.exchange: 0,
            self._thinkers.take_pulse: 0,
            self.door.renew: _presence.RENEW_SECONDS,
            self.expire_lobbies: _SECONDS_BETWEEN_SWEEPS,
        }
        if self._setup.duties:
            self._thinkers.warm_up(DEFAULT_LEVEL)
            pauses |= {steward.take_duties: 0, self.coach.take_step: 0}
        lookout.start()
        chores = [asyncio.create_task(_repeat(chore, pause)) for chore, pause in pauses.items()]
        _metrics.PROCESSES.inc()
        _logger.info("Started")
        try:
            yield
        finally:
            _metrics.PROCESSES.dec()
            for chore in chores:
                chore.cancel()
            with finishing():
                await asyncio.gather(*chores, return_exceptions=True)
                await steward.close()
                await self.door.close()
                await lookout.close()
                self._thinkers.close()
                await self._store.close()
            _logger.info("Stopped")

    async def is_ready(self) -> bool:
        """Whether the database answers, and takes writes again if it has refused one."""
        try:
            async with asyncio.timeout(_SECONDS_TO_BE_READY):
                await self._store.read(_presence.any_lapsed)
                if await self._store.read(is_read_only):
                    return False
                if self._store.cannot_write:
                    await self.door.report()
        except (RefusalError, TimeoutError):
            return False
        return not self._store.cannot_write

    async def expire_lobbies(self) -> None:
        seconds = self._setup.lobby_hours * 3600
        while seconds and await self._store.read(_lobbies.any_older, seconds):
            codes = await self._store.write(_lobbies.expire, seconds)
            _metrics.LOBBIES_EXPIRED.inc(len(codes))
            for code in codes:
                self.hall.rooms.pop(code, None)
            if not codes:
                return


async def _repeat(chore: Callable[[], Awaitable[None]], pause: float) -> None:
    while True:
        try:
            await chore()
        except RefusalError:
            # The store has logged why. Give the database a moment.
            await asyncio.sleep(_SECONDS_AFTER_FAILURE)
        except Exception:
            _logger.exception("A background chore failed")
            await asyncio.sleep(_SECONDS_AFTER_FAILURE)
        else:
            await asyncio.sleep(pause)
