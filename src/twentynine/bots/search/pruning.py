"""Plays out each option only for as long as that may change the choice by enough to pay."""

import math
from collections.abc import Container

from twentynine.bots.search.clear_gain import CLEAR_GAIN, gains_clearly
from twentynine.bots.search.evaluation import Evaluation, Gap
from twentynine.bots.search.match_value import Worth, off_face_value
from twentynine.bots.steps import Steps
from twentynine.game import Action, Phase, View
from twentynine.game.outlook import stake_in
from twentynine.game.scoring import counts_double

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
# And by this much, within so many points of a bid that counts double.
_ERROR_NEAR_DOUBLE, _NEAR = 0.15, 3
_TIE = 0.004
# The policy is also less sure of the size of a large loss, by this share of it.
_ERROR_BY_LOSS = 0.4
# What a unit of work must be expected to gain. This sets how much the bots think.
_PRICE_OF_WORK = 1.2e-8
# Roughly, with its share of the leader's play-outs and of the walk.
_WORK_A_PLAY_OUT, _WORK_SAVED_A_TRICK = 64, 6


class Race:
    """Finds the best options. Each must already have had one round of play-outs in `evaluation`.

    `lapses` are the moves that look wrong, and each is handicapped by CLEAR_GAIN.
    """

    def __init__(self, view: View, evaluation: Evaluation, lapses: Container[Action]) -> None:
        self._evaluation, self._lapses = evaluation, lapses
        self._stake, self._doubt = stake_in(view), _instinct_error(view, evaluation.worth)
        work = _WORK_A_PLAY_OUT - _WORK_SAVED_A_TRICK * len(view.tricks)
        self._price = _PRICE_OF_WORK * self._stake * work

    def best_options(self, work: int, deadline: float) -> Steps[list[Action]]:
        """The best option, and those that tie with it."""
        evaluation = self._evaluation
        options, rounds, next_look = list(evaluation.instinct), 1, 1
        contenders = options
        while evaluation.work < work:
            if rounds == next_look:
                next_look += (rounds + 2) // 3
                contenders, options = options, self._in_doubt(options)
            if len(options) == 1 or not (yield from evaluation.playing_round(options, deadline)):
                break
            rounds += 1
        best = self._leaders(contenders)
        if usual := [option for option in best if option not in self._lapses]:
            return usual
        usual = self._leaders([o for o in evaluation.instinct if o not in self._lapses])
        is_clear = yield from gains_clearly(best[0], usual[0], self._stake, evaluation, deadline)
        return best if is_clear else usual

    def _in_doubt(self, options: list[Action]) -> list[Action]:
        """The leader, and the options for which more play-outs are worth their price."""
        leader = self._leader(options)
        return [o for o in options if o == leader or self._pays_to_go_on(o, leader)]

    def _pays_to_go_on(self, action: Action, leader: Action) -> bool:
        belief, seen = self._belief(action, leader), self._evaluation.gap(action, leader)
        price = self._price * self._evaluation.samples(action)
        # A few more play-outs may be unable to change the choice, where many more could.
        return any(
            _expected_gain(belief, seen.error / math.sqrt(times)) > price * times
            for times in (1, 4, 16)
        )

    def _leaders(self, options: list[Action]) -> list[Action]:
        leader = self._leader(options)
        return [o for o in options if self._belief(o, leader).size >= -_TIE * self._stake]

    def _leader(self, options: list[Action]) -> Action:
        favourite = max(options, key=self._evaluation.instinct.__getitem__)
        return max(options, key=lambda option: self._belief(option, favourite).size)

    def _belief(self, action: Action, other: Action) -> Gap:
        """The play-outs' gap and the policy's, each weighted by its precision."""
        seen, instinct = self._evaluation.gap(action, other), self._evaluation.instinct
        nats = math.log((instinct[action] + 1e-9) / (instinct[other] + 1e-9))
        guess = _LOSS_PER_NAT * self._stake * nats
        trust = 1 / (1 + seen.error**2 / (self._doubt**2 + (_ERROR_BY_LOSS * guess) ** 2))
        size = trust * seen.size + (1 - trust) * guess
        size -= CLEAR_GAIN * self._stake * ((action in self._lapses) - (other in self._lapses))
        return Gap(size, seen.error * math.sqrt(trust))


def _expected_gain(belief: Gap, error: float) -> float:
    """What choosing again is expected to gain, after a new measure of the gap with this error."""
    shift = belief.error**2 / math.sqrt(belief.error**2 + error**2)
    # Close to the normal curve's expected excess, with no function that machines differ in.
    near = max(0.0, 1 - abs(belief.size) / shift / 3)
    return 0.4 * shift * near * near * near * near


def _instinct_error(view: View, worth: Worth) -> float:
    if view.phase is Phase.SINGLE:
        # Self-play stops calling single hands before it learns them, so ignore the policy.
        return math.inf
    if view.phase is Phase.AUCTION and counts_double(
        (view.bid or view.rules.min_bid) + _NEAR, view.rules
    ):
        # The policy does not know that a high bid counts double.
        return _ERROR_NEAR_DOUBLE
    if view.phase is Phase.AUCTION:
        return max(_INSTINCT_ERROR_IN_AUCTION, _ERROR_BY_SCORE * off_face_value(worth, 1))
    error = stake_in(view) * (_INSTINCT_ERROR + _INSTINCT_ERROR_PER_TRICK * len(view.tricks))
    if view.phase is Phase.STAKE:
        return max(error, _ERROR_BY_SCORE * off_face_value(worth, 2 * stake_in(view)))
    return error
