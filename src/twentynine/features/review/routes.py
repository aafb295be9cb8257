"""The routes of reviews."""

from twentynine.bots.steps import Steps
from twentynine.features.host import Host, TableLink, table_link
from twentynine.features.review import replies
from twentynine.features.review.forms import NewReview, PastedRecord, PlayOn, TriedMove
from twentynine.features.review.page import (
    deal_list,
    deal_to_review,
    finished_in,
    pasted_deals,
    review_page,
)
from twentynine.features.review.performance import performance
from twentynine.features.review.playing_on import playing_on
from twentynine.features.review.retry import attempt, state_before
from twentynine.features.review.source import Source, at_table
from twentynine.game import Seat
from twentynine.game.seats import SEATS
from twentynine.protocol.errors import malformed
from twentynine.protocol.frames import State
from twentynine.protocol.routes import Call, route


@route("GET", "/tables/{code}/deals")
async def deals_at_table(host: Host, call: Call) -> replies.PastedDeals:
    source = await at_table(host, call.given["code"], call.number("match"))
    return {"deals": await host.compute(deal_list, source.match, call.language, _reader(call))}


@route("POST", "/deals", form=PastedRecord, limit="records_per_minute", body="record_bytes")
async def deals_in_record(host: Host, call: Call, form: PastedRecord) -> replies.PastedDeals:
    return await host.compute(pasted_deals, form.record, call.language)


@route("GET", "/tables/{code}/performance", needs_secret=True)
async def own_performance(host: Host, call: Call) -> replies.Performance:
    match, _, parts = await at_table(host, call.given["code"], call.number("match"))
    begun = await host.reviews.begun(match, parts)
    return await host.compute(performance, match, parts, begun, call.language)


@route(
    "POST", "/reviews", form=NewReview, status=201, limit="reviews_per_minute", body="record_bytes"
)
async def open_review(host: Host, call: Call, form: NewReview) -> replies.ReviewLink:
    match, origin, parts = await _source(host, form)
    deal = deal_to_review(match, form.deal)
    seat, by_others = parts.get(deal, (None, ()))
    review = await host.reviews.add(
        match, deal, origin, seat or (Seat(form.seat) if form.seat else None)
    )
    return {"id": review, "url": host.url(f"/r/{review}"), "seat": seat, "by_others": by_others}


@route("GET", "/reviews/{review}")
async def read_review(host: Host, call: Call) -> replies.Review:
    review = call.given["review"]
    found = await host.reviews.find(review, resume=True)
    url = host.url(f"/r/{review}")
    return await host.compute(review_page, review, url, found, call.language, _reader(call))


@route("GET", "/reviews/{review}/moves/{move}", limit="positions_per_minute")
async def read_position(host: Host, call: Call) -> State:
    move, found = call.needed_number("move"), await host.reviews.find(call.given["review"])
    return await host.compute(state_before, found, move, call.language)


@route("POST", "/reviews/{review}/moves/{move}", form=TriedMove, limit="hints_per_minute")
async def try_move(host: Host, call: Call, form: TriedMove) -> Steps[replies.Attempt]:
    move, found = call.needed_number("move"), await host.reviews.find(call.given["review"])
    return await host.compute(attempt, found, move, form.action, call.language, _reader(call))


@route("POST", "/reviews/{review}/tables", form=PlayOn, status=201, needs_secret=True)
async def play_on(host: Host, call: Call, form: PlayOn) -> TableLink:
    found = await host.reviews.find(call.given["review"])
    return table_link(host, await host.open(playing_on(host.player, form, found.played)))


def _reader(call: Call) -> Seat | None:
    """The seat to speak to as "you"."""
    if "seat" not in call.given:
        return None
    if call.given["seat"] not in SEATS:
        raise malformed(("seat",))
    return Seat(call.given["seat"])


async def _source(host: Host, form: NewReview) -> Source:
    match form.code, form.record, form.review:
        case str(code), None, None:
            return await at_table(host, code, form.match)
        case None, str(record), None:
            host.spend("records_per_minute")
            return Source(await host.compute(finished_in, record), None, {})
        case None, None, str(review):
            return Source(finished_in((await host.reviews.find(review)).record), review, {})
    raise malformed()
