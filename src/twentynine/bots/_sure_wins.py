"""A check by the exact solver, so that a certain win is never thrown away.

Play-outs can miss one: the simulated players may not find the follow-up, or punish the blunder.
"""

import time
from collections.abc import Iterator

from twentynine.bots._weighing import Weighing
from twentynine.game import Action, View
from twentynine.kernel._solver import Solver

# Earlier, one solution can take milliseconds, and only the trick on the table is ever certain.
_FIRST_TRICK_CHECKED = 2
# From here a win with open hands is nearly always one that can be found without them.
_ENDING = 4


def surer_than(
    choice: Action, rivals: list[Action], view: View, weighing: Weighing, deadline: float
) -> Action | None:
    """The first rival that wins in every world, if `choice` loses in all, or late on in any."""
    declarer = view.soloist or view.bidder
    if len(view.tricks) < _FIRST_TRICK_CHECKED or view.seat is None or declarer is None:
        return None
    solver, declaring = Solver(), declarer.side is view.seat.side

    def wins(action: Action) -> Iterator[bool]:
        for world in range(weighing.size):
            if time.perf_counter() >= deadline:
                raise TimeoutError
            yield solver.reaches(weighing.position(world, action), 0) == declaring

    # The solver knows nothing of secrecy or annulment, so it is trusted less before the reveal.
    is_strict = len(view.tricks) >= _ENDING and (view.reveal or view.rules.reveal == "forced")
    try:
        if (all if is_strict else any)(wins(choice)):
            return None
        return next((rival for rival in rivals if all(wins(rival))), None)
    except TimeoutError:
        return None
