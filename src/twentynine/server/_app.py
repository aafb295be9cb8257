"""One server, put together."""

import asyncio

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse

from twentynine import __version__
from twentynine.server import _metrics
from twentynine.server._address import Address
from twentynine.server._coach_routes import coach_routes
from twentynine.server._crew import Crew
from twentynine.server._errors import RefusalError, not_found
from twentynine.server._guard import Guard, refusal_reply
from twentynine.server._languages import language_routes
from twentynine.server._limits import Limits
from twentynine.server._messages import malformed
from twentynine.server._pages import pages
from twentynine.server._routes import routes

_STATUSES = {
    "no-secret": 401,
    "no-table": 404,
    "not-found": 404,
    "busy": 429,
    "no-coach": 501,
    "unavailable": 503,
}


def create_app(crew: Crew, address: Address, limits: Limits) -> FastAPI:
    app = worker_app(crew)
    app.add_middleware(Guard, address=address, limits=limits)
    for kind in (RefusalError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refuse)
    app.include_router(routes(crew.hall, crew.door, crew.coach, address))
    app.include_router(coach_routes(crew.hall, crew.coach, address))
    app.include_router(language_routes)
    app.include_router(pages)
    return app


def worker_app(crew: Crew) -> FastAPI:
    """Keeps a crew at work, and says how it is doing."""
    # FastAPI's own documentation pages load scripts from another site.
    app = FastAPI(
        title="twentynine", version=__version__, lifespan=lambda _: crew.at_work(), openapi_url=None
    )

    @app.get("/healthz")
    async def health() -> dict[str, bool]:
        return {"ok": True}

    @app.get("/readyz")
    async def readiness() -> JSONResponse:
        ready = await crew.is_ready()
        return JSONResponse({"ok": ready}, 200 if ready else 503)

    @app.get("/metrics")
    async def metrics() -> Response:
        return Response(await asyncio.to_thread(_metrics.page), media_type=_metrics.CONTENT_TYPE)

    return app


async def _refuse(request: Request, error: Exception) -> JSONResponse:
    if isinstance(error, HTTPException):
        status = error.status_code
        refusal = not_found() if status == 404 else malformed()
    elif isinstance(error, RefusalError):
        status, refusal = _STATUSES.get(error.code, 400), error
    else:
        assert isinstance(error, RequestValidationError)
        first = error.errors()[0]
        status, refusal = 400, malformed(() if "json" in first["type"] else first["loc"][1:])
    return refusal_reply(request, status, refusal)
