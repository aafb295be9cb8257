"""Writing replies: JSON, and compressing what is large."""

import gzip
import hashlib
from collections.abc import Mapping
from typing import NamedTuple

import orjson
from starlette.requests import Request
from starlette.responses import Response

from twentynine.protocol.errors import RefusalError
from twentynine.server.api.languages import language_of
from twentynine.server.ops.errors import LimitError, reason_for
from twentynine.server.ops.metrics import HTTP_REFUSALS

JSON = "application/json"


# The highest level takes several times as long over the engine, to save under 1%.
_COMPRESSION = 6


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
        return cls.of(written(value), JSON)

    def reply(self, request: Request, status: int = 200) -> Response:
        body, headers = self.plain, {"ETag": self.tag, "Vary": "Accept-Encoding"}
        if status == 200 and self.tag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        if "gzip" in request.headers.get("accept-encoding", ""):
            body, headers["Content-Encoding"] = self.zipped, "gzip"
        return Response(body, status, headers, media_type=self.kind)


def written(value: object) -> bytes:
    return orjson.dumps(value, _plain, orjson.OPT_NON_STR_KEYS)


def json_reply(
    value: object, status: int = 200, headers: Mapping[str, str] | None = None
) -> Response:
    return Response(written(value), status, headers, JSON)


def refusal_reply(request: Request, status: int, why: RefusalError | LimitError) -> Response:
    HTTP_REFUSALS.labels(reason_for(why)).inc()
    wait = {"Retry-After": str(why.seconds)} if isinstance(why, LimitError) else None
    return json_reply(why.told(language_of(request)), status, wait)


def _plain(value: object) -> object:
    """orjson takes only the built-in tuple and dictionary."""
    if isinstance(value, tuple | Mapping):
        return dict(value) if isinstance(value, Mapping) else list(value)
    raise TypeError
