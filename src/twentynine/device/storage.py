"""The browser's storage. Each call is a request that `web/device/storage.js` carries out."""

import types
from collections.abc import Generator, Sequence
from typing import Any, Literal

from twentynine.game._errors import N_
from twentynine.tables import RefusalError

Store = Literal["events", "listings", "removals", "results", "reviews", "steps"]
Row = dict[str, Any]
Change = tuple[Literal["add", "put", "delete"], Store, Row | list[str | int]]

_FAILURES = {
    "full": N_("This device's storage is full, so nothing more can be saved. Free some space."),
    "refused": N_(
        "This browser does not let the game save anything. "
        "Allow this site to store data, or leave private browsing."
    ),
    "newer": N_("Your games were saved by a newer version of this app. Reload the page to update."),
}


async def read(store: Store, *start: str | int) -> list[Row]:
    """In order, the rows from the key `start` on that share its first part. With none, all."""
    rows: list[Row] = await ask("read", store, start)
    return rows


async def write(changes: Sequence[Change], needed: tuple[str, int] | None = None) -> bool:
    """Commit all of the changes, or none.

    False if a row to add is there already, or the event with the key `needed` is not.
    """
    return bool(await ask("write", changes, needed))


async def has_command(code: str, command: str) -> bool:
    return bool(await ask("hasCommand", code, command))


@types.coroutine
def ask(*request: object) -> Generator[object, dict[str, Any], Any]:
    """Pause until the worker has answered. Raises RefusalError."""
    answer = yield request
    if "failure" in answer:
        raise RefusalError("storage", _FAILURES[answer["failure"]])
    return answer["value"]
