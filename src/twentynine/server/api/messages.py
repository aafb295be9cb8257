"""Reading what clients send: JSON text into the tables' commands, with every type checked."""

from collections.abc import Awaitable, Callable
from typing import Annotated, Any, TypeVar

from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import from_json
from starlette.requests import Request

from twentynine.protocol.errors import RefusalError, malformed
from twentynine.protocol.sizes import DEEPEST_NESTING
from twentynine.tables.commands import LONGEST_ID, Message

T = TypeVar("T")
_MESSAGE: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="type")])


def check_json(text: bytes) -> None:
    """Refuse deep nesting, and what `json` lets through: lone surrogates, NaN and UTF-16."""
    try:
        level = [from_json(text, allow_inf_nan=False)]
    except ValueError:
        raise malformed() from None
    for _ in range(DEEPEST_NESTING):
        boxes = (box.values() if isinstance(box, dict) else box for box in _boxes(level))
        level = [item for box in boxes for item in box]
    if _boxes(level):
        raise malformed()


def _boxes(values: list[Any]) -> list[Any]:
    return [value for value in values if isinstance(value, list | dict)]


def read_message(text: str) -> Message:
    # Counting brackets spares every ordinary message a second parse.
    if text.count("[") + text.count("{") > DEEPEST_NESTING:
        check_json(text.encode())
    try:
        return _MESSAGE.validate_json(text, strict=True)
    except ValidationError as error:
        # The first part of the path is the message's type.
        raise _refusal(error, skipped=1) from None


def body_as(form: type[T]) -> Callable[[Request], Awaitable[T]]:
    """A route's dependency. No body, or a null one, is a form with nothing filled in."""
    adapter = TypeAdapter(form)

    async def read(request: Request) -> T:
        body = (await request.body()).strip()
        try:
            return adapter.validate_json(b"{}" if body in (b"", b"null") else body, strict=True)
        except ValidationError as error:
            raise _refusal(error, skipped=0) from None

    return read


def id_in(text: str) -> str | None:
    """The id of a message that may be wrong in every other way."""
    try:
        given = from_json(text)["id"]
    except (ValueError, TypeError, KeyError):
        return None
    return given if isinstance(given, str) and len(given) <= LONGEST_ID else None


def _refusal(error: ValidationError, skipped: int) -> RefusalError:
    first = error.errors()[0]
    cause = first.get("ctx", {}).get("error")
    return cause if isinstance(cause, RefusalError) else malformed(first["loc"][skipped:])
