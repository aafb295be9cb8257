"""The reasons why one choice is better than another. They start from a view, so cannot peek."""

import math
from collections.abc import Iterable, Iterator

from twentynine.analysis.coach import coach
from twentynine.analysis.reasons import asking, counting, points
from twentynine.analysis.reasons.bids import about_bidding
from twentynine.analysis.reasons.comparison import CLEAR, LIKELY, Comparison, Finding
from twentynine.analysis.reasons.contracts import (
    about_calling,
    about_playing_alone,
    about_the_stake,
)
from twentynine.analysis.reasons.following import about_following
from twentynine.analysis.reasons.leading import about_leading
from twentynine.analysis.reasons.plans import about_the_plan
from twentynine.analysis.reasons.telling import Reason, reason, themes_of
from twentynine.bots.search import Evaluation, Steps, finish
from twentynine.game import Action, Bid, Card, Phase, TrumpCall, View, Word

_MOST_SENTENCES = 3
# From this many finished tricks, a player counts what each side needs before anything else.
_COUNTING_FROM = 4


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
    return told_from(both)


def proved_reasons(view: View, better: Action, other: Action | None) -> list[Reason]:
    """Only what needs no search."""
    return told_from(Comparison(view, better, other))


def told_from(both: Comparison) -> list[Reason]:
    """The weightiest finding, and what else there is room for."""
    best = _weightiest(findings(both))
    if not best:
        return []
    told, view = list(best.reasons), both.view
    if isinstance(both.better, Card) and (cost := _cost_now(both, both.better)):
        told = _followed_by(told, cost)
    is_counting = len(view.tricks) >= _COUNTING_FROM and both.better is not Word.PAIR
    if is_counting and len(told) < _MOST_SENTENCES and "counts-points" not in themes_of(told[:1]):
        told = [*filter(None, [points.nearest_need(view)]), *told]
    return told


def as_close(told: list[Reason], better: Action, other: Action) -> list[Reason]:
    """The reasons for a choice that gains next to nothing."""
    bids = [each.points for each in (better, other) if isinstance(each, Bid)]
    if told[-1]["kind"] == "strong-hand":
        return told
    if len(bids) == 1:
        return [told[0], reason("borderline", bid=bids[0])]
    return _followed_by(told, reason("close"))


def _followed_by(told: list[Reason], last: Reason) -> list[Reason]:
    """To make room, what a side needs gives way first, and then a second count."""
    if len(told) >= _MOST_SENTENCES:
        is_need = told[0]["kind"] in ("needs", "they-need")
        told = told[1:] if is_need else [told[0], told[-1]]
    return [*told, last]


def findings(both: Comparison) -> Iterator[Finding]:
    better, other, phase = both.better, both.other, both.view.phase
    if isinstance(better, Card) and isinstance(other, Card):
        about_the_trick = about_following if both.facts.trick else about_leading
        now = list(about_the_trick(both, better, other))
        yield from now
        yield from points.deciding_trick(both, _weightiest(now))
        yield from about_the_plan(both, better, other)
        yield from points.deciding_card(both, better)
    elif isinstance(better, Card):
        if other is Word.REVEAL:
            yield from asking.against_asking(both)
        elif equals := counting.equal_cards(both.facts, better):
            yield Finding(1.0, [equals])
    elif better is Word.REVEAL:
        yield from asking.for_asking(both) if isinstance(other, Card) else ()
    else:
        reasons: Iterable[Reason]
        if isinstance(better, TrumpCall):
            reasons = about_calling(both, better, other if isinstance(other, TrumpCall) else None)
        elif better is Word.PAIR:
            reasons = asking.for_the_pair(both.view)
        elif phase is Phase.AUCTION:
            reasons = about_bidding(both)
        else:
            reasons = about_the_stake(both) if phase is Phase.STAKE else about_playing_alone(both)
        if told := list(reasons):
            yield Finding(1.0, told)


def _weightiest(found: Iterable[Finding]) -> Finding | None:
    return max(found, key=lambda finding: finding.weight, default=None)


def _cost_now(both: Comparison, card: Card) -> Reason | None:
    """Owns up to what a player would hold against the advice."""
    facts, other = both.facts, both.other
    if not facts.trick or not isinstance(other, Card) or both.view.soloist:
        return None
    if facts.winning(card)[0].side is both.seat.side:
        return None
    if facts.takes_the_lead(other) and both.rise(both.we_win) <= -2 * CLEAR:
        return reason("worth-the-trick")
    if card.points > other.points and both.after(both.they_win) >= LIKELY:
        return reason("worth-the-points", card=card)
    return None
