"""The web applications of a server and of a worker."""

import asyncio
from collections.abc import Sequence
from functools import partial

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twentynine.protocol.errors import RefusalError, malformed, not_found
from twentynine.server.api.address import Address
from twentynine.server.api.middleware import RequestChecks
from twentynine.server.api.offline_site import OfflineSite
from twentynine.server.api.page import Page
from twentynine.server.api.replies import json_reply, refusal_reply
from twentynine.server.api.routing import ROUTES, Router
from twentynine.server.api.static import static_routes
from twentynine.server.api.websocket import TableSockets
from twentynine.server.ops import metrics
from twentynine.server.ops.config import Config
from twentynine.server.runtime.services import Services
from twentynine.site.page import PAGE_FILE, server_page


def create_app(
    services: Services, address: Address, config: Config, site: OfflineSite | None = None
) -> Starlette:
    page = Page(site.files[PAGE_FILE] if site else server_page(config.community), address)
    methods = {route.method for route in ROUTES}
    return Starlette(
        routes=[
            Route("/api/v1/{path:path}", Router(services, address).reply, methods=methods),
            *_probes(services),
            *page.routes(),
            *(site.routes(page) if site else static_routes(config.community)),
        ],
        middleware=[
            Middleware(
                RequestChecks, address=address, limits=config.limits, webassembly=bool(site)
            ),
            Middleware(TableSockets, services=services),
        ],
        exception_handlers=dict.fromkeys([RefusalError, HTTPException], partial(_refuse, page)),
        lifespan=lambda _: services.running(),
    )


def worker_app(services: Services) -> Starlette:
    """Runs the background work, and serves its health and metrics."""
    return Starlette(routes=_probes(services), lifespan=lambda _: services.running())


def _probes(services: Services) -> Sequence[Route]:
    async def health(request: Request) -> Response:
        return json_reply({"ok": True})

    async def readiness(request: Request) -> Response:
        ready = await services.is_ready()
        return json_reply({"ok": ready}, 200 if ready else 503)

    async def scrape(request: Request) -> Response:
        return Response(await asyncio.to_thread(metrics.page), media_type=metrics.CONTENT_TYPE)

    return Route("/healthz", health), Route("/readyz", readiness), Route("/metrics", scrape)


async def _refuse(page: Page, request: Request, error: Exception) -> Response:
    if isinstance(error, RefusalError):
        status, refusal = error.status, error
    else:
        assert isinstance(error, HTTPException)
        status = error.status_code
        refusal = not_found() if status == 404 else malformed()
    if status == 404 and request.scope["path"].split("/")[1:2] != ["api"]:
        # The page itself says that there is nothing here, and offers a way on.
        return page.packed(request).reply(request, status)
    return refusal_reply(request, status, refusal)
