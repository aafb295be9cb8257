"""The browser's storage. Each call is a request that `web/host/device/storage.js` carries out."""

import types
from collections.abc import Generator, Sequence
from typing import Any, Literal

from twentynine.game.errors import N_
from twentynine.protocol.errors import RefusalError

Store = Literal[
    "daily", "documents", "events", "experts", "listings", "removals", "results", "steps"
]
Row = dict[str, Any]
Change = tuple[Literal["add", "put", "delete"], Store, Row | list[str | int]]

_FAILURES = {
    "full": N_("This device's storage is full, so nothing more can be saved. Free some space."),
    "refused": N_(
        "This browser does not let the game save anything. "
        "Allow this site to store data, or leave private browsing."
    ),
    "lost": N_(
        "This browser's storage is not answering. Your games are still there. "
        "Close the browser and open it again."
    ),
    "newer": N_("Your games were saved by a newer version of this app. Reload the page to update."),
}


async def read(store: Store, *start: str | int) -> list[Row]:
    """In order, the rows from the key `start` on that share its first part. With none, all."""
    rows: list[Row] = await ask("read", store, start)
    return rows


async def write(changes: Sequence[Change], needed: tuple[str, int] | None = None) -> bool:
    """Commit all of the changes, or none.

    False if another has taken the place of the first event to add, or the event with the key
    `needed` is not there.
    """
    return bool(await ask("write", changes, needed))


async def has_command(code: str, command: str) -> bool:
    return bool(await ask("hasCommand", code, command))


async def add_reviews(reviews: Sequence[Row]) -> int:
    """How many were new. Storage keeps the deals that their records share only once."""
    return int(await ask("addReviews", reviews))


async def find_review(review: str) -> Row | None:
    row: Row | None = await ask("findReview", review)
    return row


async def find_document(kind: str, code: str) -> Row | None:
    row: Row | None = await ask("findDocument", kind, code)
    return row


async def swap_document(row: Row, version: int) -> bool:
    """Store it, if the one under its key has had that many changes. A missing one has had none."""
    return bool(await ask("swapDocument", row, version))


@types.coroutine
def ask(*request: object) -> Generator[object, dict[str, Any], Any]:
    """Pause until the worker has answered. Raises RefusalError."""
    answer = yield request
    if "failure" in answer:
        raise RefusalError("storage", _FAILURES[answer["failure"]])
    return answer["value"]
