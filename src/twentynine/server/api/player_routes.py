"""The protocol's routes for a player's own name, devices, statistics and data."""

import base64
from asyncio import to_thread
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Header, Request, Response
from sqlalchemy import Connection

from twentynine.features.statistics.totals import History, Statistics, statistics
from twentynine.game._errors import N_
from twentynine.protocol.errors import RefusalError
from twentynine.server.api.access import Caller, bearer, player_with_secret
from twentynine.server.api.hosts import Address
from twentynine.server.api.languages import Reader
from twentynine.server.api.messages import body_as
from twentynine.server.api.rate_limit import Allowance
from twentynine.server.api.table_routes import page_url, qr_svg
from twentynine.server.forms import NewName, TypedCode
from twentynine.server.replies import LinkCode, Profile
from twentynine.server.runtime.identity import new_player_code, typed_player_code
from twentynine.server.runtime.services import Services
from twentynine.server.storage.players import credentials, linking, profiles, queue, relations
from twentynine.server.storage.players.credentials import SHORT_ID, Player
from twentynine.server.storage.tables import personal_data, results, reviews

# In this order, since an Android phone also says Linux, and an iPhone says Mac.
_SYSTEMS = ("Android", "iPhone", "iPad", "Windows", "Mac", "Linux")
# No other request carries the cookie, so it gives another site nothing to forge.
_COOKIE_PATH = "/api/v1/player/recall"
# The longest that browsers allow. Each visit starts it afresh.
_COOKIE_SECONDS = 400 * 24 * 60 * 60


async def _device(user_agent: Annotated[str, Header()] = "") -> str:
    """Just enough for a player to tell their devices apart."""
    return next((system for system in _SYSTEMS if system in user_agent), "")


async def _spend(request: Request) -> None:
    Allowance.of(request).spend("player_changes_per_hour")


_Device = Annotated[str, Depends(_device)]
_LIMITED = [Depends(_spend)]


def player_routes(services: Services, address: Address) -> APIRouter:
    api, store = APIRouter(prefix="/api/v1"), services.cache.store

    async def new_code(player: Player, device: str, kind: linking.CodeKind) -> str:
        code = new_player_code(kind)
        await store.write(linking.keep_code, player, device, kind, typed_player_code(code))
        return code

    @api.get("/player", response_model=None)
    async def own_profile(player: Caller, device: _Device) -> Profile:
        return await store.read(_profile, player, device)

    @api.post("/player/remember", response_model=None)
    async def remember(
        request: Request, response: Response, player: Caller, device: _Device
    ) -> Profile:
        """Safari deletes what a page stores after a week away, but keeps a server's cookie."""
        origin = request.headers.get("origin") or page_url(address, request, "/")
        response.set_cookie(
            _cookie_name(request),
            bearer(request),
            max_age=_COOKIE_SECONDS,
            path=_COOKIE_PATH,
            secure=origin.startswith("https:"),
            httponly=True,
            samesite="strict",
        )
        return await own_profile(player, device)

    @api.post("/player/recall")
    async def recall(request: Request) -> dict[str, str | None]:
        secret = request.cookies.get(_cookie_name(request), "")
        return {"secret": secret if await player_with_secret(services, secret) else None}

    @api.post("/player/name", response_model=None, dependencies=_LIMITED)
    async def rename(
        player: Caller, device: _Device, form: Annotated[NewName, Depends(body_as(NewName))]
    ) -> Profile:
        await services.players.check_name(player, form.name)
        await services.players.rename(player, form.name)
        return await own_profile(player, device)

    @api.post("/player/link-code", response_model=None, dependencies=_LIMITED)
    async def link_code(request: Request, player: Caller, device: _Device) -> LinkCode:
        code = await new_code(player, device, "link")
        # In the fragment, the code reaches no proxy's log.
        url = page_url(address, request, f"/#/you?code={code}")
        picture = base64.b64encode(await to_thread(qr_svg, url)).decode()
        qr = f"data:image/svg+xml;base64,{picture}"
        return {"code": code, "seconds": linking.LINK_SECONDS, "url": url, "qr": qr}

    @api.post("/player/recovery-code", dependencies=_LIMITED)
    async def recovery_code(player: Caller, device: _Device) -> dict[str, str]:
        return {"code": await new_code(player, device, "recovery")}

    @api.post("/player/devices", response_model=None)
    async def link_device(
        request: Request,
        caller: Caller,
        device: _Device,
        form: Annotated[TypedCode, Depends(body_as(TypedCode))],
    ) -> Profile:
        # Paid for first, so that guesses sent all at once cannot slip past together.
        Allowance.of(request).spend("link_tries_per_hour")
        player = await services.players.link(caller, device, typed_player_code(form.code))
        if player is None:
            raise RefusalError("no-code", N_("That code is wrong, used or too old."))
        return await own_profile(player, device)

    @api.delete("/player/devices/{device}", status_code=204)
    async def sign_out(player: Caller, device: str) -> None:
        await services.players.sign_out(player, device)

    @api.delete("/player/avoided", status_code=204)
    async def stop_avoiding(player: Caller) -> None:
        await store.write(relations.clear, player)

    @api.get("/player/export", dependencies=_LIMITED)
    async def export(player: Caller, device: _Device, response: Response) -> dict[str, Any]:
        codes = await store.read(personal_data.tables_of, player.ids)
        response.headers["Content-Disposition"] = 'attachment; filename="twentynine-player.json"'
        return {
            "format": "twentynine-player",
            "version": 1,
            **await own_profile(player, device),
            **await store.read(personal_data.exported_rows, player),
            "tables": [
                await store.read(personal_data.exported_table, player.ids, c) for c in codes
            ],
        }

    @api.delete("/player", status_code=204, dependencies=_LIMITED)
    async def erase(player: Caller) -> None:
        await services.players.erase(player)

    @api.get("/statistics", response_model=None)
    async def own_statistics(player: Caller, language: Reader) -> Statistics:
        found = await store.read(results.find, player.ids)
        if found.fresh:
            await store.write(results.keep, found.fresh)
        history = History.of(found.results)
        steps = await store.read(reviews.steps_of, history.digests)
        people = await store.read(profiles.people, history.partners)
        return await to_thread(statistics, history, steps, people, found.uncounted, language)

    return api


def _cookie_name(request: Request) -> str:
    """Browsers share cookies between the ports of one machine, and secrets are not shared."""
    return f"twentynine{request.url.port or ''}"


def _profile(connection: Connection, player: Player, device: str) -> Profile:
    row = profiles.read(connection, [player.id]).get(player.id)
    return {
        "id": player.id[:SHORT_ID],
        "name": row.name if row else "",
        "rating": profiles.rating_in(row),
        "devices": credentials.devices(connection, player, device),
        "has_recovery_code": linking.has_recovery_code(connection, player.id),
        "avoided": relations.count(connection, player),
        "in_quick_match": queue.table_of(connection, player) is not None,
    }
