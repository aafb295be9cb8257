"""The FastAPI apps of a server and of a worker."""

import asyncio
from functools import partial

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse

from twentynine import __version__
from twentynine.protocol.errors import RefusalError, malformed, not_found
from twentynine.server.api.coach_routes import coach_routes
from twentynine.server.api.comparing_routes import comparing_routes
from twentynine.server.api.hosts import Address
from twentynine.server.api.languages import language_routes
from twentynine.server.api.middleware import RequestChecks, refusal_reply
from twentynine.server.api.offline_site import OfflineSite
from twentynine.server.api.page import PAGE_FILE, Page
from twentynine.server.api.player_routes import player_routes
from twentynine.server.api.quick_routes import quick_routes
from twentynine.server.api.static import WEB, static_routes
from twentynine.server.api.study_routes import study_routes
from twentynine.server.api.table_routes import routes
from twentynine.server.api.websocket import TableSockets
from twentynine.server.ops import metrics
from twentynine.server.ops.limits import Limits
from twentynine.server.runtime.services import Services


def create_app(
    services: Services, address: Address, limits: Limits, site: OfflineSite | None = None
) -> FastAPI:
    app = worker_app(services)
    app.state.services = services
    page = Page((lambda: site.files[PAGE_FILE]) if site else (WEB / PAGE_FILE).read_bytes, address)
    # The last to be added runs first.
    app.add_middleware(TableSockets, services=services)
    app.add_middleware(RequestChecks, address=address, limits=limits, webassembly=bool(site))
    for kind in (RefusalError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, partial(_refuse, page))
    app.include_router(routes(services, address))
    for more in (coach_routes, player_routes, comparing_routes):
        app.include_router(more(services, address))
    app.include_router(quick_routes(services))
    app.include_router(study_routes(services))
    app.include_router(language_routes)
    app.include_router(page.routes())
    app.include_router(site.routes(page) if site else static_routes)
    return app


def worker_app(services: Services) -> FastAPI:
    """Runs the background work, and serves its health and metrics."""
    # FastAPI's own documentation pages load scripts from another site.
    app = FastAPI(
        title="twentynine",
        version=__version__,
        lifespan=lambda _: services.running(),
        openapi_url=None,
    )

    @app.api_route("/healthz", methods=["GET", "HEAD"])
    async def health() -> dict[str, bool]:
        return {"ok": True}

    @app.api_route("/readyz", methods=["GET", "HEAD"])
    async def readiness() -> JSONResponse:
        ready = await services.is_ready()
        return JSONResponse({"ok": ready}, 200 if ready else 503)

    @app.get("/metrics")
    async def scrape() -> Response:
        return Response(await asyncio.to_thread(metrics.page), media_type=metrics.CONTENT_TYPE)

    return app


async def _refuse(page: Page, request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        status = error.status_code
        refusal = not_found() if status == 404 else malformed()
    elif isinstance(error, RefusalError):
        status, refusal = error.status, error
    else:
        assert isinstance(error, RequestValidationError)
        first = error.errors()[0]
        status, refusal = 400, malformed(() if "json" in first["type"] else first["loc"][1:])
    if status == 404 and request.scope["path"].split("/")[1:2] != ["api"]:
        # The page itself says that there is nothing here, and offers a way on.
        return page.packed(request).reply(request, status)
    return refusal_reply(request, status, refusal)
