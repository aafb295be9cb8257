"""One server, put together."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from sqlalchemy import Engine
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse

from twentynine import __version__
from twentynine.bots._levels import DEFAULT_LEVEL
from twentynine.server._address import Address
from twentynine.server._coach import Coach
from twentynine.server._coach_routes import coach_routes
from twentynine.server._door import LOOK_SECONDS, Door
from twentynine.server._errors import RefusalError, not_found
from twentynine.server._guard import Guard
from twentynine.server._hall import Hall
from twentynine.server._languages import language_of, language_routes
from twentynine.server._messages import malformed
from twentynine.server._pages import pages
from twentynine.server._presence import RENEW_SECONDS
from twentynine.server._routes import routes
from twentynine.server._steward import Steward
from twentynine.server._store import Store
from twentynine.server._thinking import Thinkers

_STATUSES = {
    "no-secret": 401,
    "no-table": 404,
    "not-found": 404,
    "busy": 429,
    "no-coach": 501,
    "unavailable": 503,
}
_logger = logging.getLogger(__name__)


def create_app(engine: Engine, address: Address) -> FastAPI:
    hall, thinkers = Hall(Store(engine)), Thinkers()
    door, steward, coach = Door(hall), Steward(hall, thinkers), Coach(hall.store, thinkers)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        thinkers.warm_up(DEFAULT_LEVEL)
        chores = [
            asyncio.create_task(_repeat(steward.take_duties, 0)),
            asyncio.create_task(_repeat(coach.take_step, 0)),
            asyncio.create_task(_repeat(door.look_around, LOOK_SECONDS)),
            asyncio.create_task(_repeat(door.renew, RENEW_SECONDS)),
        ]
        yield
        for chore in chores:
            chore.cancel()
        await asyncio.gather(*chores, return_exceptions=True)
        await steward.close()
        await door.close()
        thinkers.close()
        await hall.store.close()

    # FastAPI's own documentation pages load scripts from another site.
    app = FastAPI(title="twentynine", version=__version__, lifespan=lifespan, openapi_url=None)
    app.add_middleware(Guard, address=address)
    for kind in (RefusalError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refuse)
    app.include_router(routes(hall, door, coach, address))
    app.include_router(coach_routes(hall, coach, address))
    app.include_router(language_routes)
    app.include_router(pages)

    @app.get("/healthz")
    async def health() -> dict[str, bool]:
        return {"ok": True}

    return app


async def _repeat(chore: Callable[[], Awaitable[None]], pause: float) -> None:
    while True:
        try:
            await chore()
        except RefusalError:
            # The store has logged why. Give the database a moment.
            await asyncio.sleep(1)
        except Exception:
            _logger.exception("A background chore failed")
            await asyncio.sleep(1)
        await asyncio.sleep(pause)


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
    return JSONResponse(refusal.told(language_of(request)), status)
