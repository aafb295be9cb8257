"""Whether a move was an error, and what it lost, on what its seat could see.

Most moves are plainly sound, so a rough search comes first. Only the rivals that it leaves in
doubt go on to a full one, in fresh deals. A large loss in the play is then tried again with other
players than the network.
"""

import math
from typing import NotRequired, TypedDict

from twentynine.analysis.coach import evaluation_of
from twentynine.analysis.jumps import without_jumps
from twentynine.analysis.large_losses import contradicting
from twentynine.analysis.reasons.finding import finding_reasons
from twentynine.analysis.reasons.telling import Reason
from twentynine.analysis.trials import Trial
from twentynine.analysis.worth import StakeByScore, stake_by_score, worth_for_grading
from twentynine.bots.basic import lapses
from twentynine.bots.search import (
    Evaluation,
    Gap,
    OpenHands,
    Steps,
    is_declaring,
    is_exact_ending,
    naturally,
)
from twentynine.game import Action, Phase, View, Word
from twentynine.game.actions import as_action
from twentynine.game.outlook import is_settled, stake_in
from twentynine.kernel.solver import Solver

# A loss is reported only beyond this many standard errors.
_SIGNIFICANT = 2.5
# A loss below this many game points is more likely the search's bias than a real mistake.
_SMALLEST_LOSS = 0.04
# The rest are game points for each point of the stake.
MISTAKE = 0.2
"""From this size, a loss is called a mistake."""
# A lapse or a jump must gain this much more. What it gains depends on how the others answer it, so
# the usual move is no error.
_UNUSUAL = 0.1
# A rival is followed up only while it may gain this much, by so many standard errors.
_WORTH_FINDING, _DOUBT = 0.1, 2.0
# An error is measured until its standard error is this, or this share of the loss.
_PRECISE, _PRECISE_SHARE = 0.04, 0.15
# What the network's preference says of a gap: its size for each factor of e, and its error.
_GAIN_PER_NAT = 0.025
_INSTINCT_ERROR, _INSTINCT_ERROR_PER_TRICK = 0.08, 0.02

# A few play-outs may by luck have missed two deals that the choice decides.
_UNSEEN = 4.0

_ROUGH_WORLDS, _ROUGH_WALK, _ROUGH_ROUNDS = 32, (32, 4), 6
_WORLDS, _MOST_WORK, _MOST_RIVALS = 48, 100_000, 3


class Grade(TypedDict):
    """Judged on the player's own view. `best` is the action itself when `loss` is 0."""

    best: str
    loss: float
    chance: float | None
    """None if the deal was always annulled after the action."""
    best_chance: float | None
    reasons: NotRequired[list[Reason]]
    """For an error. Steps stored by release 0.1.0 have none."""


def judging(view: View, action: Action, *, large: float = MISTAKE) -> Steps[Grade]:
    """A loss of `large` for each point of the stake must also hold with other players."""
    worth = worth_for_grading(view)
    evaluation = evaluation_of(view, worth, _ROUGH_WORLDS, _ROUGH_WALK)
    if by_score := stake_by_score(view, worth):
        grade = yield from _by_the_score(by_score, action, evaluation)
    else:
        if suspects := (yield from _suspects(view, action, evaluation)):
            evaluation = evaluation_of(view, worth, _WORLDS)
        grade = yield from _measuring(view, action, suspects, evaluation)
        if proved := (yield from _proving(view, action, grade, evaluation)):
            grade = proved
        # Before the play, the deals lead to too many endings for an error in one to count.
        elif view.phase is Phase.PLAY and grade["loss"] >= large * stake_in(view):
            grade = yield from _confirming(view, action, grade, evaluation)
    if grade["loss"]:
        best = as_action(grade["best"])
        grade["reasons"] = yield from finding_reasons(view, best, action, evaluation)
    return grade


