"""Pages of a player's lists. They run newest first, by time of change, code and match."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypedDict

from twentynine.protocol.errors import malformed
from twentynine.tables.lists import DatedListed

ListName = Literal["unfinished", "past"]
LONGEST_PAGE = 100

_CURSOR = re.compile(r"([0-9]{1,12}\.[0-9]{1,20})_([A-Z0-9]{1,12})_([0-9]{1,9})")


class Page(TypedDict):
    tables: Sequence[DatedListed]
    next: str | None
    """The cursor of the next older page, if there is one."""


def place_of(line: Mapping[str, Any]) -> tuple[float, str, int]:
    return float(line["updated"]), line["code"], line["match"]


def place_at(cursor: str) -> tuple[float, str, int]:
    """A cursor is a place in the order, so changes above it shift nothing."""
    if not (found := _CURSOR.fullmatch(cursor)):
        raise malformed(("before",))
    return float(found[1]), found[2], int(found[3])


def first_page(lines: Sequence[Any], limit: int) -> Page:
    cursor = "{!r}_{}_{}".format(*place_of(lines[limit - 1])) if len(lines) > limit else None
    return {"tables": list(lines[:limit]), "next": cursor}
