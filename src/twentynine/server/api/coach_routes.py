"""The protocol's routes for reviews and the lesson."""

import re
from asyncio import to_thread
from functools import lru_cache
from typing import Annotated, Any, NamedTuple

from fastapi import APIRouter, Depends, Query, Request, Response

from twentynine.bots._steps import finish
from twentynine.features.lesson.page import lesson_page
from twentynine.features.review.forms import NewReview, PastedRecord, PlayOn, TriedMove
from twentynine.features.review.page import (
    Review,
    deal_list,
    deal_to_review,
    finished_in,
    pasted_deals,
    review_link,
    review_page,
)
from twentynine.features.review.performance import performance
from twentynine.features.review.playing_on import playing_on
from twentynine.features.review.replies import ReviewLink
from twentynine.features.review.retry import attempt, state_before
from twentynine.game import Match
from twentynine.protocol.errors import malformed, not_found
from twentynine.server.api.access import Caller, check_cards, find_table, player_calling
from twentynine.server.api.hosts import Address
from twentynine.server.api.languages import Reader
from twentynine.server.api.messages import body_as
from twentynine.server.api.rate_limit import Allowance
from twentynine.server.api.static import Packed
from twentynine.server.api.table_routes import new_table, page_url
from twentynine.server.runtime.services import Services
from twentynine.server.storage.tables import reviews
from twentynine.tables import Table, finished_part, parts_played
from twentynine.tables.lineups import Part
from twentynine.words._language import Language

_REVIEW_ID = re.compile(r"[A-Za-z0-9_-]{22}")
_ByName = Annotated[int, Query(ge=0, le=1)]


class _Source(NamedTuple):
    match: Match
    origin: Table | str | None
    parts: dict[int, Part]
    """The caller's part in each deal that they played."""


def coach_routes(services: Services, address: Address) -> APIRouter:
    api, cache, coach = APIRouter(prefix="/api/v1"), services.cache, services.coach

    async def stored(request: Request, review: str) -> Review:
        is_id = _REVIEW_ID.fullmatch(review)
        found = await cache.store.read(reviews.find, review) if is_id else None
        Allowance.of(request).guessed(right=bool(found))
        if not found:
            raise not_found()
        deals = (await to_thread(finished_in, found.record)).deals
        await check_cards(services, deals, await player_calling(services, request))
        return found

    async def played_at(request: Request, code: str, match: int | None) -> _Source:
        player = await player_calling(services, request)
        table = (await find_table(services, request, code, player)).table
        parts = parts_played(table, match, player.ids if player else set())
        return _Source(finished_part(table, match), table, parts)

    async def pasted(request: Request, record: str) -> Match:
        Allowance.of(request).spend("records_per_minute")
        return await to_thread(finished_in, record)

    async def source(request: Request, form: NewReview) -> _Source:
        match form.code, form.record, form.review:
            case str(code), None, None:
                return await played_at(request, code, form.match)
            case None, str(record), None:
                return _Source(await pasted(request, record), None, {})
            case None, None, str(review):
                found = await stored(request, review)
                return _Source(await to_thread(finished_in, found.record), review, {})
        raise malformed()

    @api.get("/tables/{code}/deals")
    async def table_deals(
        request: Request, code: str, language: Reader, match: int | None = None, names: _ByName = 0
    ) -> dict[str, Any]:
        played = (await played_at(request, code, match)).match
        return {"deals": await to_thread(deal_list, played, language, bool(names))}

    @api.get("/tables/{code}/performance")
    async def own_performance(
        request: Request, code: str, _: Caller, language: Reader, match: int | None = None
    ) -> dict[str, Any]:
        played, _table, parts = await played_at(request, code, match)
        deals = {number: played.deals[number - 1] for number in parts}
        begun = await cache.store.read(reviews.begun, deals)
        return dict(await to_thread(performance, played, parts, begun, language))

    @api.post("/deals")
    async def record_deals(
        request: Request,
        form: Annotated[PastedRecord, Depends(body_as(PastedRecord))],
        language: Reader,
        names: _ByName = 0,
    ) -> dict[str, Any]:
        Allowance.of(request).spend("records_per_minute")
        return dict(await to_thread(pasted_deals, form.record, language, bool(names)))

    @api.post("/reviews", status_code=201, response_model=None)
    async def open_review(
        request: Request, form: Annotated[NewReview, Depends(body_as(NewReview))]
    ) -> ReviewLink:
        Allowance.of(request).spend("reviews_per_minute")
        match, origin, parts = await source(request, form)
        number = deal_to_review(match, form.deal)
        wanted = await to_thread(reviews.Wanted.of, match, number, origin)
        review = await coach.review(wanted, Allowance.of(request).address)
        url = page_url(address, request, f"/r/{review}")
        return review_link(review, url, parts.get(number))

    @api.get("/reviews/{review}")
    async def read_review(
        request: Request, review: str, language: Reader, names: _ByName = 0
    ) -> Response:
        found, url = await stored(request, review), page_url(address, request, f"/r/{review}")
        page = await to_thread(_review_page, review, url, found, language, bool(names))
        return page.reply(request)

    @api.get("/reviews/{review}/moves/{move}")
    async def read_position(
        request: Request, review: str, move: int, language: Reader
    ) -> dict[str, Any]:
        found = await stored(request, review)
        Allowance.of(request).spend("positions_per_minute")
        return dict(await to_thread(state_before, found, move, language))

    @api.post("/reviews/{review}/moves/{move}")
    async def try_move(
        request: Request,
        review: str,
        move: int,
        form: Annotated[TriedMove, Depends(body_as(TriedMove))],
        language: Reader,
        names: _ByName = 0,
    ) -> dict[str, Any]:
        found, allowance = await stored(request, review), Allowance.of(request)
        allowance.spend("hints_per_minute")
        steps = await to_thread(attempt, found, move, form.action, language, bool(names))
        return dict(await coach.search(lambda: finish(steps), allowance.address))

    @api.post("/reviews/{review}/tables", status_code=201)
    async def play_on(
        request: Request,
        review: str,
        player: Caller,
        form: Annotated[PlayOn, Depends(body_as(PlayOn))],
    ) -> dict[str, str]:
        found = await stored(request, review)
        events = playing_on(player.id, form, await to_thread(lambda: found.played))
        return await new_table(services, address, request, player, events)

    @api.get("/lesson")
    def lesson(request: Request, language: Reader) -> Response:
        return _lesson_page(language).reply(request)

    return api


@lru_cache(maxsize=64)
def _review_page(
    review_id: str, url: str, review: Review, language: Language, by_name: bool
) -> Packed:
    return Packed.json(review_page(review_id, url, review, language, by_name))


@lru_cache(maxsize=16)
def _lesson_page(language: Language) -> Packed:
    return Packed.json(lesson_page(language))
