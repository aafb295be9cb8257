"""The levels that search."""

import math
import time
from collections.abc import Iterable
from typing import NamedTuple

from twentynine.bots.basic import lapses, natural_action
from twentynine.bots.basic.match_point import raises_at_match_point
from twentynine.bots.bot import Thought, choices_in
from twentynine.bots.chance import chance_for
from twentynine.bots.search.evaluation import Clock, Evaluation
from twentynine.bots.search.match_value import worth_in
from twentynine.bots.search.pruning import Race
from twentynine.bots.search.sure_wins import surer_than
from twentynine.bots.steps import Steps, finish
from twentynine.game import Action, Phase, View, Word
from twentynine.game.outlook import is_settled
from twentynine.kernel.weights import new_policy


class Effort(NamedTuple):
    worlds: int
    work: int
    """The most for one decision. Most stop far sooner, when more is unlikely to pay."""
    reads_players: bool


# More work alone adds little strength. Inferring cards from the others' choices adds much more.
EFFORTS = {
    "strong": Effort(worlds=32, work=36_000, reads_players=False),
    "expert": Effort(worlds=48, work=240_000, reads_players=True),
}

# Kept back from a time limit, for the last block of play-outs and for deciding.
_WINDING_UP = 0.004
# The checks after a search can make it this many times as long.
_WITH_CHECKS = 1.3


class Searcher:
    def __init__(self, effort: Effort, seed: int | None, clock: Clock = time.perf_counter) -> None:
        self._effort, self._seed, self._clock = effort, seed, clock
        # Loads the weights now, so that loading does not count against a move's time limit.
        new_policy()

    def choose(self, view: View, *, time_limit: float | None = None) -> Action:
        return finish(self.thinking(view, time_limit=time_limit)).action

    def thinking(self, view: View, *, time_limit: float | None = None) -> Steps[Thought]:
        deadline = self._clock() + search_time(time_limit)
        if len(choices_in(view)) == 1 or Word.PAIR in view.legal_actions:
            return Thought(natural_action(view))
        if is_settled(view):
            return Thought(natural_action(view, set(view.legal_actions) - lapses(view).keys()))
        if self._clock() >= deadline:
            return Thought(natural_action(view), is_hurried=True)
        evaluation = self.evaluation(view)
        action = yield from self.deciding(view, evaluation, deadline)
        longest = _WITH_CHECKS * self._effort.work
        return Thought(action, evaluation.was_cut_short, evaluation.work / longest)

    def evaluation(self, view: View) -> Evaluation:
        """A result is valued by how it changes the chance of winning the match."""
        return Evaluation(
            view,
            worth_in(view),
            worlds=self._effort.worlds,
            seed=chance_for(self._seed, view).getrandbits(60),
            reads_players=self._effort.reads_players,
            clock=self._clock,
        )

    def deciding(self, view: View, evaluation: Evaluation, deadline: float) -> Steps[Action]:
        if view.phase is Phase.STAKE and raises_at_match_point(view) is not None:
            return natural_action(view)
        options, started = list(evaluation.instinct), self._clock()
        odd = lapses(view)
        if len(options) == 1 or not (yield from evaluation.playing_round(options, deadline)):
            favourite = max(options, key=lambda o: (o not in odd, evaluation.instinct[o]))
            return naturally(view, evaluation, [favourite])
        # The solver's check at the end gets the last tenth of the time.
        racing_until = started + 0.9 * (deadline - started)
        best = yield from Race(view, evaluation, odd).best_options(self._effort.work, racing_until)
        choice = naturally(view, evaluation, best)
        rivals = sorted(options, key=lambda option: (option in odd, -evaluation.value(option)))
        surer = yield from surer_than(choice, rivals, view, evaluation, deadline)
        return naturally(view, evaluation, [surer]) if surer else choice


def search_time(time_limit: float | None) -> float:
    if time_limit is None:
        return math.inf
    if math.isnan(time_limit):
        raise ValueError("time_limit must be a number of seconds, not nan")
    return 0.95 * time_limit - _WINDING_UP


def naturally(view: View, evaluation: Evaluation, best: Iterable[Action]) -> Action:
    """Among equally good options and the cards equal to them, what a partner would expect."""
    best = set(best)
    return natural_action(view, [a for a in view.legal_actions if evaluation.option_for(a) in best])
