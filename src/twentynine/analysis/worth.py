"""What the coach counts a deal's result as worth, given how the match stands."""

from dataclasses import replace
from typing import NamedTuple

from twentynine.bots.basic.match_point import raises_at_match_point
from twentynine.bots.search import GAME_POINTS, is_declaring
from twentynine.bots.search.match_value import Worth, worth_in
from twentynine.game import Action, Phase, View, Word
from twentynine.game.contract import STAKE_AFTER
from twentynine.game.outlook import stake_in
from twentynine.kernel.codes import MOST_GAME_POINTS


class StakeByScore(NamedTuple):
    """The score alone says whether to raise the stake."""

    right: Action
    if_won: float
    """What the other call gives up if the deal is won. Both are 0 if the stake cannot matter."""
    if_lost: float

    @property
    def matters(self) -> bool:
        return self.if_won + self.if_lost > 1e-6

    def cost(self, chance: float) -> float:
        return chance * self.if_won + (1 - chance) * self.if_lost


def worth_for_grading(view: View) -> Worth:
    """Before the play it goes by the match, in game points as they count at nil all.

    In the play it is the face value, so that a lost deal is as bad a mistake at any score.
    """
    if view.phase is Phase.PLAY:
        return GAME_POINTS
    level, stake = worth_in(replace(view, score=(0, 0), deals_scored=0)), stake_in(view)
    point = (level[MOST_GAME_POINTS + stake] - level[MOST_GAME_POINTS - stake]) / (2 * stake)
    return tuple(value / point for value in worth_in(view))


def stake_by_score(view: View, worth: Worth) -> StakeByScore | None:
    """Play-outs would blur this, since the simulated players do not know the score."""
    if view.phase is not Phase.STAKE or (raises := raises_at_match_point(view)) is None:
        return None
    [word] = [word for word in STAKE_AFTER if word in view.legal_actions]
    now, raised = stake_in(view), stake_in(replace(view, stake=STAKE_AFTER[word]))

    def value(gain: int) -> float:
        if is_declaring(view):
            return worth[MOST_GAME_POINTS + gain]
        return worth[3 * MOST_GAME_POINTS + 1 - gain]

    if raises:
        return StakeByScore(word, value(raised) - value(now), 0.0)
    return StakeByScore(Word.PASS, 0.0, value(-now) - value(-raised))
