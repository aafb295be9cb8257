"""Checks on every request, and the headers on every reply."""

from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from twentynine.game._errors import N_
from twentynine.server._address import Address
from twentynine.server._errors import RefusalError
from twentynine.server._languages import language_of
from twentynine.server._messages import LARGEST_MESSAGE, LARGEST_RECORD

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cache-control", b"no-cache"),
]
_TAKE_RECORDS = ("/api/v1/deals", "/api/v1/reviews")


class Guard:
    def __init__(self, app: ASGIApp, address: Address) -> None:
        self._app, self._address = app, address

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *_HEADERS]
            await send(message)

        refused = None if scope["type"] == "lifespan" else self._refusal(scope)
        if scope["type"] == "http":
            app = self._app
            if refused:
                app = JSONResponse(refused[1].told(language_of(HTTPConnection(scope))), refused[0])
            await app(scope, receive, send_with_headers)
        elif refused:
            await send({"type": "websocket.close", "code": 1008})
        else:
            await self._app(scope, receive, send)

    def _refusal(self, scope: Scope) -> tuple[int, RefusalError] | None:
        headers = Headers(scope=scope)
        host, origin = headers.get("host", ""), headers.get("origin")
        if not self._address.answers_to(host):
            pattern = N_("This server does not go by that name. Start it with --public-url.")
            return 403, RefusalError("forbidden", pattern)
        if origin is not None and not self._address.trusts(origin, host):
            return 403, RefusalError("forbidden", N_("Other sites may not use this server."))
        length = headers.get("content-length", "0")
        if "transfer-encoding" in headers or not length.isdecimal():
            return 411, RefusalError("malformed", N_("A request must state its length."))
        if int(length) > (LARGEST_RECORD if scope["path"] in _TAKE_RECORDS else LARGEST_MESSAGE):
            return 413, RefusalError("malformed", N_("That request is too long."))
        return None
