"""The protocol's routes for quick matches and ratings."""

import random
from collections.abc import Sequence
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from sqlalchemy import Connection

from twentynine.game import Rules, RulesError, Seat
from twentynine.game._errors import N_
from twentynine.protocol.errors import RefusalError, not_found
from twentynine.protocol.frames import SeatName
from twentynine.server.api.access import Caller, find_table
from twentynine.server.api.messages import body_as
from twentynine.server.api.rate_limit import Allowance
from twentynine.server.forms import QuickRequest, Relation
from twentynine.server.replies import Leader, Stranger, Waiting
from twentynine.server.runtime.services import Services
from twentynine.server.storage.database import jobs
from twentynine.server.storage.players import profiles, queue, relations
from twentynine.server.storage.players.credentials import Player
from twentynine.tables import Table
from twentynine.tables.lineups import Person
from twentynine.tables.opening import quick_match


def quick_routes(services: Services) -> APIRouter:
    api, cache, store = APIRouter(prefix="/api/v1"), services.cache, services.cache.store
    config = cache.config

    async def own_match(request: Request, code: str, player: Player) -> Table:
        table = (await find_table(services, request, code, player)).table
        if not table.quick:
            raise not_found()
        if player.ids.isdisjoint(table.seats):
            raise RefusalError("not-seated", N_("Only a seated player can do that."))
        return table

    @api.post("/quick", response_model=None)
    async def ask(
        request: Request,
        player: Caller,
        form: Annotated[QuickRequest, Depends(body_as(QuickRequest))],
    ) -> Waiting:
        try:
            rules = Rules.preset(form.preset)
        except RulesError as error:
            raise RefusalError.because("malformed", error) from None
        form.preset = rules.base

        def seat(connection: Connection, people: Sequence[Person]) -> str:
            # In the order of asking, two friends could arrange to be partners.
            drawn = random.SystemRandom().sample(people, len(people))
            table = cache.add_within(connection, quick_match(drawn, rules, config.shuffle))
            expected = {(table.code, each) for each in table.seats}
            jobs.cover_later(connection, expected, config.timings.before_cover)
            return table.code

        if form.bots:
            Allowance.of(request).spend("tables_per_hour")
        return await store.write_in_turn(queue.ask, player, form, config.timings.before_bots, seat)

    @api.delete("/quick")
    async def withdraw(player: Caller) -> dict[str, str | None]:
        return {"code": await store.write(queue.withdraw, player)}

    @api.get("/tables/{code}/players", response_model=None)
    async def strangers(request: Request, code: str, player: Caller) -> dict[str, list[Stranger]]:
        table = await own_match(request, code, player)
        return {"players": await store.read(relations.strangers, player, table)}

    @api.post("/tables/{code}/players/{seat}", response_model=None)
    async def relate(
        request: Request,
        code: str,
        seat: SeatName,
        player: Caller,
        form: Annotated[Relation, Depends(body_as(Relation))],
    ) -> dict[str, list[Stranger]]:
        other = (await own_match(request, code, player)).player_at(Seat(seat))
        if other is None or other in player.ids:
            raise not_found()
        await store.write(relations.relate, player, other, form)
        return await strangers(request, code, player)

    @api.get("/leaderboard", response_model=None)
    async def leaderboard() -> dict[str, list[Leader]]:
        return {"players": await store.read(profiles.leaders)}

    return api
