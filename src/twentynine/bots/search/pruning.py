"""Drops the options that are clearly worse, so that the play-outs go to those still in doubt."""

import math
from collections.abc import Container

from twentynine.bots.search.clear_gain import CLEAR_GAIN, gains_clearly
from twentynine.bots.search.evaluation import Evaluation, Gap
from twentynine.bots.search.match_value import Worth, off_face_value
from twentynine.bots.steps import Steps
from twentynine.game import Action, Phase, View
from twentynine.game.outlook import stake_in

# These are game points at a stake of 1, where 0.02 is one chance in a hundred of the deal.
# Measured by long searches: an option that the policy finds e times less likely loses this much.
_LOSS_PER_NAT = 0.025
# The error of that estimate. It grows with each trick, as exact calculation comes to matter.
_INSTINCT_ERROR = 0.035
_INSTINCT_ERROR_PER_TRICK = 0.02
# The policy is more accurate in the auction, which has far fewer positions to learn.
_INSTINCT_ERROR_IN_AUCTION = 0.015
# The policy does not know the match score, so it errs by this share of what the score changes.
_ERROR_BY_SCORE = 0.5
_TIE = 0.004
# An option is dropped once it trails by this many standard errors.
_HOPELESS = 2.0


class Race:
    """Finds the best options. Each must already have had one round of play-outs in `evaluation`.

    `lapses` are the moves that look wrong, and each is handicapped by CLEAR_GAIN.
    """

    def __init__(self, view: View, evaluation: Evaluation, lapses: Container[Action]) -> None:
        self._evaluation, self._lapses = evaluation, lapses
        self._stake, self._doubt = stake_in(view), _instinct_error(view, evaluation.worth)

    def best_options(self, work: int, deadline: float) -> Steps[list[Action]]:
        """The best option, and those that tie with it."""
        evaluation, tie = self._evaluation, _TIE * self._stake
        options, rounds, next_look = list(evaluation.instinct), 1, 2
        while len(options) > 1 and evaluation.work < work:
            if not (yield from evaluation.playing_round(options, deadline)):
                break
            rounds += 1
            if rounds == next_look:
                next_look += (rounds + 2) // 3
                gaps = self._behind_leader(options)
                options = [o for o in options if gaps[o].size + _HOPELESS * gaps[o].error >= 0]
                if all(gaps[option].error < tie / 2 for option in options):
                    break
        best = self._leaders(options)
        if usual := [option for option in best if option not in self._lapses]:
            return usual
        usual = self._leaders([o for o in evaluation.instinct if o not in self._lapses])
        is_clear = yield from gains_clearly(best[0], usual[0], self._stake, evaluation, deadline)
        return best if is_clear else usual

    def _leaders(self, options: list[Action]) -> list[Action]:
        gaps = self._behind_leader(options)
        return [option for option in options if gaps[option].size >= -_TIE * self._stake]

    def _behind_leader(self, options: list[Action]) -> dict[Action, Gap]:
        favourite = max(options, key=self._evaluation.instinct.__getitem__)
        leader = max(options, key=lambda option: self._belief(option, favourite).size)
        return {option: self._belief(option, leader) for option in options}

    def _belief(self, action: Action, other: Action) -> Gap:
        """The play-outs' gap and the policy's, each weighted by its precision."""
        seen, instinct = self._evaluation.gap(action, other), self._evaluation.instinct
        nats = math.log((instinct[action] + 1e-9) / (instinct[other] + 1e-9))
        trust = 1 / (1 + (seen.error / self._doubt) ** 2)
        size = trust * seen.size + (1 - trust) * _LOSS_PER_NAT * self._stake * nats
        size -= CLEAR_GAIN * self._stake * ((action in self._lapses) - (other in self._lapses))
        return Gap(size, seen.error * math.sqrt(trust))


def _instinct_error(view: View, worth: Worth) -> float:
    if view.phase is Phase.SINGLE:
        # Self-play stops calling single hands before it learns them, so ignore the policy.
        return math.inf
    if view.phase is Phase.AUCTION:
        return max(_INSTINCT_ERROR_IN_AUCTION, _ERROR_BY_SCORE * off_face_value(worth, 1))
    error = stake_in(view) * (_INSTINCT_ERROR + _INSTINCT_ERROR_PER_TRICK * len(view.tricks))
    if view.phase is Phase.STAKE:
        return max(error, _ERROR_BY_SCORE * off_face_value(worth, 2 * view.stake))
    return error
