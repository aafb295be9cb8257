"""Bots and the coach think in a few threads. Searches let go of the GIL, so tables do not wait."""

import asyncio
import logging
import os
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

from twentynine import bots
from twentynine.game import Action, View

T = TypeVar("T")
# A search that is told to stop at this share of its time has answered by the end of it.
_SHARE_FOR_SEARCH = 0.8
_logger = logging.getLogger(__name__)


class Thinkers:
    def __init__(self) -> None:
        # One core is left for the tables, but there is always a thread that the coach cannot have.
        self._threads = max(2, min(8, (os.cpu_count() or 1) - 1))
        self._pool = ThreadPoolExecutor(self._threads, "bot")
        self._busy = 0
        self._hints: deque[Callable[[], None]] = deque()
        self._reviews: deque[Callable[[], None]] = deque()

    async def choose(self, level: str, view: View, seconds: float) -> Action:
        """The level's choice, or `basic`'s if it fails or has none after `seconds`."""
        if len(view.legal_actions) == 1:
            return view.legal_actions[0]
        stop = time.monotonic() + _SHARE_FOR_SEARCH * seconds

        def think() -> Action:
            bot = bots.create(level)
            # Time spent in the queue is time lost, so a busy server thinks less.
            return bot.choose(view, time_limit=max(0.0, stop - time.monotonic()))

        try:
            action = await asyncio.wait_for(self._start(think), seconds)
            if action in view.legal_actions:
                return action
            _logger.error("The %s bot chose an illegal action", level)
        except TimeoutError:
            _logger.info("The %s bot ran out of time", level)
        except Exception as error:
            # Only the kind of error: its text could name a card.
            _logger.error("The %s bot failed with %s", level, type(error).__name__)
        return await asyncio.to_thread(lambda: bots.create("basic").choose(view))

    async def when_free(self, work: Callable[[], T], *, urgent: bool) -> T:
        """Coaching. It starts only if it leaves a thread idle for the next bot to move."""
        started: asyncio.Future[asyncio.Future[T]] = asyncio.get_running_loop().create_future()

        def start() -> None:
            if not started.cancelled():
                started.set_result(self._start(work))

        queue = self._hints if urgent else self._reviews
        queue.append(start)
        self._start_coaching()
        try:
            return await (await started)
        finally:
            with suppress(ValueError):
                queue.remove(start)

    def _start(self, work: Callable[[], T]) -> asyncio.Future[T]:
        loop, running = asyncio.get_running_loop(), self._pool.submit(work)
        self._busy += 1

        def ended(_: object) -> None:
            # The loop may have closed while the thread was at work.
            with suppress(RuntimeError):
                loop.call_soon_threadsafe(self._ended)

        # On the thread's own future, since work that nobody waits for still holds its thread.
        running.add_done_callback(ended)
        return asyncio.wrap_future(running)

    def _ended(self) -> None:
        self._busy -= 1
        self._start_coaching()

    def _start_coaching(self) -> None:
        while self._busy < self._threads - 1 and (queue := self._hints or self._reviews):
            queue.popleft()()

    def warm_up(self, level: str) -> None:
        """Load a level's tables now, and not during its first turn."""
        self._pool.submit(bots.create, level)

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)
