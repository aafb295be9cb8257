"""The browser client's files, compressed once."""

from functools import lru_cache
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twentynine.protocol.errors import not_found
from twentynine.server.api.replies import Packed
from twentynine.site.community import Community
from twentynine.site.page import MANIFEST_FILE, manifest
from twentynine.site.sources import WEB

# Not from `mimetypes`, which on some Windows machines calls JavaScript plain text.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".ico": "image/x-icon",
    ".woff2": "font/woff2",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
}


def media_type(name: str) -> str:
    return _TYPES.get(Path(name).suffix, "application/octet-stream")


def service_worker(request: Request) -> Response:
    """With no version it removes itself, which frees a browser that stored an earlier --site."""
    script = (WEB / "sw.js").read_bytes().replace(b"__VERSION__", b"")
    return Packed.of(script, media_type("sw.js")).reply(request)


def static(request: Request) -> Response:
    name = request.path_params["name"]
    path = WEB / name
    if ".." in name or "\\" in name or not path.is_relative_to(WEB) or path.suffix not in _TYPES:
        raise not_found()
    try:
        return _loaded(path, path.stat().st_mtime_ns).reply(request)
    except (OSError, ValueError):
        raise not_found() from None


@lru_cache(maxsize=256)
def _loaded(path: Path, modified: int) -> Packed:
    return Packed.of(path.read_bytes(), _TYPES[path.suffix])


def static_routes(community: Community) -> list[Route]:
    return [
        Route("/sw.js", service_worker),
        Route(f"/{MANIFEST_FILE}", Packed.of(manifest(community), media_type(MANIFEST_FILE)).reply),
        Route("/static/{name:path}", static),
    ]
