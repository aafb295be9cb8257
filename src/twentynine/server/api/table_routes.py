"""The protocol's routes for tables."""

import asyncio
import hashlib
import io
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any, get_args

import segno
from fastapi import APIRouter, Depends, Query, Request, Response

from twentynine.features.lists.paging import LONGEST_PAGE, ListName, Page
from twentynine.features.rules_form import RulesForm
from twentynine.features.score.forms import ScoreForm
from twentynine.features.score.scoring import ScoreSheet, score_sheet
from twentynine.features.setup.menu import menu, rules_described
from twentynine.protocol.errors import malformed
from twentynine.server.api.access import Caller, find_table, player_calling
from twentynine.server.api.hosts import Address
from twentynine.server.api.languages import Reader
from twentynine.server.api.messages import body_as
from twentynine.server.api.rate_limit import Allowance
from twentynine.server.runtime.identity import typed_code
from twentynine.server.runtime.services import Services
from twentynine.server.storage.players.credentials import Player
from twentynine.server.storage.tables import listings
from twentynine.tables import Event, Table, opening, record
from twentynine.tables.commands import NewTable
from twentynine.tables.events import Named

_MatchNumber = Annotated[int, Query(ge=1, lt=2**31)]


def page_url(address: Address, request: Request, path: str) -> str:
    return address.url(path, request.url.scheme, request.headers["host"])


async def new_table(
    services: Services, address: Address, request: Request, player: Player, events: Sequence[Event]
) -> dict[str, str]:
    """Open a table under the player's name. The same Idempotency-Key again gets the same table."""
    Allowance.of(request).spend("tables_per_hour")
    [given] = (event.name or None for event in events if isinstance(event, Named))
    name = await services.players.name_for(player, given)
    named = [replace(event, name=name) if isinstance(event, Named) else event for event in events]
    if key := request.headers.get("idempotency-key"):
        # A key counts only for the device that sent it.
        key = hashlib.sha256(repr((player.credential, request.url.path, key)).encode()).hexdigest()
    code = await services.cache.open(named, key)
    await services.players.rename(player, given)
    return {"code": code, "url": page_url(address, request, f"/t/{code}")}


def routes(services: Services, address: Address) -> APIRouter:
    api, cache = APIRouter(prefix="/api/v1"), services.cache

    async def table_of(request: Request, code: str) -> Table:
        player = await player_calling(services, request)
        return (await find_table(services, request, code, player)).table

    def link(request: Request, code: str) -> dict[str, str]:
        return {"code": code, "url": page_url(address, request, f"/t/{code}")}

    @api.get("/options")
    async def options(language: Reader) -> dict[str, Any]:
        return menu(language)

    @api.post("/rule-sheet")
    async def sheet(
        form: Annotated[RulesForm, Depends(body_as(RulesForm))], language: Reader
    ) -> dict[str, Any]:
        return rules_described(form, language)

    @api.post("/score-sheet", response_model=None)
    async def keep_score(
        form: Annotated[ScoreForm, Depends(body_as(ScoreForm))], language: Reader
    ) -> ScoreSheet:
        return score_sheet(form, language)

    @api.post("/tables", status_code=201)
    async def open_table(
        request: Request, player: Caller, form: Annotated[NewTable, Depends(body_as(NewTable))]
    ) -> dict[str, str]:
        events = opening(player.id, form, cache.config.shuffle)
        return await new_table(services, address, request, player, events)

    @api.get("/tables", response_model=None)
    async def own_tables(
        player: Caller,
        name: Annotated[ListName | None, Query(alias="list")] = None,
        limit: Annotated[int | None, Query(ge=1, le=LONGEST_PAGE)] = None,
        before: str | None = None,
    ) -> Page | dict[str, Any]:
        read = cache.store.read
        if name:
            return await read(listings.page, player.ids, name, limit or LONGEST_PAGE, before)
        if limit or before is not None:
            raise malformed(("list",))
        return {
            each: (await read(listings.page, player.ids, each))["tables"]
            for each in get_args(ListName)
        }

    @api.delete("/tables/{code}/listing", status_code=204)
    async def remove_listing(player: Caller, code: str, match: _MatchNumber) -> None:
        await cache.store.write(listings.remove, player.ids, typed_code(code), match)

    @api.put("/tables/{code}/listing", status_code=204)
    async def put_listing_back(player: Caller, code: str, match: _MatchNumber) -> None:
        await cache.store.write(listings.put_back, player.ids, typed_code(code), match)

    @api.get("/tables/{code}")
    async def share(request: Request, code: str) -> dict[str, str]:
        return link(request, (await table_of(request, code)).code)

    @api.get("/tables/{code}/qr.svg")
    async def qr_code(request: Request, code: str) -> Response:
        url = link(request, (await table_of(request, code)).code)["url"]
        return Response(await asyncio.to_thread(qr_svg, url), media_type="image/svg+xml")

    @api.get("/tables/{code}/record")
    async def export(request: Request, code: str, match: int | None = None) -> Response:
        table = await table_of(request, code)
        name = f"{table.code}-{match or table.match_number}.29"
        return Response(
            await asyncio.to_thread(record, table, match),
            media_type="text/plain",
            headers={"Content-Disposition": f'attachment; filename="{name}"'},
        )

    return api


def qr_svg(url: str) -> bytes:
    drawing = io.BytesIO()
    segno.make_qr(url).save(drawing, kind="svg", light="white", omitsize=True)
    return drawing.getvalue()
