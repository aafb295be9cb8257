"""Does what has fallen due: bots' turns, turn clocks, the next deal, and cover for the absent."""

import asyncio
import logging
import time
from contextlib import suppress

from sqlalchemy import Connection

from twentynine.game.actions import as_action
from twentynine.protocol.errors import RefusalError
from twentynine.server.ops import metrics
from twentynine.server.runtime import rounds
from twentynine.server.runtime.bot_pool import BotPool
from twentynine.server.runtime.players import Players
from twentynine.server.runtime.presence_tracker import hand_back
from twentynine.server.runtime.seeded_bots import SeededBots
from twentynine.server.runtime.table_cache import TableCache
from twentynine.server.storage.database import duties
from twentynine.server.storage.database.duties import Duty
from twentynine.server.storage.players import daily
from twentynine.server.storage.tables import event_log, listings, presence
from twentynine.server.storage.tables.event_log import DamagedLogError
from twentynine.tables import Table, next_deal, schedule
from twentynine.tables.bot_timing import BotMove
from twentynine.tables.events import Acted, Event

_LOOK_SECONDS = 0.25
# A process with no idle thread gives the others this long to take a turn first.
_HEAD_START_SECONDS = 0.02
_MOST_AT_ONCE = 2000
# A damaged table keeps its duties, so that it plays on if somebody mends its log.
_SECONDS_AFTER_DAMAGE = 600.0
_logger = logging.getLogger(__name__)


class DutyRunner:
    def __init__(self, cache: TableCache, pool: BotPool, players: Players) -> None:
        self._cache, self._store, self._pool = cache, cache.store, pool
        self._players, self._seeded = players, SeededBots(cache.store, pool)
        self._tasks: dict[asyncio.Task[None], Duty] = {}

    async def take_duties(self) -> None:
        """Start on all that is due, or wait a while for something to be."""
        called = self._cache.bot_to_move
        if not called.is_set():
            # A read, so that an idle server writes nothing.
            seconds = await self._store.read(duties.seconds_to_next)
            if seconds is None or seconds > 0:
                with suppress(TimeoutError):
                    async with asyncio.timeout(min(seconds or _LOOK_SECONDS, _LOOK_SECONDS)):
                        await called.wait()
                return
        if self._pool.is_full:
            await asyncio.sleep(_HEAD_START_SECONDS)
        called.clear()
        most = _MOST_AT_ONCE - len(self._tasks)
        leased = await self._store.write(duties.lease, most) if most else []
        # A search with no time limit can outlast its lease, and so can deleting a player.
        in_hand = {duty[:4] for duty in self._tasks.values() if duty.kind in ("wait", "erase")}
        for duty in leased:
            if duty[:4] in in_hand:
                continue
            metrics.DUTY_DELAY.observe(duty.late)
            task = asyncio.create_task(self._do(duty, time.monotonic() - duty.late))
            self._tasks[task] = duty
            task.add_done_callback(self._tasks.pop)
        if not leased:
            # What is due is locked by another process, or there is no room for it here.
            await asyncio.sleep(_HEAD_START_SECONDS)

    async def close(self) -> None:
        unfinished = list(self._tasks.values())
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        if unfinished:
            with suppress(RefusalError):
                await self._store.write(duties.release, unfinished)

    async def _do(self, duty: Duty, due: float) -> None:
        """If this fails, the lease runs out and the duty is taken again."""
        try:
            match duty.kind:
                case "wait":
                    await self._end_wait(duty, due)
                case "expert":
                    await self._play_as_expert(duty)
                case "cover":
                    await self._cover(duty)
                case "erase":
                    await self._players.finish_erasing(duty.subject)
                case "round":
                    await rounds.end_if_over(self._cache, duty.code)
                    await self._store.write(duties.finish, duty)
                case "purge":
                    await self._store.write(_purge, duty)
                case "relist":
                    await self._store.write(_relist, duty, (await self._cache.get(duty.code)).table)
        except RefusalError as refusal:
            _logger.info("A duty is put off")
            with suppress(RefusalError):
                if isinstance(refusal, DamagedLogError):
                    await self._store.write(duties.put_off, duty, _SECONDS_AFTER_DAMAGE)
                elif refusal.code == "no-table":
                    await self._store.write(duties.finish, duty)
        except Exception:
            _logger.exception("A duty failed")

    async def _end_wait(self, duty: Duty, due: float) -> None:
        """The event that ends a wait also replaces its row."""
        cached = await self._cache.get(duty.code, at_least=duty.number)
        table = cached.table
        if table.wait is None or table.wait_number > duty.number:
            # The event that ended the wait deleted its row. One is left only if the log has lost
            # its end, or if an earlier release waited where this one does not.
            if table.wait is None or table.number < duty.number:
                await self._store.write(duties.finish, duty)
            return
        if table.wait.then == "deal":
            event: Event = next_deal(table, self._cache.config.shuffle)
        else:
            event = await self._move(table, time.monotonic() - due)
        await self._cache.submit(
            cached, lambda now: [event] if now.wait_number == table.wait_number else []
        )

    async def _move(self, table: Table, late: float) -> Acted:
        view = schedule.view_for_bot(table)
        lands = time.monotonic() + schedule.seconds_for_bot(table, late)
        if recorded := schedule.recorded_move(table):
            move = BotMove(recorded, lands)
        elif table.is_one_deal and table.settings.level == "expert":
            lands = await self._pool.landing("expert", view, lands)
            action = await self._seeded.choose(view, table.daily.day if table.daily else None)
            move = BotMove(as_action(action), lands)
        else:
            move = await self._pool.choose(schedule.level_for_bot(table), view, lands)
        await asyncio.sleep(max(0.0, move.lands - time.monotonic()))
        return Acted(move.action, by_bot=True, hurried=move.is_hurried)

    async def _play_as_expert(self, duty: Duty) -> None:
        """One move of a daily deal with the expert in the player's seat too."""
        deal = await self._store.read(daily.experts_deal, duty)
        if deal.turn:
            deal = deal.apply(await self._seeded.choose(deal.view(deal.turn), duty.code))
        await self._store.write(daily.expert_moved, duty, deal)
        self._cache.bot_to_move.set()

    async def _cover(self, duty: Duty) -> None:
        player = duty.subject

        async def is_back() -> bool:
            return player in (await self._store.read(presence.present_at, [duty.code]))[duty.code]

        if not await is_back():
            cached = await self._cache.get(duty.code)
            await self._cache.submit(cached, lambda table: schedule.gone(table, player))
            # Cover can begin in the very moment that its player returns.
            if player in cached.table.covered and await is_back():
                await hand_back(self._cache, cached, player)
        await self._store.write(duties.finish, duty)


def _purge(connection: Connection, duty: Duty) -> None:
    event_log.purge(connection, duty.code)
    duties.finish(connection, duty)


def _relist(connection: Connection, duty: Duty, table: Table) -> None:
    event_log.check_names(connection, table)
    listings.relist(connection, table)
    duties.finish(connection, duty)
