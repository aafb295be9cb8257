"""The numbers behind a review, one action at a time.

A step is plain JSON with no words in it, so it can be stored once and told in any language.
"""

import math
from typing import NotRequired, TypedDict

from twentynine.analysis.coach import CoachError, evaluation_of
from twentynine.analysis.jumps import without_jumps
from twentynine.analysis.line import line_after
from twentynine.analysis.reasons.finding import finding_reasons
from twentynine.analysis.reasons.telling import Reason
from twentynine.analysis.standing import START, Standing
from twentynine.analysis.worth import StakeByScore, stake_by_score, worth_for_grading
from twentynine.bots.basic import lapses
from twentynine.bots.levels import require_search
from twentynine.bots.search import (
    Evaluation,
    Gap,
    OpenHands,
    Steps,
    finish,
    is_declaring,
    is_exact_ending,
    naturally,
)
from twentynine.game import Action, Deal, Phase, Seat, View, Word
from twentynine.game.actions import as_action
from twentynine.game.errors import N_
from twentynine.game.outlook import stake_in
from twentynine.kernel.bridge import position_of, seating
from twentynine.kernel.solver import Solver
from twentynine.kernel.weights import network_name, new_policy

# A loss is reported only beyond this many standard errors. It is high because the best of
# several noisy options is being compared, thirty times a deal.
_SIGNIFICANT = 3.0
# A loss below this many game points is more likely the search's bias than a real mistake.
_SMALLEST_LOSS = 0.04
# A lapse or a jump must gain this much more, for each point of the stake. What it gains depends
# on how the others answer it, so the usual move is no error.
_UNUSUAL = 0.1
_LEAST_ROUNDS = 4
_WORLDS, _MOST_WORK = 96, 270_000
_CHART_PLAY_OUTS = 400


class Grade(TypedDict):
    """Judged on the player's own view. `best` is the action itself when `loss` is 0."""

    best: str
    loss: float
    chance: float
    best_chance: float
    reasons: NotRequired[list[Reason]]
    """For an error. Steps stored by release 0.1.0 have none."""


class Step(TypedDict):
    chance: float
    """The declaring side's chance of winning, from the true cards before the action."""
    grade: Grade | None
    """None when the action was the only legal one."""
    winners: list[str] | None
    """In the card play, the actions that win the deal for the player with all hands open."""
    line: NotRequired[list[str]]
    """For an error, the better action and those that would follow it with the true cards."""
    network: NotRequired[str]
    """The one that judged it. A step that does not say was judged by FIRST_NETWORK."""


def review_step(deal: Deal, index: int, standing: Standing = START) -> Step:
    """Judges action number `index` of a finished deal. It takes up to about half a second."""
    return finish(reviewing(deal, index, standing))


def reviewing(deal: Deal, index: int, standing: Standing = START) -> Steps[Step]:
    if deal.result is None:
        raise CoachError(N_("A deal can be reviewed only once it is over."))
    require_search(CoachError)
    before, action = deal.rewound(index), deal.actions[index]
    view = standing.view(before)
    chance = round(_declarers_chance(before, declarer_of(deal)), 3)
    yield
    step: Step = {"chance": chance, "grade": None, "winners": None, "network": network_name()}
    if len(view.legal_actions) == 1:
        return step
    grade = step["grade"] = yield from judging(view, action)
    if grade["loss"]:
        step["line"] = line_after(before, as_action(grade["best"]))
    if view.phase is Phase.PLAY:
        step["winners"] = yield from _winners(before, view)
    return step


def review_steps(deal: Deal, standing: Standing = START) -> list[Step]:
    return [review_step(deal, index, standing) for index in range(len(deal.actions))]


def declarer_of(deal: Deal) -> Seat | None:
    table = deal.view(None)
    return table.soloist or table.bidder


def _declarers_chance(deal: Deal, declarer: Seat | None) -> float:
    side = seating(deal.rules, deal.dealer).index(declarer) % 2 if declarer else 0
    return new_policy().chance_to_win(position_of(deal), side, _CHART_PLAY_OUTS)


