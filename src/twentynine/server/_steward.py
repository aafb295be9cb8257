"""Does what has fallen due: bots' turns, turn clocks, the next deal, and cover for the absent."""

import asyncio
import logging
import time
from contextlib import suppress

from twentynine.server import _duties, _presence
from twentynine.server._duties import Duty
from twentynine.server._errors import RefusalError
from twentynine.server._events import Acted, Covered, Event, Sat
from twentynine.server._hall import Hall
from twentynine.server._referee import next_deal
from twentynine.server._table import Table, Wait
from twentynine.server._thinking import Thinkers

_LOOK_SECONDS = 0.25
_MOST_AT_ONCE = 2000
# Thinking time where there is no pace to fill, or none of it is left.
_UNPACED_SECONDS = 1.0
# The end of a pace is kept for `basic`, so that even a bot that overruns is on time.
_RESERVE_SECONDS = 0.05
_logger = logging.getLogger(__name__)


class Steward:
    def __init__(self, hall: Hall, thinkers: Thinkers) -> None:
        self._hall, self._store, self._thinkers = hall, hall.store, thinkers
        self._tasks: set[asyncio.Task[None]] = set()

    async def take_duties(self) -> None:
        """Wait until something may be due, and start on all that is."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_LOOK_SECONDS):
                await self._hall.bot_to_move.wait()
        self._hall.bot_to_move.clear()
        for duty in await self._store.write(_duties.lease, _MOST_AT_ONCE - len(self._tasks)):
            task = asyncio.create_task(self._do(duty, time.monotonic() - duty.late))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _do(self, duty: Duty, due: float) -> None:
        """If this fails, the lease runs out and the duty is taken again."""
        try:
            if duty.job == "wait":
                await self._end_wait(duty, due)
            else:
                await self._cover(duty)
        except RefusalError:
            _logger.info("A duty at table %s is put off", duty.code)
        except Exception:
            _logger.exception("A duty at table %s failed", duty.code)

    async def _end_wait(self, duty: Duty, due: float) -> None:
        """The event that ends a wait also replaces its row."""
        room = await self._hall.room(duty.code, at_least=duty.number)
        table = room.table
        if table.wait is None or table.wait_number != duty.number:
            return
        if table.wait.then == "deal":
            event: Event = next_deal(table)
        else:
            event = await self._move(table, table.wait, due)
        await self._hall.submit(room, lambda now: [event] if now.wait_number == duty.number else [])

    async def _move(self, table: Table, wait: Wait, due: float) -> Acted:
        assert table.match, "only a deal has turns"
        view = table.match.view(table.match.turn)
        # A clock that runs out gets a fixed pace, so the delay does not betray a choice.
        lands = due + (wait.seconds if wait.then == "bot" else _UNPACED_SECONDS)
        seconds = lands - time.monotonic() - _RESERVE_SECONDS
        if seconds <= -_RESERVE_SECONDS:
            seconds = _UNPACED_SECONDS
        action = await self._thinkers.choose(table.settings.level, view, seconds)
        await asyncio.sleep(max(0.0, lands - time.monotonic()))
        return Acted(action, by_bot=True)

    async def _cover(self, duty: Duty) -> None:
        player = duty.subject

        def decide(table: Table) -> list[Event]:
            if player in table.waiting:
                return [Sat(player, None)]
            needed = not table.solo and player in table.seats and player not in table.covered
            return [Covered(player, on=True)] if needed else []

        if player not in await self._store.read(_presence.present_at, duty.code):
            await self._hall.submit(await self._hall.room(duty.code), decide)
        await self._store.write(_duties.finish, duty)
