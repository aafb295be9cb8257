"""The player whose judgement hints and reviews report."""

import time

from twentynine.bots.levels import require_search
from twentynine.bots.search import EFFORTS, Clock, Searcher
from twentynine.game.errors import ExplainedError


class CoachError(ExplainedError):
    """A hint or review that cannot be given."""


def coach(clock: Clock = time.perf_counter, seed: int | None = 0) -> Searcher:
    """The expert, seeded so that the same question always gets the same answer."""
    require_search(CoachError)
    return Searcher(EFFORTS["expert"], seed=seed, clock=clock)
