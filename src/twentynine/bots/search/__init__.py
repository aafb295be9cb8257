"""Internal: the levels that search. Importing this package loads the kernel."""

from twentynine.bots.search.bot import EFFORTS, Searcher, naturally, search_time
from twentynine.bots.search.evaluation import Clock, Evaluation, Gap
from twentynine.bots.search.lines import played_out
from twentynine.bots.search.match_value import GAME_POINTS
from twentynine.bots.search.sure_wins import OpenHands, is_declaring, is_exact_ending
from twentynine.bots.steps import Steps, finish

__all__ = [
    "EFFORTS",
    "GAME_POINTS",
    "Clock",
    "Evaluation",
    "Gap",
    "OpenHands",
    "Searcher",
    "Steps",
    "finish",
    "is_declaring",
    "is_exact_ending",
    "naturally",
    "played_out",
    "search_time",
]
