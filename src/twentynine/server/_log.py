"""Adding to the tables' logs, and reading them back."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select

from twentynine.server import _duties, _events
from twentynine.server._fold import after
from twentynine.server._schema import EVENTS, LISTINGS
from twentynine.server._snapshot import listings
from twentynine.server._table import Table

_LISTED = 100
_ADD = insert(EVENTS)
_SINCE = (
    select(EVENTS.c.kind, EVENTS.c.data, EVENTS.c.at)
    .where(EVENTS.c.code == bindparam("code"), EVENTS.c.number > bindparam("number"))
    .order_by(EVENTS.c.number)
)


class Change(NamedTuple):
    """Events that are stored together or not at all, and the table on either side of them."""

    before: Table
    after: Table
    rows: list[dict[str, Any]]
    at: float

    @classmethod
    def of(
        cls, before: Table, events: Sequence[_events.Event], command: str | None, at: float
    ) -> "Change":
        table, rows = before, []
        for event in events:
            table = after(table, event, at)
            kind, data = _events.encoded(event)
            place = {"code": table.code, "number": table.number}
            rows.append({**place, "command": command, "kind": kind, "data": data, "at": at})
            command = None
        return cls(before, table, rows, at)


def append(connection: Connection, changes: Sequence[Change]) -> None:
    """Raises IntegrityError if a table has moved on, or has had the command already."""
    connection.execute(_ADD, [row for change in changes for row in change.rows])
    waiting = [c.after for c in changes if c.after.wait_number != c.before.wait_number]
    _duties.set_waits(connection, waiting)
    for change in changes:
        if _changes_listings(change.before, change.after):
            _relist(connection, change.after, change.at)


def caught_up(connection: Connection, table: Table) -> Table:
    rows = connection.execute(_SINCE, {"code": table.code, "number": table.number}).all()
    for kind, data, at in rows:
        table = after(table, _events.decoded(kind, data), at)
    return table


def has_command(connection: Connection, code: str, command: str) -> bool:
    query = select(EVENTS.c.number).where(EVENTS.c.code == code, EVENTS.c.command == command)
    return connection.scalar(query) is not None


def matches_of(connection: Connection, player: str) -> list[dict[str, Any]]:
    query = select(LISTINGS.c.data, LISTINGS.c.updated).where(LISTINGS.c.player == player)
    rows = connection.execute(query.order_by(LISTINGS.c.updated.desc()).limit(_LISTED))
    return [json.loads(data) | {"updated": updated} for data, updated in rows]


def _changes_listings(before: Table, now: Table) -> bool:
    if (before.status, before.deals, before.tally) != (now.status, now.deals, now.tally):
        return True
    # A finished match stays with those who played it, whoever sits there afterwards.
    return now.status != "finished" and not (
        before.seats is now.seats and before.names is now.names and before.settings is now.settings
    )


def _relist(connection: Connection, table: Table, at: float) -> None:
    code, match = table.code, table.match_number
    connection.execute(delete(LISTINGS).where(LISTINGS.c.code == code, LISTINGS.c.match == match))
    rows = [
        {"code": code, "match": match, "player": player, "data": json.dumps(data), "updated": at}
        for player, data in listings(table).items()
    ]
    connection.execute(insert(LISTINGS), rows)
