"""Tables that have never been dealt. Only these expire, so no played match can."""

from sqlalchemy import Connection, delete, insert, select, update

from twentynine.protocol.errors import no_table
from twentynine.server.storage.database.dialects import NOW, among, each
from twentynine.server.storage.database.schema import (
    APPEARANCES,
    DUTIES,
    EVENTS,
    LISTINGS,
    LOBBIES,
    PRESENCE,
    REMOVALS,
)
from twentynine.tables import Table

# Moves wait while lobbies are deleted, so one transaction deletes only so many.
MOST_AT_ONCE = 200


def note(connection: Connection, before: Table, now: Table) -> None:
    """Record a change to a lobby. Raises RefusalError if it has just expired."""
    if before.number == 0:
        if now.status == "lobby":
            connection.execute(insert(LOBBIES).values(code=now.code, used=NOW))
        return
    change = update(LOBBIES).values(used=NOW) if now.status == "lobby" else delete(LOBBIES)
    if not connection.execute(change.where(LOBBIES.c.code == now.code)).rowcount:
        raise no_table()


def any_older(connection: Connection, seconds: float) -> bool:
    old = select(LOBBIES.c.code).where(LOBBIES.c.used < NOW - seconds)
    return bool(connection.scalar(select(old.exists())))


def expire(connection: Connection, seconds: float) -> list[str]:
    """Delete lobbies that have not changed for so long and are empty. Returns their codes."""
    old = select(LOBBIES.c.code).where(LOBBIES.c.used < NOW - seconds).limit(MOST_AT_ONCE)
    codes = set(connection.scalars(old.with_for_update(skip_locked=True)))
    attended = set(
        connection.scalars(select(PRESENCE.c.code).where(among(PRESENCE.c.code)), each(codes))
    )
    renew = update(LOBBIES).where(among(LOBBIES.c.code)).values(used=NOW)
    connection.execute(renew, each(attended))
    gone = sorted(codes - attended)
    for table in (LOBBIES, EVENTS, DUTIES, LISTINGS, REMOVALS, APPEARANCES):
        connection.execute(delete(table).where(among(table.c.code)), each(gone))
    return gone
