"""Options played out by better players than the network, to see whether a gap rests on its errors.

The network errs most in the last tricks. Many possible deals reach much the same ending, so one
such error can look like a large gain for the move that leads to it.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable

from twentynine.bots.search import Evaluation, Gap, Steps
from twentynine.bots.search.sure_wins import ENDING
from twentynine.game import Action, Seat, View
from twentynine.game.scoring import bid_worth
from twentynine.kernel import codes as codes
from twentynine.kernel.bridge import CODE, house_of, seating
from twentynine.kernel.position import Position
from twentynine.kernel.solver import Solver
from twentynine.kernel.weights import new_policy


class Trial(ABC):
    """Counts game points at face value, in the deals of an `evaluation` that has played a round.

    A round is `size` new deals. It may leave out an action of the earlier rounds, but not add one.
    """

    def __init__(self, view: View, evaluation: Evaluation, size: int) -> None:
        self._view, self._seat, self._evaluation = view, Seat(str(view.seat)), evaluation
        self._size, self.deals = size, 0
        self._gains: dict[Action, list[int]] = {}

    def playing_round(self, actions: Iterable[Action]) -> Steps[None]:
        actions = tuple(actions)
        for number in range(self.deals, self.deals + self._size):
            world = self._evaluation.world_for(number)
            for action in actions:
                gain = yield from self._playing(world, action, number)
                self._gains.setdefault(action, []).append(gain)
            self.deals += 1

    def gap(self, action: Action, other: Action) -> Gap:
        gaps = [a - b for a, b in zip(self._gains[action], self._gains[other], strict=False)]
        return Gap.of(gaps, len(gaps))

    def chance(self, action: Action) -> float:
        """Of the deals that were not annulled. Ask `is_always_annulled` first."""
        decided = [gain > 0 for gain in self._gains[action] if gain]
        return sum(decided) / len(decided)

    def share_won(self, action: Action) -> float:
        """Of all the deals, the annulled ones too."""
        return sum([gain > 0 for gain in self._gains[action]]) / len(self._gains[action])

    def is_always_annulled(self, action: Action) -> bool:
        return not any(self._gains[action])

    @abstractmethod
    def _playing(self, world: int, action: Action, number: int) -> Steps[int]:
        """The side's game points less the other's."""


class SolvedEndings(Trial):
    """The network plays until the last four tricks, and the solver says who wins those.

    The solver sees every hand, so this undervalues a move that leaves somebody a guess.
    """

    def __init__(self, view: View, evaluation: Evaluation, size: int) -> None:
        super().__init__(view, evaluation, size)
        self._house, self._policy, self._solver = house_of(view.rules), new_policy(), Solver()
        self._side = seating(view.rules, view.dealer).index(self._seat) % 2

    def _playing(self, world: int, action: Action, number: int) -> Steps[int]:
        yield
        cards, actions = self._evaluation.cards_and_actions(world)
        actions.append(CODE[action])
        start, end = len(actions), Position(self._house, cards, actions)
        actions += self._policy.line(end, number << 20)
        gain, rules, is_single = int(end.gain), self._view.rules, end.soloist != codes.NOBODY
        ending = max(start, _start_of_ending(actions, is_single=is_single))
        if gain and ending < len(actions):
            is_made = self._solver.reaches(Position(self._house, cards, actions[:ending]), 0)
            if is_made != (gain > 0):
                stake = rules.single_hand if is_single else bid_worth(end.bid, end.stake, rules)
                gain = stake if is_made else -stake
        return gain if (end.soloist if is_single else end.bidder) % 2 == self._side else -gain


def _start_of_ending(actions: list[int], *, is_single: bool) -> int:
    """It waits for the reveal, since the solver knows the trump and never annuls a deal."""
    cards_to_come, is_open = ENDING * (3 if is_single else 4), is_single
    for place, action in enumerate(actions):
        if cards_to_come <= 0 and is_open:
            return place
        cards_to_come -= action < codes.REVEAL
        is_open |= action == codes.REVEAL
    return len(actions)
