"""The routes of a player's own name, devices and data."""

import base64
from collections.abc import AsyncIterator

from sqlalchemy import Connection
from starlette.responses import Response, StreamingResponse

from twentynine.game.errors import N_
from twentynine.protocol.errors import RefusalError
from twentynine.protocol.routes import Call, route
from twentynine.server.api.access import bearer, player_with_secret
from twentynine.server.api.host import ServerHost
from twentynine.server.api.qr_codes import qr_svg
from twentynine.server.api.replies import JSON, json_reply, written
from twentynine.server.forms import NewName, TypedCode
from twentynine.server.replies import LinkCode, Profile
from twentynine.server.runtime.identity import new_player_code, typed_player_code
from twentynine.server.storage.players import credentials, linking, profiles, queue, relations
from twentynine.server.storage.players.credentials import SHORT_ID, Player
from twentynine.server.storage.tables import personal_data, rounds

# In this order, since an Android phone also says Linux, and an iPhone says Mac.
_SYSTEMS = ("Android", "iPhone", "iPad", "Windows", "Mac", "Linux")
# No other request carries the cookie, so it gives another site nothing to forge.
_COOKIE_PATH = "/api/v1/player/recall"
# The longest that browsers allow. Each visit starts it afresh.
_COOKIE_SECONDS = 400 * 24 * 60 * 60
_CHANGE = {"needs_secret": True, "limit": "player_changes_per_hour"}


@route("GET", "/player", needs_secret=True)
async def own_profile(host: ServerHost, call: Call) -> Profile:
    return await _profile(host)


@route("POST", "/player/remember", needs_secret=True)
async def remember(host: ServerHost, call: Call) -> Response:
    """Safari deletes what a page stores after a week away, but keeps a server's cookie."""
    reply = json_reply(await _profile(host))
    reply.set_cookie(
        _cookie_name(host),
        bearer(host.request),
        max_age=_COOKIE_SECONDS,
        path=_COOKIE_PATH,
        secure=(host.request.headers.get("origin") or host.url("/")).startswith("https:"),
        httponly=True,
        samesite="strict",
    )
    return reply


@route("POST", "/player/recall")
async def recall(host: ServerHost, call: Call) -> object:
    secret = host.request.cookies.get(_cookie_name(host), "")
    return {"secret": secret if await player_with_secret(host.services, secret) else None}


@route("POST", "/player/name", form=NewName, **_CHANGE)
async def rename(host: ServerHost, call: Call, form: NewName) -> Profile:
    await host.services.players.check_name(host.caller, form.name)
    await host.services.players.rename(host.caller, form.name)
    return await _profile(host)


@route("POST", "/player/link-code", **_CHANGE)
async def link_code(host: ServerHost, call: Call) -> LinkCode:
    code = await _new_code(host, "link")
    # In the fragment, the code reaches no proxy's log.
    url = host.url(f"/#/you?code={code}")
    picture = base64.b64encode((await host.compute(qr_svg, url)).encode()).decode()
    qr = f"data:image/svg+xml;base64,{picture}"
    return {"code": code, "seconds": linking.LINK_SECONDS, "url": url, "qr": qr}


@route("POST", "/player/recovery-code", **_CHANGE)
async def recovery_code(host: ServerHost, call: Call) -> object:
    return {"code": await _new_code(host, "recovery")}


# Right codes count too, so that guesses sent all at once cannot slip past together.
@route("POST", "/player/devices", form=TypedCode, limit="link_tries_per_hour", needs_secret=True)
async def link_device(host: ServerHost, call: Call, form: TypedCode) -> Profile:
    code = typed_player_code(form.code)
    if not (merged := await host.services.players.link(host.caller, _device(host), code)):
        raise RefusalError("no-code", N_("That code is wrong, used or too old."))
    host.caller = merged
    return await _profile(host)


@route("DELETE", "/player/devices/{device}", needs_secret=True)
async def sign_out(host: ServerHost, call: Call) -> None:
    await host.services.players.sign_out(host.caller, call.given["device"])


@route("DELETE", "/player/avoided", needs_secret=True)
async def stop_avoiding(host: ServerHost, call: Call) -> None:
    await host.store.write(relations.clear, host.caller)


@route("GET", "/player/export", **_CHANGE)
async def export(host: ServerHost, call: Call) -> Response:
    read, ids = host.store.read, host.caller.ids
    codes = await read(personal_data.tables_of, ids)
    rest = {
        "format": "twentynine-player",
        "version": 1,
        **await _profile(host),
        **await read(personal_data.exported_rows, host.caller),
    }

    async def lines() -> AsyncIterator[bytes]:
        """Each table has to be replayed, so it is sent as a line when ready, to show progress."""
        yield written(rest)[:-1] + b',"tables":['
        for number, code in enumerate(codes):
            table = await read(personal_data.exported_table, ids, code)
            yield b"%b\n%b" % (b"," if number else b"", written(table))
        yield b"]}"

    saved = {"Content-Disposition": 'attachment; filename="twentynine-player.json"'}
    return StreamingResponse(lines(), 200, saved | {"Table-Count": str(len(codes))}, JSON)


@route("DELETE", "/player", **_CHANGE)
async def erase(host: ServerHost, call: Call) -> None:
    await host.services.players.erase(host.caller)


def _device(host: ServerHost) -> str:
    """Just enough for a player to tell their devices apart."""
    agent = host.request.headers.get("user-agent", "")
    return next((system for system in _SYSTEMS if system in agent), "")


def _cookie_name(host: ServerHost) -> str:
    """Browsers share cookies between the ports of one machine, and secrets are not shared."""
    return f"twentynine{host.request.url.port or ''}"


async def _new_code(host: ServerHost, kind: linking.CodeKind) -> str:
    code = new_player_code(kind)
    await host.store.write(
        linking.keep_code, host.caller, _device(host), kind, typed_player_code(code)
    )
    return code


async def _profile(host: ServerHost) -> Profile:
    def read(connection: Connection, player: Player) -> Profile:
        row = profiles.read(connection, [player.id]).get(player.id)
        return {
            "id": player.id[:SHORT_ID],
            "name": row.name if row else "",
            "rating": profiles.rating_in(row),
            "devices": credentials.devices(connection, player, _device(host)),
            "has_recovery_code": linking.has_recovery_code(connection, player.id),
            "avoided": relations.count(connection, player),
            "in_quick_match": queue.table_of(connection, player) is not None,
            "in_round": rounds.is_in_one(connection, player.ids),
        }

    return await host.store.read(read, host.caller)
