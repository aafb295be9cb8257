"""A review as its page is given it."""

import hashlib
import json
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from twentynine import records
from twentynine.analysis.report import decisions_of, report_on
from twentynine.analysis.review import Step, by_move, from_the_start
from twentynine.analysis.standing import HEADER, Standing, standings
from twentynine.analysis.types import Decision
from twentynine.features.review import replies
from twentynine.features.review.replies import FinishedDeal, ReviewStatus
from twentynine.game import Deal, Match, Seat
from twentynine.game.errors import N_
from twentynine.kernel.weights import network_name
from twentynine.protocol.errors import RefusalError
from twentynine.protocol.text import LONGEST_NAME
from twentynine.tables.lineups import name_headers, names_from
from twentynine.words.language import Language
from twentynine.words.named import named
from twentynine.words.narration import result_line

READER = "Reader"
"""The header for the seat whose decisions are judged first."""
_NAME_KEY = re.compile(r"Player-[NESW](-[0-9]{1,4})?")


class Review(NamedTuple):
    """A deal of a record, and how far the coach has got. `steps` is a JSON list, in any order."""

    record: str
    deal: int
    steps: str
    done: int
    total: int
    is_queued: bool

    @property
    def status(self) -> ReviewStatus:
        if self.done == self.total:
            return "done"
        return "working" if self.is_queued else "failed"

    @property
    def played(self) -> Deal:
        return finished_in(self.record).deals[self.deal - 1]

    @property
    def standing(self) -> Standing:
        return standings(finished_in(self.record))[self.deal - 1]

    @property
    def judged(self) -> dict[int, Step]:
        return by_move(json.loads(self.steps))

    def language(self, language: Language, reader: Seat | None = None) -> Language:
        return _language(finished_in(self.record), self.deal, language, reader)


@lru_cache(maxsize=64)
def match_in(record: str) -> Match:
    """With no headers but its names and first score. Raises RefusalError."""
    try:
        match = records.loads(record)
    except records.RecordError as error:
        raise RefusalError.because("bad-record", error) from None
    names = {
        key: name[:LONGEST_NAME] for key, name in match.headers.items() if _NAME_KEY.fullmatch(key)
    }
    start = standings(match)[0].headers if match.deals else {}
    return Match(match.rules, match.deals, headers=names | start)


def finished_in(record: str) -> Match:
    """A record's finished deals, names and first score, and nothing else. Raises RefusalError."""
    match = match_in(record)
    return Match(match.rules, [deal for deal in match.deals if deal.result], headers=match.headers)


def deal_digest(deal: Deal) -> str:
    """Of the deal with no names. Both hosts keep the coach's work under it."""
    return hashlib.sha256(records.dumps(deal).encode()).hexdigest()


def alone(deal: Deal, standing: Standing, reader: Seat | None = None) -> str:
    """A record of all that the coach needs, with no names."""
    headers = {HEADER: str(standing)} | ({READER: str(reader)} if reader else {})
    return records.dumps(Match(deal.rules, [deal], headers=headers))


def pasted_deals(record: str, language: Language) -> replies.PastedDeals:
    """Raises RefusalError."""
    match = match_in(record)
    answer: replies.PastedDeals = {"deals": deal_list(match, language)}
    if match.deals and match.deal.result is None:
        answer["notice"] = _language(match, len(match.deals), language).say(
            "Deal {number} is not finished, so it is not reviewed: {seat} is to act.",
            number=len(match.deals),
            seat=match.turn,
        )
    return answer


def deal_list(match: Match, language: Language, reader: Seat | None = None) -> list[FinishedDeal]:
    return [
        {
            "deal": number,
            "line": result_line(deal, _language(match, number, language, reader)),
            "annulled": bool(deal.result.annulled),
            "game_points": deal.result.game_points,
        }
        for number, deal in enumerate(match.deals, 1)
        if deal.result
    ]


def deal_to_review(match: Match, asked: int | None) -> int:
    """The number of the deal, which is the latest unless another is asked for."""
    number = len(match.deals) if asked is None else asked
    if not 1 <= number <= len(match.deals):
        raise RefusalError("not-now", N_("A deal can be reviewed only once it is over."))
    return number


# A page asks again and again while it waits.
@lru_cache(maxsize=16)
def review_page(
    review_id: str, url: str, review: Review, language: Language, reader: Seat | None = None
) -> replies.Review:
    match = finished_in(review.record)
    deal, is_done = match.deals[review.deal - 1], review.status == "done"
    names = names_from(match.headers, review.deal)
    headers = name_headers(names, ()) | review.standing.headers
    steps = from_the_start(json.loads(review.steps))
    telling = review.language(language, reader)
    return {
        "id": review_id,
        "url": url,
        "status": review.status,
        "done": review.done,
        "total": review.total,
        "deal": review.deal,
        "names": names,
        "record": records.dumps(Match(match.rules, [deal], headers=headers)),
        "deals": deal_list(match, language, reader),
        "report": report_on(deal, steps, telling, reader) if is_done else None,
        "decisions": [] if is_done or not reader else list(_so_far(review, reader, telling)),
        "network": network_name(),
    }


def _so_far(review: Review, reader: Seat, language: Language) -> Iterator[Decision]:
    for number, _, move in decisions_of(reader, review.played, review.judged, language):
        if grade := move["grade"]:
            yield {
                "move": number,
                "verdict": grade["verdict"],
                "title": grade["title"],
                "what": move["sentences"][0],
                "why": grade["reason"],
            }


def _language(match: Match, deal: int, language: Language, reader: Seat | None = None) -> Language:
    """It calls each seat by the name of whoever played that deal."""
    return named(language, tuple(names_from(match.headers, deal).values()), reader)
