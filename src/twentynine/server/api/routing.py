"""Answers every request under /api/v1, from the features' routes and the server's own."""

import asyncio
from collections import defaultdict
from collections.abc import Generator
from contextlib import nullcontext
from functools import lru_cache

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from twentynine.features import FEATURES, routing
from twentynine.protocol.errors import malformed
from twentynine.protocol.routes import Call, Document, Route, routes_in
from twentynine.server.api import player_routes, qr_codes, quick_routes
from twentynine.server.api.address import Address
from twentynine.server.api.host import ServerHost
from twentynine.server.api.languages import language_of
from twentynine.server.api.rate_limit import Allowance
from twentynine.server.api.replies import JSON, Packed, written
from twentynine.server.runtime.services import Services

SERVERS_OWN = routes_in([player_routes, qr_codes, quick_routes])
ROUTES = [*SERVERS_OWN, *(route for name in FEATURES for route in routing.routes_of(name))]

_SECONDS_FOR_BODY = 30.0
# Less than this fits in one packet anyway.
_WORTH_PACKING = 1_400


class Router:
    def __init__(self, services: Services, address: Address) -> None:
        self._services, self._address = services, address
        self._turns = {route: asyncio.Lock() for route in ROUTES if route.one_at_a_time}
        self._by_subject: dict[str, list[Route]] = defaultdict(list)
        for route in ROUTES:
            self._by_subject[routing.subject_of(route.path)].append(route)

    async def reply(self, request: Request) -> Response:
        """Raises RefusalError."""
        path = "/" + request.path_params["path"]
        about = self._by_subject.get(routing.subject_of(path), ())
        route, parts = routing.find(about, request.method, path)
        host, body = ServerHost(self._services, self._address, request), await _body(request)
        call = Call({**request.query_params, **parts}, language_of(request))
        async with self._turns.get(route) or nullcontext():
            answer = await routing.answer(route, host, call, body)
        if isinstance(answer, Generator):
            answer = await self._services.coach.search(answer, Allowance.of(request).address)
        if answer is None:
            return Response(status_code=204)
        if isinstance(answer, Response):
            return answer
        if isinstance(answer, Document):
            return Response(answer.text, route.status, answer.headers)
        if len(text := written(answer)) < _WORTH_PACKING or request.method != "GET":
            return Response(text, route.status, media_type=JSON)
        return (await asyncio.to_thread(_packed, text)).reply(request)


async def _body(request: Request) -> bytes:
    try:
        async with asyncio.timeout(_SECONDS_FOR_BODY):
            return await request.body()
    except (TimeoutError, ClientDisconnect):
        raise malformed() from None


# The lesson, a catalogue or a review is the same for many readers.
@lru_cache(maxsize=32)
def _packed(text: bytes) -> Packed:
    return Packed.of(text, JSON)
