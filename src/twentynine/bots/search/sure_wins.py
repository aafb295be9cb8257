"""A check by the exact solver, so that a certain win is never thrown away.

Play-outs can miss one: the simulated players may not find the follow-up, or punish the blunder.
"""

import math
from contextlib import suppress

from twentynine.bots.search.evaluation import Evaluation
from twentynine.bots.steps import Steps
from twentynine.game import Action, View
from twentynine.kernel.solver import Solver

# Before this trick, solving one world can take milliseconds, and a win is rarely certain.
_FIRST_TRICK_CHECKED = 2
# From this trick, a win with open hands can nearly always be found without seeing them.
ENDING = 4
_WORLDS_CHECKED = 96


class OpenHands:
    """Solves an evaluation's worlds for the seat's side. Raises TimeoutError at the deadline."""

    def __init__(self, view: View, evaluation: Evaluation, deadline: float = math.inf) -> None:
        self._evaluation, self._deadline = evaluation, deadline
        self._solver, self._is_declaring = Solver(), is_declaring(view)

    def always_wins(self, action: Action) -> Steps[bool]:
        return self._always(action, is_made=self._is_declaring)

    def always_loses(self, action: Action) -> Steps[bool]:
        return self._always(action, is_made=not self._is_declaring)

    def _always(self, action: Action, *, is_made: bool) -> Steps[bool]:
        for position in self._evaluation.positions(_WORLDS_CHECKED, action):
            yield
            if self._evaluation.is_out_of_time(self._deadline):
                raise TimeoutError
            if self._solver.reaches(position, 0) != is_made:
                return False
        return True


def surer_than(
    choice: Action, rivals: list[Action], view: View, evaluation: Evaluation, deadline: float
) -> Steps[Action | None]:
    """The first rival that wins in every world, if `choice` loses in all of them.

    In an exact ending, it is enough that `choice` loses in one.
    """
    if len(view.tricks) < _FIRST_TRICK_CHECKED:
        return None
    open_hands = OpenHands(view, evaluation, deadline)
    with suppress(TimeoutError):
        if is_exact_ending(view):
            is_in_danger = not (yield from open_hands.always_wins(choice))
        else:
            is_in_danger = yield from open_hands.always_loses(choice)
        if is_in_danger:
            for rival in rivals:
                if (yield from open_hands.always_wins(rival)):
                    return rival
    return None


def is_exact_ending(view: View) -> bool:
    """Whether to trust the solver fully: late in the deal, once the reveal is done or forced."""
    return len(view.tricks) >= ENDING and bool(view.reveal or view.rules.reveal == "forced")


def is_declaring(view: View) -> bool:
    declarer = view.soloist or view.bidder
    return bool(declarer and view.seat and declarer.side is view.seat.side)
