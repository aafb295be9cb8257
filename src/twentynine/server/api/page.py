"""Answers the address of each of the client's pages with the same index.html."""

import html
from dataclasses import dataclass
from functools import lru_cache

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twentynine.server.api.address import Address
from twentynine.server.api.replies import Packed
from twentynine.site.page import page_paths

_PICTURE = b'property="og:image" content="'


@dataclass(frozen=True)
class Page:
    content: bytes
    address: Address

    def packed(self, request: Request) -> Packed:
        origin = self.address.public_url or f"{request.url.scheme}://{request.headers['host']}"
        return _with_origin(self.content, origin)

    def reply(self, request: Request) -> Response:
        return self.packed(request).reply(request)

    def routes(self) -> list[Route]:
        return [Route(path, self.reply) for path in page_paths()]


@lru_cache(maxsize=16)
def _with_origin(page: bytes, origin: str) -> Packed:
    """Chat apps show a link's picture only if its address is absolute."""
    return Packed.of(page.replace(_PICTURE, _PICTURE + html.escape(origin).encode()), "text/html")
