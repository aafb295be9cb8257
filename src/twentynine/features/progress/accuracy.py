"""A player's latest deals on one host, as far as their own decisions in them are judged."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from twentynine.analysis.reasons.telling import themes_of
from twentynine.analysis.review import Step
from twentynine.features.statistics.results import DealResult, ListedResult


class OwnError(TypedDict):
    theme: str | None
    loss: float


class JudgedDeal(TypedDict):
    at: float
    decisions: int
    errors: Sequence[OwnError]


class WaitingDeal(TypedDict):
    code: str
    match: int
    digest: str


class Progress(TypedDict):
    uncounted: int
    """Matches that are not looked at yet. Ask again for more of them."""
    deals: Sequence[JudgedDeal]
    """Oldest first."""
    waiting: Sequence[WaitingDeal]
    """Newest first."""
    has_older: bool


def progress(
    results: Sequence[ListedResult],
    deals: Sequence[DealResult],
    reviews: Mapping[str, Mapping[int, Step]],
    uncounted: int,
    *,
    has_older: bool,
) -> Progress:
    """`deals` are some of those in `results`, oldest first."""

    def is_judged(deal: DealResult) -> bool:
        return reviews.get(deal["digest"], {}).keys() >= set(deal["moves"])

    waiting = [deal["digest"] for deal in deals if not is_judged(deal)]
    matches = {deal["digest"]: match for match in results for deal in match["deals"]}
    judged = (_judged(deal, reviews.get(deal["digest"], {})) for deal in deals if is_judged(deal))
    return {
        "uncounted": uncounted,
        "deals": [deal for deal in judged if deal["decisions"]],
        "waiting": [
            {"code": matches[digest]["code"], "match": matches[digest]["match"], "digest": digest}
            for digest in reversed(waiting)
        ],
        "has_older": has_older,
    }


def _judged(deal: DealResult, steps: Mapping[int, Step]) -> JudgedDeal:
    grades = [
        grade
        for place in deal["moves"]
        if (grade := steps[place]["grade"])
        and (grade["loss"] or place not in deal.get("declined", ()))
    ]
    return {
        "at": deal["at"],
        "decisions": len(grades),
        "errors": [
            {"theme": next(iter(themes_of(grade.get("reasons", []))), None), "loss": grade["loss"]}
            for grade in grades
            if grade["loss"]
        ],
    }
