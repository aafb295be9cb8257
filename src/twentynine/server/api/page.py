"""The browser client's one page, which every address that it has a screen for is answered with."""

import html
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from fastapi import APIRouter, Request, Response

from twentynine.server.api.hosts import Address
from twentynine.server.api.static import Packed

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

    def routes(self) -> APIRouter:
        router = APIRouter(include_in_schema=False)
        for path in PAGE_PATHS:
            router.add_api_route(path, self.reply, methods=["GET", "HEAD"])
        return router


@lru_cache(maxsize=16)
def _with_origin(page: bytes, origin: str) -> Packed:
    """Chat apps show a link's picture only if its address is absolute."""
    return Packed.of(page.replace(_PICTURE, _PICTURE + html.escape(origin).encode()), "text/html")
