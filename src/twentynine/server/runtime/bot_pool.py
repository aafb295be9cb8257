"""Bots and the coach think in a few threads. Searches let go of the GIL, so tables do not wait."""

import asyncio
import logging
import os
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from twentynine import bots
from twentynine.bots.levels import SEARCHING_LEVELS
from twentynine.bots.steps import finish
from twentynine.game import Action, View
from twentynine.server.ops import metrics
from twentynine.server.runtime.deadline_threads import DeadlineThreads
from twentynine.tables.bot_timing import LONGEST_SECONDS, BotMove, BotTiming

T = TypeVar("T")
_Start = Callable[[], None]
# How late the event loop may run before the coach waits, and before searches do.
_LAG_FOR_COACH = 0.02
_LAG_FOR_BOTS = 0.08
_SAMPLE_SECONDS = 0.1
# A search that is this far past its time has failed.
_OVERRUN_SECONDS = 0.5
# A search with no time limit takes its place in the queue as if it were due this much later.
_UNHURRIED_SECONDS = 1.0
# Hints and reviews make up at most this much time that the other has had.
_MOST_SECONDS_OWED = 1.0
_logger = logging.getLogger(__name__)


class BotPool:
    def __init__(
        self,
        threads: int | None = None,
        create: Callable[[str], bots.Bot] = bots.create,
        clock: Callable[[], float] = time.perf_counter,
    ) -> None:
        """`create` makes a level's bot, and `clock` times the coach's work."""
        self._create, self._clock = create, clock
        # One core is left for the tables. Of at least two threads, one is kept for bots.
        self._threads = max(2, threads or min(8, (os.cpu_count() or 1) - 1))
        self._executor = DeadlineThreads(self._threads, "bot")
        self._timing = BotTiming(create=create)
        self._busy = self._coaching = 0
        self._unhurried = asyncio.Semaphore(self._threads - 1)
        self._lag = 0.0
        # By address, in the order of their turns.
        self._hints: dict[str, deque[_Start]] = {}
        self._reviews: deque[_Start] = deque()
        self._owed_to_reviews = 0.0

    @property
    def is_full(self) -> bool:
        return self._busy >= self._threads or self._lag > _LAG_FOR_COACH

    @property
    def can_review(self) -> bool:
        """Whether the bots leave room for the coach. Hints do not count, since they take turns."""
        return self._has_room(self._busy - self._coaching)

    def _has_room(self, busy: int) -> bool:
        return busy < self._threads - 1 and self._lag <= _LAG_FOR_COACH

    async def measure_lag(self) -> None:
        """Measure how late the event loop runs, which is how long a person's move would wait."""
        due = time.monotonic() + _SAMPLE_SECONDS
        await asyncio.sleep(_SAMPLE_SECONDS)
        self.note_lag(max(0.0, time.monotonic() - due))

    def note_lag(self, seconds: float) -> None:
        metrics.LOOP_LAG.observe(seconds)
        # Smoothed, so that one hiccup weakens no bot.
        self._lag += (min(seconds, 2 * _LAG_FOR_BOTS) - self._lag) / 8
        self._start_coaching()

    async def choose(self, level: str, view: View, lands: float) -> BotMove:
        """The level's move, or `basic`'s if that fails. `lands` is its time by the table's pace.

        A forced move waits its turn like any other, so that no shortcut shows it to be forced.
        """
        began = time.monotonic()
        latest = max(lands, began + LONGEST_SECONDS)
        # People's moves come first. A search waits for that to ease, while it has time to.
        while level in SEARCHING_LEVELS and self._lag > _LAG_FOR_BOTS and time.monotonic() < latest:
            await asyncio.sleep(_SAMPLE_SECONDS)
        # A level that does not search takes next to no time, so it goes first.
        deadline = lands if level in SEARCHING_LEVELS else 0.0
        running = self._start(
            lambda: finish(self._timing.moving(level, view, began, lands)), deadline
        )
        try:
            move = await asyncio.wait_for(running, latest + _OVERRUN_SECONDS - time.monotonic())
            if move.action in view.legal_actions:
                metrics.BOT_MOVES.labels("hurried" if move.is_hurried else "full").inc()
                return move
            _logger.error("The %s bot chose an illegal action", level)
        except TimeoutError:
            _logger.info("The %s bot ran out of time", level)
        except Exception as error:
            # Only the kind of error: its text could name a card.
            _logger.error("The %s bot failed with %s", level, type(error).__name__)
        metrics.BOT_MOVES.labels("basic").inc()
        return BotMove(self._create("basic").choose(view), lands, level in SEARCHING_LEVELS)

    async def landing(self, level: str, view: View, lands: float) -> float:
        """When a move that is not from `choose` may land, so as not to show if it was forced."""
        steps = self._timing.landing(level, view, time.monotonic(), lands)
        return await self._start(lambda: finish(steps), 0.0)

    async def choose_unhurried(self, level: str, view: View, seed: int) -> Action:
        """However long it takes. Such searches queue, which leaves a thread for the others."""
        async with self._unhurried:
            metrics.BOT_MOVES.labels("full").inc()
            bot = bots.create(level, seed=seed)
            return await self._start(
                lambda: bot.choose(view), time.monotonic() + _UNHURRIED_SECONDS
            )

    async def run_hint(self, work: Callable[[], T], address: str) -> T:
        """Addresses take turns, so one that asks for many hints delays only itself."""
        queue = self._hints.setdefault(address, deque())
        try:
            return await self._coach(work, queue, is_hint=True)
        finally:
            if not self._hints.get(address):
                self._hints.pop(address, None)

    async def run_review(self, work: Callable[[], T]) -> T:
        """When both are waiting, hints and reviews get equal time."""
        return await self._coach(work, self._reviews, is_hint=False)

    async def _coach(self, work: Callable[[], T], queue: deque[_Start], *, is_hint: bool) -> T:
        """The work starts only when that leaves a thread idle for the next bot to move."""
        started: asyncio.Future[asyncio.Future[T]] = asyncio.get_running_loop().create_future()

        def start() -> None:
            if started.cancelled():
                return
            began = self._clock()

            def ended() -> None:
                self._coaching -= 1
                owed = self._owed_to_reviews + (self._clock() - began) * (1 if is_hint else -1)
                self._owed_to_reviews = max(-_MOST_SECONDS_OWED, min(owed, _MOST_SECONDS_OWED))

            started.set_result(self._start(work, 0.0, ended))
            self._coaching += 1

        queue.append(start)
        self._start_coaching()
        try:
            return await (await started)
        finally:
            with suppress(ValueError):
                queue.remove(start)

    def _start(
        self, work: Callable[[], T], deadline: float, then: Callable[[], None] = lambda: None
    ) -> asyncio.Future[T]:
        loop, running = asyncio.get_running_loop(), self._executor.submit(work, deadline)
        self._busy += 1

        def release() -> None:
            self._busy -= 1
            then()
            self._start_coaching()

        def ended(_: object) -> None:
            # The loop may have closed while the thread was at work.
            with suppress(RuntimeError):
                loop.call_soon_threadsafe(release)

        # Work that has timed out still holds its thread, so count it until the thread is done.
        running.add_done_callback(ended)
        return asyncio.wrap_future(running)

    def _start_coaching(self) -> None:
        while self._has_room(self._busy):
            address = next((address for address, queue in self._hints.items() if queue), None)
            if self._reviews and (address is None or self._owed_to_reviews > 0):
                self._reviews.popleft()()
            elif address is not None:
                # The address goes to the back of the line.
                queue = self._hints[address] = self._hints.pop(address)
                queue.popleft()()
            else:
                return

    def warm_up(self, level: str) -> None:
        """Load a level's tables now, and not during its first turn."""
        self._executor.submit(lambda: self._create(level), 0.0)

    def close(self) -> None:
        self._executor.close()
