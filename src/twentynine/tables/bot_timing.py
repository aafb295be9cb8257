"""How long a host lets a bot think. A slow host takes longer before its bots play worse."""

import time
from collections import defaultdict
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from twentynine.bots import Bot, create
from twentynine.bots.bot import SteppingBot, Thought
from twentynine.bots.levels import SEARCHING_LEVELS, thinking
from twentynine.bots.steps import Steps
from twentynine.game import Action, Deal, Phase, View
from twentynine.game.dealing import HAND_SIZE
from twentynine.game.outlook import is_settled

LONGEST_SECONDS = 3.0
"""From a turn's start, unless the table's pace is slower still."""

SECONDS_TO_SEARCH = 0.3
"""The least that a searching bot takes over a card, however quick the host."""

# A search overruns by up to a step, so it is told to stop this much early.
_RESERVE_SECONDS = 0.05
# Searches vary, and part of a time limit is kept for the solver.
_MARGIN = 1.3
# Each search counts this much less than the next in the measure of the host's speed.
_FADING = 0.9
# A step that took longer was interrupted, as when a phone sleeps.
_LONGEST_STEP = 0.1
# The measure needs this share of the longest search. Until then, it times some made-up openings.
_ENOUGH_WORK, _MOST_TRIALS, _SECONDS_FOR_TRIALS = 0.1, 8, 0.5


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
        self._spent: dict[str, tuple[float, float]] = defaultdict(lambda: (0.0, 0.0))

    def moving(self, level: str, view: View, began: float, lands: float) -> Steps[BotMove]:
        """For a turn that `began` at one time, and that by the table's pace `lands` at another."""
        bot, lands = self._create(level), (yield from self.landing(level, view, began, lands))
        is_secret = _may_be_forced(view)
        latest = lands if is_secret else max(lands, began + LONGEST_SECONDS)
        search = thinking(bot, view, max(0.0, latest - self._clock() - _RESERVE_SECONDS))
        # Learning from a card would let the next delay show whether that card was forced.
        thought = yield from (search if is_secret else self._measuring(level, search))
        return BotMove(thought.action, lands, thought.is_hurried)

    def landing(self, level: str, view: View, began: float, lands: float) -> Steps[float]:
        """The time of a move that may be forced is fixed first, and allows for any search."""
        if level not in SEARCHING_LEVELS or not _may_be_forced(view):
            return lands
        yield from self._trying_out(level)
        seconds, work = self._spent[level]
        needed = max(SECONDS_TO_SEARCH, _MARGIN * seconds / work if work else 0.0)
        return max(lands, min(self._clock() + needed, began + LONGEST_SECONDS))

    def _trying_out(self, level: str) -> Steps[None]:
        until = self._clock() + _SECONDS_FOR_TRIALS
        for seed in range(_MOST_TRIALS):
            if self._spent[level][1] >= _ENOUGH_WORK or self._clock() >= until:
                return
            if isinstance(bot := self._create(level), SteppingBot):
                deal = Deal.shuffled(seed=seed)
                search = bot.thinking(deal.view(deal.turn), time_limit=until - self._clock())
                yield from self._measuring(level, search)

    def _measuring(self, level: str, search: Steps[Thought]) -> Steps[Thought]:
        """The first step is not timed, since it may load what later searches find ready."""
        times = []
        try:
            while True:
                next(search)
                times.append(self._clock())
                yield
        except StopIteration as stop:
            thought: Thought = stop.value
        if thought.share_of_longest:
            taken = sum(min(b - a, _LONGEST_STEP) for a, b in pairwise(times))
            seconds, work = self._spent[level]
            self._spent[level] = (
                _FADING * seconds + taken,
                _FADING * work + thought.share_of_longest,
            )
        return thought


def _may_be_forced(view: View) -> bool:
    """Whether only the seat knows if it has a real choice, so that a delay could give that away."""
    if view.phase is Phase.PLAY:
        return len(view.tricks) < HAND_SIZE - 1 and not is_settled(view)
    return view.phase is Phase.SINGLE
