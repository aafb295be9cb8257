"""The extra test that a move must pass if it would look wrong to a club player.

The search's own estimate is not enough. It is the best of several noisy ones, and it counts on
the others playing much like the network. So the move is tried again, among club players.
"""

from twentynine.bots.search.evaluation import Evaluation
from twentynine.bots.steps import Steps
from twentynine.game import Action

CLEAR_GAIN = 0.04
"""In game points at a stake of 1. That is two more deals won in a hundred."""

# Rounds of play-outs before each look at the result.
_ROUNDS = (2, 2, 4, 8)
# In standard errors: a lead that ends the test early, and one that is enough at the end.
_DECISIVE, _ENOUGH = 3.0, 1.0


def gains_clearly(
    lapse: Action, usual: Action, stake: int, evaluation: Evaluation, deadline: float
) -> Steps[bool]:
    # Half is enough here, since a weaker partner makes less of any advantage.
    again, bar = evaluation.among_club_players(), stake * CLEAR_GAIN / 2
    for rounds in _ROUNDS:
        for _ in range(rounds):
            if not (yield from again.playing_round([lapse, usual], deadline)):
                evaluation.was_cut_short = True
                gap = evaluation.gap(lapse, usual)
                return gap.size - _ENOUGH * gap.error > stake * CLEAR_GAIN
        gap = again.gap(lapse, usual)
        if abs(gap.size - bar) > _DECISIVE * gap.error:
            break
    return gap.size - _ENOUGH * gap.error > bar
