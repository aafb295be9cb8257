"""How one player bid and played over a match, from the reviews of its deals."""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from twentynine.analysis.reasons.themes import describe_theme
from twentynine.analysis.report import decisions_of
from twentynine.analysis.review import by_move
from twentynine.analysis.types import Verdict
from twentynine.features.review.page import Review
from twentynine.features.review.replies import CommonTheme, CostlyDeal, Decisions, Performance
from twentynine.game import Deal, Match, Phase, Word
from twentynine.tables.lineups import Part
from twentynine.words.language import Language
from twentynine.words.named import named

_MOST_DEALS = 3


class _Decision(NamedTuple):
    move: int
    in_play: bool
    loss: float
    theme: str | None
    verdict: Verdict
    title: str
    what: str


def performance(
    match: Match, parts: Mapping[int, Part], reviews: Mapping[int, Review], language: Language
) -> Performance:
    """`parts` and `reviews` are by the deal's number. A deal may have no review yet."""
    judged = {
        number: _decisions(match.deals[number - 1], reviews[number].steps, part, language)
        for number, part in parts.items()
        if number in reviews
        and reviews[number].judged.keys() >= set(part.moves(match.deals[number - 1]))
    }
    decisions = [decision for each in judged.values() for decision in each]
    costly = [deal for number, each in judged.items() if (deal := _costly(number, each))]
    contracts = [_made(match.deals[number - 1], part) for number, part in parts.items()]
    return {
        "deals": [
            {
                "deal": number,
                "seat": part.seat,
                "status": _status(reviews.get(number)),
                "is_counted": number in judged,
            }
            for number, part in parts.items()
        ],
        "contracts": len(contracts) - contracts.count(None),
        "made": contracts.count(True),
        "bidding": _counted([each for each in decisions if not each.in_play]),
        "play": _counted([each for each in decisions if each.in_play]),
        "theme": _commonest_theme(decisions, language),
        "costliest": sorted(costly, key=lambda deal: -deal["loss"])[:_MOST_DEALS],
    }


def _made(deal: Deal, part: Part) -> bool | None:
    """None if the player had no contract of their own."""
    if not deal.result or deal.result.annulled or not part.has_contract(deal):
        return None
    return part.seat.side.of(deal.result.game_points) > 0


def _status(review: Review | None) -> Literal["waiting", "working", "done"]:
    status = review.status if review else "failed"
    return "waiting" if status == "failed" else status


# A page asks again and again while the later deals are being judged.
@lru_cache(maxsize=512)
def _decisions(deal: Deal, steps: str, part: Part, language: Language) -> Sequence[_Decision]:
    judged, decisions = by_move(json.loads(steps)), []
    for number, phase, move in decisions_of(
        part.seat, deal, judged, named(language, (None,) * 4, part.seat)
    ):
        if number in part.by_others or not (grade := move["grade"]):
            continue
        # Hardly anybody weighs a double or a single hand, so declining one earns no credit.
        if move["action"] == Word.PASS and phase is not Phase.AUCTION and not grade["loss"]:
            continue
        theme = grade["themes"][0] if grade["themes"] else None
        told = grade["verdict"], grade["title"], move["sentences"][0]
        decisions.append(_Decision(number, phase is Phase.PLAY, grade["loss"], theme, *told))
    return decisions


def _counted(decisions: Sequence[_Decision]) -> Decisions:
    losses = [each.loss for each in decisions if each.loss]
    return {"count": len(decisions), "errors": len(losses), "loss": round(sum(losses), 3)}


def _costly(number: int, decisions: Sequence[_Decision]) -> CostlyDeal | None:
    counted = _counted(decisions)
    if not counted["errors"]:
        return None
    worst = max(decisions, key=lambda each: each.loss)
    return {
        "deal": number,
        "errors": counted["errors"],
        "loss": counted["loss"],
        "move": worst.move,
        "verdict": worst.verdict,
        "title": worst.title,
        "what": worst.what,
    }


def _commonest_theme(decisions: Sequence[_Decision], language: Language) -> CommonTheme | None:
    """Each error counts for its main theme. Of two as common, the costlier."""
    losses = defaultdict(list)
    for each in decisions:
        if each.loss and each.theme:
            losses[each.theme].append(each.loss)
    if not losses:
        return None
    code = max(losses, key=lambda code: (len(losses[code]), sum(losses[code])))
    return {**describe_theme(code, language), "errors": len(losses[code])}
