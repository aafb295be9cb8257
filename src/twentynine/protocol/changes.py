"""The difference between two snapshots, for clients that would rather not be sent the whole."""

from collections.abc import Mapping
from typing import Any

from twentynine.protocol.frames import Change, State


def change_between(before: State, now: State) -> Change:
    """It holds only values from `now`, so it gives away nothing that the snapshot would not."""
    change: Change = {"type": "change", "set": {}, "drop": {}, "add": {}}
    _compare(before, now, "", change)
    return change


def _compare(before: Mapping[str, Any], now: Mapping[str, Any], path: str, change: Change) -> None:
    for key, value in now.items():
        old = before[key]
        if value is old or value == old:
            continue
        kind = type(value)
        if kind is dict and type(old) is dict and value.keys() == old.keys():
            _compare(old, value, path + key + ".", change)
        elif kind is tuple and old and value and (dropped := _dropped(old, value)) is not None:
            if dropped:
                change["drop"][path + key] = dropped
            change["add"][path + key] = value[len(old) - dropped :]
        else:
            change["set"][path + key] = value


def _dropped(before: tuple[Any, ...], now: tuple[Any, ...]) -> int | None:
    """How many objects a list has lost from its start, if it has otherwise only grown."""
    if type(now[0]) is not dict or now[0] not in before:
        return None
    start = before.index(now[0])
    return start if now[: len(before) - start] == before[start:] else None
