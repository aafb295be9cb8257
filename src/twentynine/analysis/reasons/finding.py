"""The reasons why one choice is better than another. They start from a view, so cannot peek."""

import math
from collections.abc import Iterable

from twentynine.analysis.coach import coach
from twentynine.analysis.reasons import asking
from twentynine.analysis.reasons.bids import about_bidding
from twentynine.analysis.reasons.comparison import Comparison, Finding
from twentynine.analysis.reasons.contracts import (
    about_calling,
    about_playing_alone,
    about_the_stake,
)
from twentynine.analysis.reasons.plans import about_the_plan
from twentynine.analysis.reasons.telling import Reason
from twentynine.analysis.reasons.tricks import about_one_card, about_the_trick
from twentynine.bots.search import Evaluation, Steps, finish
from twentynine.game import Action, Card, Phase, TrumpCall, View, Word

# A second finding is told only if it accounts for this share of what the first does.
_WORTH_ADDING = 0.5
_BARE_DISCOUNT = 0.4


def reasons_for(view: View, better: Action, other: Action | None) -> list[Reason]:
    return finish(finding_reasons(view, better, other))


def finding_reasons(
    view: View,
    better: Action,
    other: Action | None,
    evaluation: Evaluation | None = None,
    deadline: float = math.inf,
) -> Steps[list[Reason]]:
    """It takes `better` on trust. An `evaluation` of this view saves making the possible deals."""
    both = Comparison(view, better, other)
    yield from both.playing(evaluation or coach().evaluation(view), deadline)
    return _chosen(findings(both))


def proved_reasons(view: View, better: Action, other: Action | None) -> list[Reason]:
    """Only what needs no search."""
    return _chosen(findings(Comparison(view, better, other)))


def findings(both: Comparison) -> list[Iterable[Finding]]:
    """Groups of findings. Those in one group would repeat each other."""
    better, other, phase = both.better, both.other, both.view.phase
    if isinstance(better, Card) and isinstance(other, Card):
        return [about_the_trick(both, better, other), about_the_plan(both, better, other)]
    if isinstance(better, Card) and other is Word.REVEAL:
        return [asking.against_asking_now(both, better), asking.against_asking_later(both)]
    if better is Word.REVEAL:
        return [asking.for_asking_now(both), asking.for_asking_later(both)]
    reasons: Iterable[Reason]
    if isinstance(better, Card):
        reasons = about_one_card(both.facts, better)
    elif isinstance(better, TrumpCall):
        reasons = about_calling(both, better, other if isinstance(other, TrumpCall) else None)
    elif better is Word.PAIR:
        reasons = asking.for_the_pair(both.view)
    elif phase is Phase.AUCTION:
        reasons = about_bidding(both)
    else:
        reasons = about_the_stake(both) if phase is Phase.STAKE else about_playing_alone(both)
    return [[Finding(1.0, list(reasons))]]


def _chosen(groups: list[Iterable[Finding]]) -> list[Reason]:
    """The weightiest finding of each group, with the trick on the table first."""
    best = [max(group, key=_weight, default=Finding(0.0, [])) for group in groups]
    most = max(map(_weight, best))
    return [
        reason
        for finding in best
        if _weight(finding) >= max(0.0, most if finding.is_bare else _WORTH_ADDING * most)
        for reason in finding.reasons
    ]


def _weight(finding: Finding) -> float:
    return finding.weight * (_BARE_DISCOUNT if finding.is_bare else 1)
