"""Whether a move in a player's own deal is clearly wrong, whoever plays the deal out."""

from twentynine.analysis.coach import evaluation_of
from twentynine.analysis.grading import Grade, judging
from twentynine.analysis.large_losses import contradicting
from twentynine.analysis.worth import stake_by_score, worth_for_grading
from twentynine.bots.steps import Steps
from twentynine.game import Action, Phase, View
from twentynine.game.actions import as_action
from twentynine.game.outlook import stake_in

# A mistake may have several good answers. One that loses less than this for each point of the
# stake counts as right.
_SMALL_LOSS = 0.1
_WORLDS = 96


def grade_if_wrong(view: View, action: Action) -> Steps[Grade | None]:
    least, worth = _SMALL_LOSS * stake_in(view), worth_for_grading(view)
    grade = yield from judging(view, action, large=_SMALL_LOSS)
    if grade["loss"] < least:
        return None
    # Judging has tried a card with other players already, and the score needs no play-outs.
    if view.phase is Phase.PLAY or stake_by_score(view, worth):
        return grade
    best, evaluation = as_action(grade["best"]), evaluation_of(view, worth, _WORLDS)
    yield from evaluation.playing_round([best, action])
    # Half of the loss named here must be found again, which is the least that counts.
    doubt = yield from contradicting(view, best, action, 2 * least, evaluation)
    return grade if doubt is None else None