def _winners(deal: Deal, view: View) -> Steps[list[str]]:
    solver, declaring, winners = Solver(), is_declaring(view), []
    for action in view.legal_actions:
        yield
        if solver.reaches(position_of(deal.apply(action)), 0) == declaring:
            winners.append(str(action))
    return winners


def judging(view: View, action: Action) -> Steps[Grade]:
    evaluation = evaluation_of(view, worth_for_grading(view), _WORLDS)
    if by_score := stake_by_score(view, evaluation.worth):
        grade = yield from _by_the_score(by_score, action, evaluation)
    else:
        grade = yield from _measuring(view, action, evaluation)
    if grade["loss"]:
        best = as_action(grade["best"])
        grade["reasons"] = yield from finding_reasons(view, best, action, evaluation)
    return grade


def _by_the_score(call: StakeByScore, action: Action, evaluation: Evaluation) -> Steps[Grade]:
    for _ in range(_LEAST_ROUNDS):
        yield from evaluation.playing_round([action])
    chance = round(evaluation.chance(action), 3)
    if action == call.right or not call.matters:
        return {"best": str(action), "loss": 0.0, "chance": chance, "best_chance": chance}
    loss = round(max(_SMALLEST_LOSS, call.cost(chance)), 3)
    return {"best": str(call.right), "loss": loss, "chance": chance, "best_chance": chance}


def _measuring(view: View, action: Action, evaluation: Evaluation) -> Steps[Grade]:
    played = evaluation.option_for(action)
    rivals = [option for option in evaluation.instinct if option != played]
    if action is Word.PAIR:
        rivals = []  # it cannot hurt
    jumps = set(view.legal_actions).difference(without_jumps(view))
    handicaps = dict.fromkeys([*lapses(view), *jumps], _UNUSUAL * stake_in(view))
    best, gap = yield from _best_rival(evaluation, played, rivals, handicaps)
    least = max(_SMALLEST_LOSS, _SIGNIFICANT * gap.error, handicaps.get(best, 0.0))
    loss = gap.size if gap.size > least else 0.0
    chance, best_chance = evaluation.chance(played), evaluation.chance(best)

    if rivals and is_exact_ending(view):
        open_hands = OpenHands(view, evaluation)
        if (yield from open_hands.always_wins(played)):
            loss = 0.0
        elif (yield from open_hands.always_loses(played)):
            sure = []
            for rival in rivals:
                if (yield from open_hands.always_wins(rival)):
                    sure.append(rival)
            if sure:
                best = max(
                    sure, key=lambda rival: (rival not in handicaps, evaluation.value(rival))
                )
                loss = max(loss, 2.0 * stake_in(view))
                chance, best_chance = 0.0, 1.0
    return {
        "best": str(naturally(view, evaluation, [best]) if loss else action),
        "loss": round(loss, 3),
        "chance": round(chance, 3),
        "best_chance": round(best_chance if loss else chance, 3),
    }


def _best_rival(
    evaluation: Evaluation, played: Action, rivals: list[Action], handicaps: dict[Action, float]
) -> Steps[tuple[Action, Gap]]:
    """Plays rounds until no rival can be clearly better, or the work is spent."""
    best, gap = played, Gap(0.0, math.inf)
    yield from evaluation.playing_round([played, *rivals])
    while rivals:
        for _ in range(_LEAST_ROUNDS):
            yield from evaluation.playing_round([played, *rivals])
        gaps = {rival: evaluation.gap(rival, played) for rival in rivals}
        merits = {rival: gaps[rival].size - handicaps.get(rival, 0.0) for rival in rivals}
        best = max(merits, key=merits.__getitem__)
        gap, bar = gaps[best], max(_SMALLEST_LOSS, merits[best])
        rivals = [r for r in rivals if merits[r] + 2 * gaps[r].error >= bar]
        is_clear = rivals == [best] and gap.size > 4 * _SIGNIFICANT * gap.error
        if is_clear or evaluation.work >= _MOST_WORK:
            break
    return best, gap
