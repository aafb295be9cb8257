"""The browser client's files, compressed once."""

import gzip
import hashlib
from functools import lru_cache
from pathlib import Path

from fastapi import APIRouter, Request, Response

from twentynine.server._errors import not_found

WEB = Path(__file__).parent.parent / "web"

# Not from `mimetypes`, which on some Windows machines calls JavaScript plain text.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".png": "image/png",
    ".ico": "image/x-icon",
    ".woff2": "font/woff2",
}
pages = APIRouter(include_in_schema=False)


@pages.api_route("/", methods=["GET", "HEAD"])
@pages.api_route("/t/{code}", methods=["GET", "HEAD"])
def page(request: Request) -> Response:
    return static(request, "index.html")


@pages.api_route("/static/{name:path}", methods=["GET", "HEAD"])
def static(request: Request, name: str) -> Response:
    path = WEB / name
    if ".." in name or "\\" in name or not path.is_relative_to(WEB) or path.suffix not in _TYPES:
        raise not_found()
    try:
        plain, packed, tag = _loaded(path, path.stat().st_mtime_ns)
    except (OSError, ValueError):
        raise not_found() from None
    headers = {"ETag": tag, "Vary": "Accept-Encoding"}
    if tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    if "gzip" in request.headers.get("accept-encoding", ""):
        plain, headers["Content-Encoding"] = packed, "gzip"
    return Response(plain, headers=headers, media_type=_TYPES[path.suffix])


@lru_cache(maxsize=256)
def _loaded(path: Path, modified: int) -> tuple[bytes, bytes, str]:
    plain = path.read_bytes()
    return plain, gzip.compress(plain, mtime=0), f'W/"{hashlib.sha256(plain).hexdigest()[:20]}"'
