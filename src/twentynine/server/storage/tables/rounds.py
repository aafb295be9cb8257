"""Which tables play a round together, and whether it is still on."""

from collections.abc import Set

from sqlalchemy import Connection, insert, select, update

from twentynine.server.storage.database import duties
from twentynine.server.storage.database.dialects import NOW
from twentynine.server.storage.database.schema import APPEARANCES, ROUND_TABLES
from twentynine.tables import Table

# Then bots finish a table that its players have left, so that the others get their results.
_LONGEST_ROUND_SECONDS = 12 * 3600


def note(connection: Connection, before: Table, table: Table) -> None:
    """In the transaction that stores a change to one of a round's tables."""
    entry = table.entered
    assert entry, "it is a round's table"
    if not before.entered:
        row = {"document": entry.tournament, "round": entry.round, "place": entry.place}
        connection.execute(insert(ROUND_TABLES).values(code=table.code, on_since=NOW, **row))
        duties.add(connection, table.code, "round", "", _LONGEST_ROUND_SECONDS)
    if table.status == "finished" and before.status != "finished":
        duties.add(connection, table.code, "round", "", 0)
    if before.round_is_on and not table.round_is_on:
        this = update(ROUND_TABLES).where(ROUND_TABLES.c.code == table.code)
        connection.execute(this.values(on_since=None))


def codes(connection: Connection, document: str, number: int) -> list[str]:
    same = ROUND_TABLES.c.document == document, ROUND_TABLES.c.round == number
    query = select(ROUND_TABLES.c.code).where(*same).order_by(ROUND_TABLES.c.place)
    return list(connection.scalars(query))


def is_in_one(connection: Connection, ids: Set[str]) -> bool:
    """Whether the player has had a seat in a round that is still on."""
    own = select(APPEARANCES.c.code).where(APPEARANCES.c.player.in_(ids))
    # A round with a damaged table may never end, and must not bar the coach for good.
    is_on = ROUND_TABLES.c.on_since > NOW - _LONGEST_ROUND_SECONDS
    query = select(ROUND_TABLES.c.code).where(ROUND_TABLES.c.code.in_(own), is_on)
    return connection.scalar(query) is not None
