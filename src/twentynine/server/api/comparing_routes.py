"""The protocol's routes for playing the same cards as other people: daily deals and challenges."""

from asyncio import to_thread
from dataclasses import replace
from datetime import date
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request

from twentynine.features.challenge.links import TakenChallenge, challenge_from, taking_challenge
from twentynine.features.review.page import finished_in
from twentynine.game._errors import N_
from twentynine.protocol.errors import RefusalError
from twentynine.server.api.access import Caller, check_cards, find_table
from twentynine.server.api.hosts import Address
from twentynine.server.api.messages import body_as
from twentynine.server.api.rate_limit import Allowance
from twentynine.server.api.table_routes import new_table, page_url
from twentynine.server.forms import DailyRequest
from twentynine.server.replies import Daily
from twentynine.server.runtime.services import Services
from twentynine.server.storage.players import daily


def comparing_routes(services: Services, address: Address) -> APIRouter:
    api, cache = APIRouter(prefix="/api/v1"), services.cache

    @api.get("/daily", response_model=None)
    async def standing(request: Request, player: Caller, day: date | None = None) -> Daily:
        today = services.daily.today
        wanted = day.isoformat() if day else today
        deals, total, previous = await cache.store.read(daily.standing, player.id, wanted)
        return {
            "day": wanted,
            "is_over": wanted < today,
            "code": next((deal["code"] for deal in deals if deal["gain"] is None), None),
            "deals": deals,
            "total": total,
            "previous": previous,
            "url": page_url(address, request, "/daily"),
        }

    @api.post("/daily", response_model=None)
    async def attempt(
        request: Request,
        player: Caller,
        form: Annotated[DailyRequest, Depends(body_as(DailyRequest))],
    ) -> Daily:
        Allowance.of(request).spend("tables_per_hour")
        today = services.daily.today
        if (day := form.day or today) == today:
            name = await services.players.name_for(player, form.name or None)
            await services.daily.attempt(player, day, replace(form, name=name))
            await services.players.rename(player, form.name or None)
        return await standing(request, player, date.fromisoformat(day))

    @api.get("/tables/{code}/challenge")
    async def challenge(
        request: Request,
        code: str,
        player: Caller,
        match: int | None = None,
        deal: int | None = None,
    ) -> dict[str, Any]:
        table = (await find_table(services, request, code, player)).table
        made = await to_thread(challenge_from, table, match, deal, player.ids)
        # The link itself holds the cards, so nothing could keep them from its reader.
        if await services.daily.numbers_among((await to_thread(finished_in, made["record"])).deals):
            pattern = N_("Today's daily cards can be sent as a challenge once the day is over.")
            raise RefusalError("withheld", pattern)
        return {**made, "url": page_url(address, request, "/")}

    @api.post("/challenges/tables", status_code=201)
    async def take_challenge(
        request: Request,
        player: Caller,
        form: Annotated[TakenChallenge, Depends(body_as(TakenChallenge))],
    ) -> dict[str, str]:
        Allowance.of(request).spend("records_per_minute")
        events = await to_thread(taking_challenge, player.id, form)
        await check_cards(services, finished_in(form.record).deals, player)
        return await new_table(services, address, request, player, events)

    return api
