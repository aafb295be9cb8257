"""The player whose judgement hints and reviews report."""

import time

from twentynine.bots.search import EFFORTS, Clock, Searcher
from twentynine.game.errors import N_, ExplainedError
from twentynine.kernel.house import COMPILED


class CoachError(ExplainedError):
    """A hint or review that cannot be given."""


def coach(clock: Clock = time.perf_counter, seed: int | None = 0) -> Searcher:
    """The expert, seeded so that the same question always gets the same answer."""
    if not COMPILED:
        raise CoachError(
            N_("Hints and reviews need the compiled kernel. Install a C compiler and reinstall.")
        )
    return Searcher(EFFORTS["expert"], seed=seed, clock=clock)
