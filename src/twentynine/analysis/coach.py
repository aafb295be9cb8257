"""The player whose judgement hints and reviews report."""

import time

from twentynine.bots.chance import chance_for
from twentynine.bots.levels import require_search
from twentynine.bots.search import EFFORTS, Clock, Evaluation, Searcher
from twentynine.bots.search.match_value import Worth
from twentynine.game import View
from twentynine.game.errors import ExplainedError


class CoachError(ExplainedError):
    """A hint or review that cannot be given."""


def coach(clock: Clock = time.perf_counter, seed: int | None = 0) -> Searcher:
    """The expert, seeded so that the same question always gets the same answer."""
    require_search(CoachError)
    return Searcher(EFFORTS["expert"], seed=seed, clock=clock)


def evaluation_of(
    view: View, worth: Worth, worlds: int, walk_steps: tuple[int, int] | None = None
) -> Evaluation:
    """A search whose effort does not follow the expert's. Each size has its own seed."""
    require_search(CoachError)
    seed = chance_for(worlds, view).getrandbits(60)
    return Evaluation(view, worth, worlds=worlds, seed=seed, walk_steps=walk_steps)