def _by_the_score(call: StakeByScore, action: Action, evaluation: Evaluation) -> Steps[Grade]:
    for _ in range(_ROUGH_ROUNDS):
        yield from evaluation.playing_round([action])
    chance = _chance(evaluation, action)
    if action == call.right or not call.matters:
        return _grade(action, 0.0, chance, chance)
    cost = call.cost(evaluation.chance(action))
    return _grade(call.right, max(_SMALLEST_LOSS, cost), chance, chance)


def _suspects(view: View, action: Action, rough: Evaluation) -> Steps[list[Action]]:
    """The few options that may be clearly better, the likeliest first."""
    played, handicaps = rough.option_for(action), _handicaps(view)
    rivals = [] if is_settled(view) else _rivals(action, rough)
    hopes: dict[Action, float] = {}
    for _ in range(_ROUGH_ROUNDS):
        yield from rough.playing_round([played, *rivals])
        gaps = {rival: _believed_gap(view, rival, played, rough) for rival in rivals}
        hopes = {r: gap.size - handicaps.get(r, 0.0) for r, gap in gaps.items()}
        bar = max([_WORTH_FINDING * stake_in(view), *hopes.values()])
        rivals = [r for r in rivals if hopes[r] + _DOUBT * gaps[r].error >= bar]
        # One rival that leads will be searched again, whatever more rounds would show.
        if not rivals or (len(rivals) == 1 and hopes[rivals[0]] >= bar):
            break
    return sorted(rivals, key=lambda rival: -hopes[rival])[:_MOST_RIVALS]


def _believed_gap(view: View, rival: Action, played: Action, rough: Evaluation) -> Gap:
    """The play-outs' gap and the network's, each weighted by its precision."""
    seen, instinct = rough.gap(rival, played), rough.instinct
    unseen = _UNSEEN * stake_in(view) / rough.samples(rival)
    seen = Gap(seen.size, math.sqrt(seen.error**2 + unseen**2))
    # The network does not know the score, or what a call that changes the stake is worth.
    if played not in instinct or (view.phase is not Phase.PLAY and not _is_plain(view)):
        return seen
    guess = _GAIN_PER_NAT * math.log((instinct[rival] + 1e-9) / (instinct[played] + 1e-9))
    doubt = _INSTINCT_ERROR + _INSTINCT_ERROR_PER_TRICK * len(view.tricks) + max(0.0, guess)
    trust = 1 / (1 + (seen.error / (doubt * stake_in(view))) ** 2)
    size = trust * seen.size + (1 - trust) * guess * stake_in(view)
    return Gap(size, seen.error * math.sqrt(trust))


def _is_plain(view: View) -> bool:
    """Whether a decision before the play is one that the network was trained on."""
    rules = view.rules
    is_level = not rules.match_deals and rules.match_points - max(map(abs, view.score)) > 2
    return is_level and not rules.double_from and view.phase is not Phase.SINGLE


def _measuring(
    view: View, action: Action, suspects: list[Action], evaluation: Evaluation
) -> Steps[Grade]:
    played, handicaps = evaluation.option_for(action), _handicaps(view)
    best, gap = yield from _best_rival(evaluation, played, suspects, handicaps, stake_in(view))
    least = max(_SMALLEST_LOSS, _SIGNIFICANT * gap.error, handicaps.get(best, 0.0))
    chance = _chance(evaluation, played)
    if gap.size <= least:
        return _grade(action, 0.0, chance, chance)
    return _grade(naturally(view, evaluation, [best]), gap.size, chance, _chance(evaluation, best))


