"""A route, and a call to one. Each is declared once, and both hosts answer it."""

import re
from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass
from types import ModuleType
from typing import Any, Literal, NamedTuple

from twentynine.protocol.errors import malformed
from twentynine.words.language import Language

Handler = Callable[..., Awaitable[Any]]
"""Takes a host, a `Call`, and the form if the route has one.

It returns a value for JSON, a `Document`, None for no content, or `Steps` that search for a value.
"""
BodyLimit = Literal["message_bytes", "record_bytes"]

_NUMBER = re.compile(r"[+-]?[0-9]{1,100}")


class Call(NamedTuple):
    """`given` has the query's fields, and the parts of the path that the route names."""

    given: Mapping[str, str]
    language: Language

    def number(self, name: str, allowed: range | None = None) -> int | None:
        """A whole number, or None if it is left out. Raises RefusalError."""
        return self.needed_number(name, allowed) if name in self.given else None

    def needed_number(self, name: str, allowed: range | None = None) -> int:
        text = self.given.get(name, "")
        if not _NUMBER.fullmatch(text) or (allowed and int(text) not in allowed):
            raise malformed((name,))
        return int(text)


class Document(NamedTuple):
    """A reply that is not JSON. With a `filename`, a browser saves it."""

    text: str
    media_type: str
    filename: str | None = None

    @property
    def headers(self) -> dict[str, str]:
        saved = {"Content-Disposition": f'attachment; filename="{self.filename}"'}
        return {"Content-Type": self.media_type} | (saved if self.filename else {})


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    """What follows /api/v1, such as "/tables/{code}/record"."""
    handler: Handler
    form: type | None = None
    status: int = 200
    limit: str | None = None
    """The limit that a server counts each call against."""
    body: BodyLimit = "message_bytes"
    needs_secret: bool = False
    one_at_a_time: bool = False
    """For work that can be slow, so that it cannot take all of a server's threads."""

    def parts_in(self, path: str) -> dict[str, str] | None:
        """The named parts of a path, or None if the path is not this route's."""
        own, given = self.path.split("/"), path.split("/")
        pairs = list(zip(own, given, strict=False))
        if len(own) != len(given) or not all(a == b or (b and "{" in a) for a, b in pairs):
            return None
        return {name.strip("{}"): part for name, part in pairs if "{" in name}


def route(method: str, path: str, **details: Any) -> Callable[[Handler], Route]:
    """`details` are the other fields of a `Route`."""
    return lambda handler: Route(method, path, handler, **details)


def routes_in(modules: Iterable[ModuleType]) -> list[Route]:
    return [each for module in modules for each in vars(module).values() if isinstance(each, Route)]
