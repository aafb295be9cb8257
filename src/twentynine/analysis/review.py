"""The numbers behind a review, one action at a time.

A step is plain JSON with no words in it, so it can be stored once and told in any language.
"""

from collections.abc import Container, Iterable
from itertools import count, takewhile
from typing import NotRequired, TypedDict

from twentynine.analysis.coach import CoachError
from twentynine.analysis.grading import Grade, judging
from twentynine.analysis.line import line_after, winning_actions
from twentynine.analysis.standing import START, Standing
from twentynine.bots.levels import require_search
from twentynine.bots.search import (
    Steps,
    finish,
)
from twentynine.game import Deal, Phase, Seat
from twentynine.game.actions import as_action
from twentynine.game.errors import N_
from twentynine.kernel.bridge import position_of, seating
from twentynine.kernel.weights import network_name, new_policy

# Right within about five points, which is as much as the chart can show.
_CHART_PLAY_OUTS = 128


class Step(TypedDict):
    chance: float | None
    """The declaring side's, from the true cards before the action. None if always annulled."""
    grade: Grade | None
    """None when the action was the only legal one."""
    winners: list[str] | None
    """In the card play, the actions that win the deal for the player with all hands open."""
    line: NotRequired[list[str]]
    """For an error, the better action and those that would follow it with the true cards."""
    network: NotRequired[str]
    """The one that judged it. A step that does not say was judged by FIRST_NETWORK."""
    move: NotRequired[int]
    """Its place in the deal. Steps that do not say were stored in order."""


def by_move(steps: Iterable[Step]) -> dict[int, Step]:
    return {step.get("move", place): step for place, step in enumerate(steps)}


def from_the_start(steps: Iterable[Step]) -> list[Step]:
    """In the deal's order, up to the first move that is not judged yet."""
    judged = by_move(steps)
    return [judged[move] for move in takewhile(judged.__contains__, count())]


def moves_to_judge(deal: Deal, judged: Container[int], reader: Seat | None) -> list[int]:
    """The reader's own come first."""
    left = [move for move in range(len(deal.actions)) if move not in judged]
    return sorted(left, key=lambda move: deal.history[move].seat is not reader)


def review_step(deal: Deal, index: int, standing: Standing = START) -> Step:
    """Judges action number `index` of a finished deal."""
    return finish(reviewing(deal, index, standing))


def reviewing(deal: Deal, index: int, standing: Standing = START) -> Steps[Step]:
    if deal.result is None:
        raise CoachError(N_("A deal can be reviewed only once it is over."))
    require_search(CoachError)
    before, action = deal.rewound(index), deal.actions[index]
    view = standing.view(before)
    chance = _declarers_chance(before, declarer_of(deal))
    yield
    step: Step = {"move": index, "chance": chance, "grade": None, "winners": None}
    step["network"] = network_name()
    if len(view.legal_actions) == 1:
        return step
    grade = step["grade"] = yield from judging(view, action)
    if grade["loss"]:
        step["line"] = line_after(before, as_action(grade["best"]))
    if view.phase is Phase.PLAY:
        step["winners"] = list(map(str, (yield from winning_actions(before))))
    return step


def review_steps(deal: Deal, standing: Standing = START) -> list[Step]:
    return [review_step(deal, index, standing) for index in range(len(deal.actions))]


def declarer_of(deal: Deal) -> Seat | None:
    table = deal.view(None)
    return table.soloist or table.bidder


def _declarers_chance(deal: Deal, declarer: Seat | None) -> float | None:
    side = seating(deal.rules, deal.dealer).index(declarer) % 2 if declarer else 0
    chance = new_policy().chance_to_win(position_of(deal), side, _CHART_PLAY_OUTS)
    # The kernel also gives a half when no play-out had a winner.
    return None if chance == 0.5 and _is_always_annulled(deal) else round(chance, 3)


def _is_always_annulled(deal: Deal) -> bool:
    policy = new_policy()
    for number in range(_CHART_PLAY_OUTS):
        policy.line(end := position_of(deal), number << 20)
        if end.gain:
            return False
    return True
