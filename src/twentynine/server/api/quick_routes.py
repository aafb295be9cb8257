"""The routes of quick matches and ratings."""

import random
from collections.abc import Sequence
from typing import TypedDict

from sqlalchemy import Connection

from twentynine.features.rules_form import RulesForm
from twentynine.game import Seat
from twentynine.game.errors import N_
from twentynine.protocol.errors import RefusalError, malformed, not_found
from twentynine.protocol.routes import Call, route
from twentynine.server.api.host import ServerHost
from twentynine.server.forms import (
    QuickRequest,
    Relation,
)
from twentynine.server.replies import Leader, Stranger, Waiting
from twentynine.server.storage.database import duties
from twentynine.server.storage.players import profiles, queue, relations
from twentynine.tables import Table
from twentynine.tables.lineups import Person
from twentynine.tables.opening import quick_match


class Strangers(TypedDict):
    players: Sequence[Stranger]


class Leaderboard(TypedDict):
    players: Sequence[Leader]


@route("POST", "/quick", form=QuickRequest, needs_secret=True)
async def ask(host: ServerHost, call: Call, form: QuickRequest) -> Waiting:
    rules, cache = RulesForm(form.preset).rules(), host.services.cache
    if not cache.config.community.quick_matches:
        raise RefusalError("not-now", N_("This site has no quick matches."))
    form.preset, timings = rules.base, cache.config.timings

    def seat(connection: Connection, people: Sequence[Person]) -> str:
        # In the order of asking, two friends could arrange to be partners.
        drawn = random.SystemRandom().sample(people, len(people))
        table = cache.add_within(connection, quick_match(drawn, rules, host.shuffle))
        expected = {(table.code, each) for each in table.seats}
        duties.cover_later(connection, expected, timings.before_cover)
        return table.code

    if form.bots:
        host.spend("tables_per_hour")
    return await host.store.write_in_turn(queue.ask, host.caller, form, timings.before_bots, seat)


@route("DELETE", "/quick", needs_secret=True)
async def withdraw(host: ServerHost, call: Call) -> object:
    return {"code": await host.store.write(queue.withdraw, host.caller)}


@route("GET", "/tables/{code}/players", needs_secret=True)
async def strangers(host: ServerHost, call: Call) -> Strangers:
    table = await _own_match(host, call)
    return {"players": await host.store.read(relations.strangers, host.caller, table)}


@route("POST", "/tables/{code}/players/{seat}", form=Relation, needs_secret=True)
async def relate(host: ServerHost, call: Call, form: Relation) -> Strangers:
    if call.given["seat"] not in tuple(Seat):
        raise malformed(("seat",))
    table = await _own_match(host, call)
    other = table.player_at(Seat(call.given["seat"]))
    if other is None or other in host.caller.ids:
        raise not_found()
    await host.store.write(relations.relate, host.caller, other, form)
    return {"players": await host.store.read(relations.strangers, host.caller, table)}


@route("GET", "/leaderboard")
async def leaderboard(host: ServerHost, call: Call) -> Leaderboard:
    return {"players": await host.store.read(profiles.leaders)}


async def _own_match(host: ServerHost, call: Call) -> Table:
    table = await host.table(call.given["code"])
    if not table.quick:
        raise not_found()
    if host.caller.ids.isdisjoint(table.seats):
        raise RefusalError("not-seated", N_("Only a seated player can do that."))
    return table
