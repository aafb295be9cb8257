"""Exact values of the card play, when all four players know every card and the call."""

from twentynine.game import Action, Deal, Phase
from twentynine.game.arguments import checked
from twentynine.game.errors import N_, ExplainedError
from twentynine.kernel.bridge import position_of
from twentynine.kernel.position import Position
from twentynine.kernel.solver import Solver

__all__ = ["solve", "solve_actions"]


def solve(deal: Deal) -> int:
    """The bidding side's final card points minus its final target, after best play by all.

    Annulment for a trump that is never revealed is ignored. A single hand is worth 0 if the
    soloist takes every trick, and -1 if not.
    """
    return Solver().value(_in_play(deal))


def solve_actions(deal: Deal) -> dict[Action, int]:
    """What `solve` gives after each legal action. The defenders prefer low values."""
    _in_play(deal)
    solver = Solver()
    return {move: solver.value(position_of(deal.apply(move))) for move in deal.legal_actions()}


def _in_play(deal: Deal) -> Position:
    position = position_of(checked("deal", deal, Deal))
    if deal.phase is Phase.OVER and not position.tricks:
        raise ExplainedError(N_("This deal was annulled before the card play, so it has no value"))
    if deal.phase not in (Phase.PLAY, Phase.OVER):
        raise ExplainedError(N_("A deal can be solved only once its card play has begun"))
    return position
