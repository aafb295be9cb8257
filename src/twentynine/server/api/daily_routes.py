"""The routes of the daily deals."""

from dataclasses import replace

from twentynine.protocol.routes import Call, route
from twentynine.server.api.host import ServerHost
from twentynine.server.forms import DailyRequest, typed_day
from twentynine.server.replies import Daily
from twentynine.server.storage.players import daily


@route("GET", "/daily", needs_secret=True)
async def read_day(host: ServerHost, call: Call) -> Daily:
    return await _standing(host, typed_day(call.given.get("day", host.services.daily.today)))


@route("POST", "/daily", form=DailyRequest, limit="tables_per_hour", needs_secret=True)
async def attempt(host: ServerHost, call: Call, form: DailyRequest) -> Daily:
    services, today = host.services, host.services.daily.today
    if (day := form.day or today) == today:
        name = await services.players.name_for(host.caller, form.name or None)
        await services.daily.attempt(host.caller, day, replace(form, name=name))
        await services.players.rename(host.caller, form.name or None)
    return await _standing(host, day)


async def _standing(host: ServerHost, day: str) -> Daily:
    deals, total, previous = await host.store.read(daily.standing, host.player, day)
    return {
        "day": day,
        "is_over": day < host.services.daily.today,
        "code": next((deal["code"] for deal in deals if deal["gain"] is None), None),
        "deals": deals,
        "total": total,
        "previous": previous,
        "url": host.url("/daily"),
    }
