"""How long a host lets a bot think. A slow host takes longer before its bots play worse."""

import time
from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from twentynine.bots import Bot, create
from twentynine.bots.levels import SEARCHING_LEVELS, thinking
from twentynine.bots.steps import Steps
from twentynine.game import Action, Phase, View

LONGEST_SECONDS = 3.0
"""From a turn's start, unless the table's pace is slower still."""

SECONDS_TO_SEARCH = 0.3
"""The least that a searching bot takes over a card, however quick the host."""

# In these phases everybody knows whether a seat has a choice, so a delay gives nothing away.
_OPEN_PHASES = (Phase.AUCTION, Phase.TRUMP, Phase.STAKE)
# A search overruns by up to a step, so it is told to stop this much early.
_RESERVE_SECONDS = 0.05
# Searches vary, and part of a time limit is kept for the solver.
_MARGIN = 1.3
# Each search counts this much less than the next in the measure of the host's speed.
_FADING = 0.9
# The measure starts from this much work in no time, so that one slow start does not set it.
_STARTING_WORK = 0.2


class BotMove(NamedTuple):
    action: Action
    lands: float
    is_hurried: bool = False


class BotTiming:
    """One for each host. It learns the host's speed from the searches that it runs."""

    def __init__(
        self, clock: Callable[[], float] = time.monotonic, create: Callable[[str], Bot] = create
    ) -> None:
        self._clock, self._create = clock, create
        self._spent: dict[str, tuple[float, float]] = defaultdict(lambda: (0.0, _STARTING_WORK))

    def moving(self, level: str, view: View, began: float, lands: float) -> Steps[BotMove]:
        """For a turn that `began` at one time, and that by the table's pace `lands` at another.

        Where a move may be forced, its time is fixed before the search and allows for the longest.
        """
        bot = self._create(level)
        started, latest = self._clock(), max(lands, began + LONGEST_SECONDS)
        is_open = view.phase in _OPEN_PHASES
        if level in SEARCHING_LEVELS and not is_open:
            seconds, work = self._spent[level]
            needed = max(SECONDS_TO_SEARCH, _MARGIN * seconds / work)
            lands = latest = min(latest, max(lands, started + needed))
        thought = yield from thinking(bot, view, max(0.0, latest - started - _RESERVE_SECONDS))
        # Learning from a card would let the next delay show whether that card was forced.
        if is_open and thought.share_of_longest:
            seconds, work = self._spent[level]
            self._spent[level] = (
                _FADING * seconds + self._clock() - started,
                _FADING * work + thought.share_of_longest,
            )
        return BotMove(thought.action, lands, thought.is_hurried)
