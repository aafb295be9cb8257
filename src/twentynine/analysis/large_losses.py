"""Whether a large loss is still there when others than the network play the deal out."""

from twentynine.analysis.trials import SolvedEndings, Trial
from twentynine.bots.search import Evaluation, Steps
from twentynine.game import Action, View

# A loss stands if this share of it is found again. Club players make less of any advantage.
_SHARE, _CLUB_SHARE = 0.5, 0.25
# In standard errors: a lead over that share which ends a check early, and a shortfall which does.
_ENOUGH, _TOO_LITTLE = 1.0, 2.0
_MOST_ROUNDS = 4
_DEALS_A_ROUND = 48


def contradicting(
    view: View, best: Action, played: Action, loss: float, evaluation: Evaluation
) -> Steps[Evaluation | Trial | None]:
    """The play-outs in which `best` gains far less than `loss`, if there are any."""
    trial = SolvedEndings(view, evaluation, _DEALS_A_ROUND)
    if not (yield from _gaining(trial, best, played, _SHARE * loss)):
        return trial
    club = evaluation.among_club_players(opponents_too=True)
    return None if (yield from _gaining(club, best, played, _CLUB_SHARE * loss)) else club


def _gaining(
    play_outs: Evaluation | Trial, best: Action, played: Action, bar: float
) -> Steps[bool]:
    for rounds in range(1, _MOST_ROUNDS + 1):
        yield from play_outs.playing_round([best, played])
        size, error = play_outs.gap(best, played)
        lead = size - bar
        if lead > _ENOUGH * error or (rounds > 1 and lead < -_TOO_LITTLE * error):
            break
    return lead > 0
