"""Reading JSON text into dataclasses, with every type checked."""

import json
import math
from dataclasses import MISSING, fields, is_dataclass
from types import UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin

from twentynine.protocol.errors import RefusalError, malformed
from twentynine.protocol.sizes import DEEPEST_NESTING

T = TypeVar("T")
_Place = tuple[int | str, ...]


def parsed(text: str | bytes) -> Any:
    """Refuses deep nesting, and what `json` lets through: lone surrogates, NaN and infinity."""
    try:
        value = json.loads(text if isinstance(text, str) else text.decode())
        _check(value, DEEPEST_NESTING)
    except (ValueError, RecursionError):
        raise malformed() from None
    return value


def read_body(form: type[T], text: str | bytes) -> T:
    """No body, or a null one, is a form with nothing filled in."""
    value = parsed(text) if text else None
    return filled(form, {} if value is None else value)


def filled(form: type[T], value: object) -> T:
    """Raises RefusalError, which names the field at fault."""
    return cast(T, _as(form, value, ()))


def _as(kind: Any, value: Any, place: _Place) -> Any:
    if type(value) is kind or kind is Any:
        return value
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Literal and value in parts:
        return value
    if kind is float and type(value) is int and abs(value) < 2**53:
        return float(value)
    if origin in (Union, UnionType):
        for part in parts:
            try:
                return _as(part, value, place)
            except RefusalError:
                continue
    elif type(value) is list:
        if origin is list:
            return [_as(parts[0], item, (*place, n)) for n, item in enumerate(value)]
        if origin is tuple and len(value) == len(parts):
            return tuple(_as(parts[n], item, (*place, n)) for n, item in enumerate(value))
    elif type(value) is dict:
        if isinstance(kind, type) and is_dataclass(kind):
            return kind(**_fields(kind, value, place))
        if isinstance(origin, type) and issubclass(dict, origin):
            return {key: _as(parts[1], item, (*place, key)) for key, item in value.items()}
    raise malformed(place)


def _fields(kind: Any, given: dict[str, Any], place: _Place) -> dict[str, Any]:
    found = {}
    for field in fields(kind):
        if field.name in given:
            found[field.name] = _as(field.type, given[field.name], (*place, field.name))
        elif field.default is MISSING and field.default_factory is MISSING:
            raise malformed((*place, field.name))
    return found


def _check(value: object, levels: int) -> None:
    if isinstance(value, str):
        value.encode()
    elif isinstance(value, float) and not math.isfinite(value):
        raise ValueError
    elif isinstance(value, list | dict):
        if not levels:
            raise ValueError
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            _check(item, levels - 1)
