"""The browser client's files, compressed once."""

import gzip
import hashlib
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from fastapi import APIRouter, Request, Response
from pydantic_core import to_json

from twentynine.protocol.errors import not_found

WEB = Path(__file__).parents[2] / "web"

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
# The highest level takes several times as long over the engine, to save under 1%.
_COMPRESSION = 6
static_routes = APIRouter(include_in_schema=False)


class Packed(NamedTuple):
    """A reply that is compressed once, and sent again only if it has changed."""

    plain: bytes
    zipped: bytes
    tag: str
    kind: str

    @classmethod
    def of(cls, plain: bytes, kind: str) -> "Packed":
        tag = f'W/"{hashlib.sha256(plain).hexdigest()[:20]}"'
        return cls(plain, gzip.compress(plain, _COMPRESSION, mtime=0), tag, kind)

    @classmethod
    def json(cls, value: object) -> "Packed":
        return cls.of(to_json(value), "application/json")

    def reply(self, request: Request, status: int = 200) -> Response:
        body, headers = self.plain, {"ETag": self.tag, "Vary": "Accept-Encoding"}
        if status == 200 and self.tag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        if "gzip" in request.headers.get("accept-encoding", ""):
            body, headers["Content-Encoding"] = self.zipped, "gzip"
        return Response(body, status, headers, media_type=self.kind)


def media_type(name: str) -> str:
    return _TYPES.get(Path(name).suffix, "application/octet-stream")


@static_routes.api_route("/manifest.webmanifest", methods=["GET", "HEAD"])
def manifest(request: Request) -> Response:
    return static(request, "manifest.webmanifest")


@static_routes.api_route("/sw.js", methods=["GET", "HEAD"])
def service_worker(request: Request) -> Response:
    """With no version it removes itself, which frees a browser that stored an earlier --site."""
    script = (WEB / "sw.js").read_bytes().replace(b"__VERSION__", b"")
    return Packed.of(script, media_type("sw.js")).reply(request)


@static_routes.api_route("/static/{name:path}", methods=["GET", "HEAD"])
def static(request: Request, name: str) -> Response:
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