def _proving(
    view: View, action: Action, grade: Grade, evaluation: Evaluation
) -> Steps[Grade | None]:
    """The grade, if the solver shows that the move wins for certain or throws a sure win away."""
    if not is_exact_ending(view) or is_settled(view):
        return None
    if sure := (yield from _sure_wins_thrown_away(view, action, evaluation)):
        odd, found = _handicaps(view), evaluation.option_for(as_action(grade["best"]))
        best = max(sure, key=lambda rival: (rival not in odd, rival == found))
        loss = max(grade["loss"], 2 * stake_in(view))
        return _grade(naturally(view, evaluation, [best]), loss, 0, 1)
    played = evaluation.option_for(action)
    if grade["loss"] and (yield from OpenHands(view, evaluation).always_wins(played)):
        return _grade(action, 0.0, grade["chance"], grade["chance"])
    return None


def _confirming(view: View, action: Action, grade: Grade, evaluation: Evaluation) -> Steps[Grade]:
    advised = as_action(grade["best"])
    best, played = evaluation.option_for(advised), evaluation.option_for(action)
    other = yield from contradicting(view, best, played, grade["loss"], evaluation)
    if other is None:
        return grade
    gap, chance = other.gap(best, played), _chance(other, played)
    if gap.size <= max(_SMALLEST_LOSS, gap.error, _handicaps(view).get(best, 0.0)):
        return _grade(action, 0.0, chance, chance)
    return _grade(advised, gap.size, chance, _chance(other, best))


def _best_rival(
    evaluation: Evaluation,
    played: Action,
    rivals: list[Action],
    handicaps: dict[Action, float],
    stake: int,
) -> Steps[tuple[Action, Gap]]:
    """Plays rounds until no rival can be clearly better, one plainly is, or the work is spent."""
    best, gap = played, Gap(0.0, math.inf)
    while rivals:
        for _ in range(2):
            yield from evaluation.playing_round([played, *rivals])
        gaps = {rival: evaluation.gap(rival, played) for rival in rivals}
        merits = {rival: gaps[rival].size - handicaps.get(rival, 0.0) for rival in rivals}
        best = max(merits, key=merits.__getitem__)
        gap, bar = gaps[best], max(_WORTH_FINDING * stake, merits[best])
        rivals = [r for r in rivals if merits[r] + _DOUBT * gaps[r].error >= bar]
        is_precise = gap.error < max(_PRECISE * stake, _PRECISE_SHARE * gap.size)
        is_plain = is_precise and merits[best] > (_SIGNIFICANT + 1) * gap.error
        if is_plain or evaluation.work >= _MOST_WORK:
            break
    return best, gap


def _sure_wins_thrown_away(
    view: View, action: Action, evaluation: Evaluation
) -> Steps[list[Action]]:
    """The rivals that win in every possible deal, if the move loses in all of them."""
    played, solver, sure = evaluation.option_for(action), Solver(), []

    def wins_in_one(option: Action) -> bool:
        return bool(solver.reaches(evaluation.position(0, option), 0) == is_declaring(view))

    if wins_in_one(played):
        return []
    rivals, open_hands = (
        [*filter(wins_in_one, _rivals(action, evaluation))],
        OpenHands(view, evaluation),
    )
    if rivals and (yield from open_hands.always_loses(played)):
        for rival in rivals:
            if (yield from open_hands.always_wins(rival)):
                sure.append(rival)
    return sure


def _rivals(action: Action, evaluation: Evaluation) -> list[Action]:
    if action is Word.PAIR:
        return []  # it cannot hurt
    return [option for option in evaluation.instinct if option != evaluation.option_for(action)]


def _handicaps(view: View) -> dict[Action, float]:
    jumps = set(view.legal_actions).difference(without_jumps(view))
    return dict.fromkeys([*lapses(view), *jumps], _UNUSUAL * stake_in(view))


def _chance(play_outs: Evaluation | Trial, option: Action) -> float | None:
    return None if play_outs.is_always_annulled(option) else play_outs.chance(option)


def _grade(best: Action, loss: float, chance: float | None, best_chance: float | None) -> Grade:
    return {
        "best": str(best),
        "loss": round(float(loss), 3),
        "chance": None if chance is None else round(float(chance), 3),
        "best_chance": None if best_chance is None else round(float(best_chance), 3),
    }
