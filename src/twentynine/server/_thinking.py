"""Bots think in a few threads. The search lets go of the GIL, so tables do not wait for it."""

import asyncio
import logging
import os
import time
from concurrent.futures import ThreadPoolExecutor

from twentynine import bots
from twentynine.game import Action, View

# A search that is told to stop at this share of its time has answered by the end of it.
_SHARE_FOR_SEARCH = 0.8
_logger = logging.getLogger(__name__)


class Thinkers:
    def __init__(self) -> None:
        # One core is left for the tables.
        self._pool = ThreadPoolExecutor(max(1, min(8, (os.cpu_count() or 1) - 1)), "bot")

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
            thought = asyncio.get_running_loop().run_in_executor(self._pool, think)
            action = await asyncio.wait_for(thought, seconds)
            if action in view.legal_actions:
                return action
            _logger.error("The %s bot chose an illegal action", level)
        except TimeoutError:
            _logger.info("The %s bot ran out of time", level)
        except Exception as error:
            # Only the kind of error: its text could name a card.
            _logger.error("The %s bot failed with %s", level, type(error).__name__)
        return await asyncio.to_thread(lambda: bots.create("basic").choose(view))

    def warm_up(self, level: str) -> None:
        """Load a level's tables now, and not during its first turn."""
        self._pool.submit(bots.create, level)

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)
