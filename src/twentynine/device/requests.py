"""A request and its reply, in the shape of HTTP's."""

import re
from typing import NamedTuple, TypeVar
from urllib.parse import parse_qsl, unquote

from twentynine.device import forms
from twentynine.game._errors import N_
from twentynine.protocol.errors import RefusalError, malformed
from twentynine.protocol.sizes import MESSAGE_BYTES, RECORD_BYTES
from twentynine.words._catalogues import language_for
from twentynine.words._language import Language

T = TypeVar("T")
_NUMBER = re.compile(r"[+-]?[0-9]{1,100}")
_TAKE_RECORDS = (["deals"], ["reviews"])


class Reply(NamedTuple):
    status: int
    headers: dict[str, str]
    body: str | None

    @classmethod
    def json(cls, value: object, status: int = 200) -> "Reply":
        return cls(status, {"Content-Type": "application/json"}, forms.written(value))


class _TooLongError(RefusalError):
    status = 413


class Request:
    def __init__(self, method: str, address: str, body: str | None, language: Language) -> None:
        """`address` is what follows /api/v1. Its own `lang` comes first."""
        path, _, query = address.partition("?")
        self.method, self._body = method, body
        self.parts = [unquote(part) for part in path.split("/")[1:]]
        self.query = dict(parse_qsl(query, keep_blank_values=True))
        self.language = language_for(lang) if (lang := self.query.get("lang")) else language

    def form(self, kind: type[T]) -> T:
        most = RECORD_BYTES if self.parts in _TAKE_RECORDS else MESSAGE_BYTES
        if self._body and len(self._body.encode(errors="replace")) > most:
            raise _TooLongError("malformed", N_("That request is too long."))
        return forms.read_body(kind, self._body)

    def number(self, name: str, allowed: range | None = None) -> int | None:
        """A whole number in the query, or None if it is left out."""
        text = self.query.get(name)
        return None if text is None else whole_number(name, text, allowed)


def whole_number(name: str, text: str, allowed: range | None = None) -> int:
    if not _NUMBER.fullmatch(text) or (allowed and int(text) not in allowed):
        raise malformed((name,))
    return int(text)


def link(code: str) -> dict[str, str]:
    return {"code": code, "url": f"/t/{code}"}
