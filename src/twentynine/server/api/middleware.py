"""Checks on every request, and the headers on every reply."""

from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from twentynine.game.errors import N_
from twentynine.protocol.errors import RefusalError, too_long
from twentynine.server.api.address import Address
from twentynine.server.api.rate_limit import SCOPE_KEY, Allowance, RateLimiter, counted_as
from twentynine.server.api.replies import refusal_reply
from twentynine.server.ops.errors import LimitError
from twentynine.server.ops.limits import Limits
from twentynine.server.ops.metrics import SOCKET_REFUSALS

_POLICY = (
    "default-src 'none'; script-src {scripts}; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cache-control", b"no-cache"),
]
# Monitors call these by a service name, such as Docker Compose's. They reveal no table or player.
_PROBES = ("/healthz", "/readyz", "/metrics")
_USUAL_LIMITS = Limits()


class RequestChecks:
    def __init__(
        self,
        app: ASGIApp,
        address: Address,
        limits: Limits = _USUAL_LIMITS,
        webassembly: bool = False,
    ) -> None:
        self._app, self._address, self._limiter = app, address, RateLimiter(limits)
        policy = _POLICY.format(scripts="'self' 'wasm-unsafe-eval'" if webassembly else "'self'")
        self._policy = [(b"content-security-policy", policy.encode())]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                # Only a page or a worker obeys a policy, which would add a tenth to a first visit.
                is_part = Headers(scope=scope).get("sec-fetch-dest") in ("script", "style")
                policy = [] if is_part else self._policy
                message["headers"] = [*message.get("headers", ()), *policy, *_HEADERS]
            await send(message)

        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        host = scope["client"][0] if scope.get("client") else ""
        scope[SCOPE_KEY] = Allowance(self._limiter, counted_as(host))
        if scope["type"] == "http":
            if reply := await self._serve(Request(scope, receive), send_with_headers):
                await reply(scope, receive, send_with_headers)
        elif refused := self._refusal(scope):
            SOCKET_REFUSALS.labels(refused[1].code).inc()
            await send({"type": "websocket.close", "code": 1008})
        else:
            await self._app(scope, receive, send)

    async def _serve(self, request: Request, send: Send) -> Response | None:
        """Pass a request on, or return its refusal."""
        scope = request.scope
        if refused := self._refusal(scope):
            return refusal_reply(request, *refused)
        try:
            if scope["path"].startswith("/api/"):
                Allowance.of(request).spend("requests_per_minute")
            await self._app(scope, request.receive, send)
        except LimitError as error:
            return refusal_reply(request, 429, error)
        return None

    def _refusal(self, scope: Scope) -> tuple[int, RefusalError] | None:
        headers = Headers(scope=scope)
        host, origin = headers.get("host", ""), headers.get("origin")
        if scope["path"] not in _PROBES and not self._address.answers_to(host):
            pattern = N_("This server does not go by that name. Start it with --public-url.")
            return 403, RefusalError("forbidden", pattern)
        if origin is not None and not self._address.trusts(origin, host):
            return 403, RefusalError("forbidden", N_("Other sites may not use this server."))
        length = headers.get("content-length", "0")
        if "transfer-encoding" in headers or not length.isdecimal():
            return 411, RefusalError("malformed", N_("A request must state its length."))
        limits = self._limiter.limits
        # Each route has its own limit, which it checks once the body is read.
        if len(length) > 20 or int(length) > max(limits.record_bytes, limits.message_bytes):
            return 413, too_long()
        return None
