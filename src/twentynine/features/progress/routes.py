"""The routes of a player's progress."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypedDict

from twentynine import records
from twentynine.analysis.report import decisions_of
from twentynine.analysis.standing import standings
from twentynine.analysis.types import Verdict
from twentynine.features.host import Host
from twentynine.features.progress.accuracy import Progress, progress
from twentynine.features.review.page import Review, deal_digest
from twentynine.features.review.source import at_table
from twentynine.features.statistics.totals import History
from twentynine.game import Match, Seat
from twentynine.protocol.errors import not_found
from twentynine.protocol.routes import Call, route
from twentynine.tables.lineups import Part
from twentynine.words.language import ENGLISH

# A request does so little that a tap never waits for it, and work stops when the page stops asking.
_MOST_REPLAYS = 2
_MOST_MOVES = 4
_DEALS_ON_PAGE = 40
_PAGES = range(5)


@dataclass
class DealToJudge:
    code: str
    match: int
    digest: str


class JudgedMove(TypedDict):
    seat: Seat
    action: str
    verdict: Verdict | None
    """Only for the caller's own decisions."""


class Judging(TypedDict):
    left: int
    """The caller's moves that were not judged yet."""
    wait: float
    """The seconds before asking again."""
    record: str | None
    """Once none are left, the deal alone, and its `moves`."""
    moves: Sequence[JudgedMove]


@route("GET", "/progress", needs_secret=True)
async def own_progress(host: Host, call: Call) -> Progress:
    page = call.number("page", _PAGES) or 0
    results, uncounted = await host.results.find(_MOST_REPLAYS)
    latest = History.of(results).deals[: -page * _DEALS_ON_PAGE or None]
    deals, has_older = latest[-_DEALS_ON_PAGE:], len(latest) > _DEALS_ON_PAGE and page + 1 in _PAGES
    steps = await host.reviews.steps_of(deal["digest"] for deal in deals)
    return await host.compute(progress, results, deals, steps, uncounted, has_older=has_older)


@route("POST", "/progress", form=DealToJudge, needs_secret=True)
async def judge(host: Host, call: Call, form: DealToJudge) -> Judging:
    match, table, parts = await at_table(host, form.code, form.match)
    number = await host.compute(_number_of, form.digest, match, parts)
    review = (await host.reviews.begun(match, [number])).get(number)
    judged = review.judged if review else {}
    left = [move for move in parts[number].moves(match.deals[number - 1]) if move not in judged]
    if left:
        wait = await host.reviews.judge_if_idle(match, number, table, left[:_MOST_MOVES])
        return {"left": len(left), "wait": wait, "record": None, "moves": []}
    return await host.compute(_finished, match, number, parts[number], review)


def _number_of(digest: str, match: Match, parts: Mapping[int, Part]) -> int:
    """Among the deals that the caller played. Raises RefusalError."""
    for number in reversed(list(parts)):
        if deal_digest(match.deals[number - 1]) == digest:
            return number
    raise not_found()


def _finished(match: Match, number: int, part: Part, review: Review | None) -> Judging:
    deal, headers = match.deals[number - 1], standings(match)[number - 1].headers
    verdicts = {
        place: move["grade"]["verdict"]
        for place, _, move in decisions_of(
            part.seat, deal, review.judged if review else {}, ENGLISH
        )
        if move["grade"] and place not in part.by_others
    }
    return {
        "left": 0,
        "wait": 0.0,
        "record": records.dumps(Match(match.rules, [deal], headers=headers)),
        "moves": [
            {"seat": seat, "action": str(action), "verdict": verdicts.get(place)}
            for place, (seat, action) in enumerate(deal.history)
        ],
    }
