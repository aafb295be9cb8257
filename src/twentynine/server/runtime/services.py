"""Starts and stops a process's background work. A worker runs this alone, and serves no tables."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from sqlalchemy import Engine

from twentynine.bots.levels import DEFAULT_LEVEL
from twentynine.protocol.errors import RefusalError
from twentynine.server.ops import metrics
from twentynine.server.ops.config import Config
from twentynine.server.ops.supervisor import finishing
from twentynine.server.runtime.bot_pool import BotPool
from twentynine.server.runtime.coach_service import CoachService
from twentynine.server.runtime.daily_deals import DailyCards
from twentynine.server.runtime.duty_runner import DutyRunner
from twentynine.server.runtime.peer_sync import PeerSync
from twentynine.server.runtime.players import Players
from twentynine.server.runtime.presence_tracker import PresenceTracker
from twentynine.server.runtime.table_cache import TableCache
from twentynine.server.storage.database.backup_folder import expire_backups
from twentynine.server.storage.database.connect import is_read_only, open_database
from twentynine.server.storage.database.location import locate
from twentynine.server.storage.store import Store
from twentynine.server.storage.tables import lobbies, presence

_SECONDS_BETWEEN_SWEEPS = 60.0
_SECONDS_BETWEEN_EXPIRIES = 3600.0
_SECONDS_TO_BE_READY = 3.0
_SECONDS_AFTER_FAILURE = 0.5
_logger = logging.getLogger(__name__)


class Services:
    def __init__(self, config: Config, engine: Engine | None = None) -> None:
        """`engine` is the configured database, if it is open already."""
        self._place = locate(config.database)
        self._config, self._store, self._pool = (
            config,
            Store(engine or open_database(config.database), config.timings.for_database),
            BotPool(config.bot_threads),
        )
        self.cache = TableCache(self._store, config)
        self.tracker = PresenceTracker(self.cache)
        self.players, self.daily_cards = Players(self.cache), DailyCards(self.cache)
        self.coach = CoachService(self._store, self._pool, config.queued_reviews)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        runner = DutyRunner(self.cache, self._pool, self.players)
        peers = PeerSync(self.cache, self.tracker)
        pauses: dict[Callable[[], Awaitable[None]], float] = {
            peers.look: 0,
            peers.exchange: 0,
            self._pool.measure_lag: 0,
            self.tracker.renew: presence.RENEW_SECONDS,
            self.players.check_sockets: self._config.timings.between_polls,
            self.expire_lobbies: _SECONDS_BETWEEN_SWEEPS,
            self.expire_backups: _SECONDS_BETWEEN_EXPIRIES,
        }
        if self._config.duties:
            self._pool.warm_up(DEFAULT_LEVEL)
            pauses |= {runner.take_duties: 0, self.coach.take_step: 0}
        peers.start()
        tasks = [asyncio.create_task(_repeat(task, pause)) for task, pause in pauses.items()]
        metrics.PROCESSES.inc()
        _logger.info("Started")
        try:
            yield
        finally:
            metrics.PROCESSES.dec()
            for task in tasks:
                task.cancel()
            with finishing(self._config.timings.to_stop):
                await asyncio.gather(*tasks, return_exceptions=True)
                await runner.close()
                await self.tracker.close()
                await peers.close()
                self._pool.close()
                await self._store.close()
            _logger.info("Stopped")

    async def is_ready(self) -> bool:
        """Whether the database answers, and takes writes again if it has refused one."""
        try:
            async with asyncio.timeout(_SECONDS_TO_BE_READY):
                await self._store.read(presence.any_lapsed)
                if await self._store.read(is_read_only):
                    return False
                if self._store.cannot_write:
                    await self.tracker.report()
        except (RefusalError, TimeoutError):
            return False
        return not self._store.cannot_write

    async def expire_backups(self) -> None:
        # No backup goes while the database does not answer.
        await self._store.read(is_read_only)
        await asyncio.to_thread(expire_backups, self._place)

    async def expire_lobbies(self) -> None:
        seconds = self._config.lobby_hours * 3600
        while seconds and await self._store.read(lobbies.any_older, seconds):
            codes = await self._store.write(lobbies.expire, seconds)
            metrics.LOBBIES_EXPIRED.inc(len(codes))
            for code in codes:
                self.cache.tables.pop(code, None)
            if not codes:
                return


async def _repeat(task: Callable[[], Awaitable[None]], pause: float) -> None:
    while True:
        try:
            await task()
        except RefusalError:
            # The store has logged why. Give the database a moment.
            await asyncio.sleep(_SECONDS_AFTER_FAILURE)
        except Exception:
            _logger.exception("A background task failed")
            await asyncio.sleep(_SECONDS_AFTER_FAILURE)
        else:
            await asyncio.sleep(pause)
