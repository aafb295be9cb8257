"""The browser client's one page, which every address that it has a screen for is answered with."""

import html
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twentynine.server.api.address import Address
from twentynine.server.api.replies import Packed

PAGE_FILE = "index.html"
PAGE_PATHS = (
    "/", "/t/{code}", "/r/{review}", "/review", "/learn", "/score", "/ask", "/puzzles",
    "/you", "/daily", "/quick", "/leaderboard",
)  # fmt: skip
_PICTURE = b'property="og:image" content="'


@dataclass(frozen=True)
class Page:
    read: Callable[[], bytes]
    address: Address

    def packed(self, request: Request) -> Packed:
        origin = self.address.public_url or f"{request.url.scheme}://{request.headers['host']}"
        return _with_origin(self.read(), origin)

    def reply(self, request: Request) -> Response:
        return self.packed(request).reply(request)

    def routes(self) -> list[Route]:
        return [Route(path, self.reply) for path in PAGE_PATHS]


@lru_cache(maxsize=16)
def _with_origin(page: bytes, origin: str) -> Packed:
    """Chat apps show a link's picture only if its address is absolute."""
    return Packed.of(page.replace(_PICTURE, _PICTURE + html.escape(origin).encode()), "text/html")
