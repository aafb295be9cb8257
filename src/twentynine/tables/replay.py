"""Reading a stored log back into a table."""

from collections.abc import Iterable, Sequence
from typing import Any

from twentynine.game.errors import N_
from twentynine.protocol.errors import RefusalError
from twentynine.tables.events import decoded
from twentynine.tables.reducer import after
from twentynine.tables.state import Table


class DamagedLogError(RefusalError):
    """Event `number` of a table is missing, cannot be read, or cannot follow those before it."""

    def __init__(self, number: int) -> None:
        pattern = N_("This table's saved game is damaged, so it cannot be opened.")
        super().__init__("damaged", pattern)
        self.number = number


def replayed(table: Table, stored: Iterable[Sequence[Any]]) -> Table | DamagedLogError:
    """Each row is an event's number, kind, data and time.

    The error is returned, so that one table does not spoil the reading of others.
    """
    try:
        for number, kind, data, at in sorted(stored, key=lambda row: row[0]):
            if number != table.number + 1:
                return DamagedLogError(table.number + 1)
            table = after(table, decoded(kind, data), at)
    except Exception:
        # A damaged row can hold anything, and so can fail in any way.
        return DamagedLogError(table.number + 1)
    return table
