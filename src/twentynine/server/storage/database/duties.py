"""Rows that fall due, and their leases."""

from collections.abc import Iterable, Sequence, Set
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, delete, func, select, tuple_, update

from twentynine.server.storage.database.dialects import NOW, Upsert, among, batch, each, rows
from twentynine.server.storage.database.schema import DUTIES
from twentynine.tables import Table, schedule

# Longer than the slowest bot's turn. Doing a duty twice is harmless, so it need be no longer.
LEASE_SECONDS = 5.0

_KEY = (DUTIES.c.code, DUTIES.c.kind, DUTIES.c.subject)
*_NAMED, _SECONDS = batch(*_KEY, DUTIES.c.number, DUTIES.c.due)
_SET = Upsert(
    DUTIES,
    select(*_NAMED, (NOW + _SECONDS).label("due"), (NOW + _SECONDS).label("free_at")),
    changing=("number", "due", "free_at"),
)
_END_WAIT = delete(DUTIES).where(among(DUTIES.c.code), DUTIES.c.kind == "wait")
_NEXT = select(func.min(DUTIES.c.free_at) - NOW)
_FREE = select(*_KEY).where(DUTIES.c.free_at <= NOW).order_by(DUTIES.c.free_at)
# As a subquery, PostgreSQL could run it more than once, and take more than the limit.
_TAKEN = _FREE.limit(bindparam("most")).with_for_update(skip_locked=True).cte("taken")
_LEASE = (
    update(DUTIES)
    .where(tuple_(*_KEY).in_(select(_TAKEN)))
    .values(free_at=NOW + LEASE_SECONDS)
    .returning(*_KEY, DUTIES.c.number, DUTIES.c.due, NOW - DUTIES.c.due)
)
_RELEASE = (
    update(DUTIES)
    .where(tuple_(*_KEY, DUTIES.c.number).in_(select(*_NAMED)))
    .values(free_at=DUTIES.c.due)
)


class Duty(NamedTuple):
    """Each `kind` uses `code` and `subject` in its own way.

    wait     ends the wait at table `code`
    cover    has a bot play there for player `subject`
    expert   makes the expert's next move in a deal of day `code`; `subject` is its number and rules
    erase    finishes deleting the data of player `subject`
    purge    deletes the blank rows that are left of a deleted table
    round    ends the round of table `code` once all have finished; bots finish an overdue one
    relist   writes a table's lines in players' lists again
    """

    code: str
    kind: str
    subject: str
    number: int
    due: float
    late: float


def set_waits(connection: Connection, changed: Sequence[tuple[Table, float]]) -> None:
    """Each table comes with the time of its latest event."""
    ended = [table.code for table, _ in changed if table.wait is None]
    begun = [
        (table.code, "wait", "", table.wait_number, schedule.seconds_until_due(table, at))
        for table, at in changed
        if table.wait
    ]
    if ended:
        connection.execute(_END_WAIT, each(ended))
    if begun:
        _SET(connection, rows(begun))


def cover_later(connection: Connection, gone: Set[tuple[str, str]], seconds: float) -> None:
    """Each of `gone` is a table's code and a player."""
    if gone:
        covers = [(code, "cover", player, 0, seconds) for code, player in sorted(gone)]
        _SET(connection, rows(covers))


def add(connection: Connection, code: str, kind: str, subject: str, seconds: float) -> None:
    _SET(connection, rows([(code, kind, subject, 0, seconds)]))


def drop(connection: Connection, code: str, kind: str, subject: str) -> None:
    connection.execute(delete(DUTIES).where(tuple_(*_KEY) == (code, kind, subject)))


def seconds_to_next(connection: Connection) -> float | None:
    """Until a duty can be leased, if there is any."""
    seconds: float | None = connection.scalar(_NEXT)
    return seconds


def lease(connection: Connection, most: int) -> list[Duty]:
    return [Duty(*row) for row in connection.execute(_LEASE, {"most": most}).all()]


def release(connection: Connection, duties: Iterable[Duty]) -> None:
    """Let another process have them without waiting for their leases to run out."""
    connection.execute(_RELEASE, rows(sorted(duty[:4] for duty in duties)))


def finish(connection: Connection, duty: Duty) -> None:
    """Drop the row, unless it has been set anew since it was leased."""
    connection.execute(delete(DUTIES).where(_is_still(duty)))


def put_off(connection: Connection, duty: Duty, seconds: float) -> None:
    connection.execute(update(DUTIES).where(_is_still(duty)).values(free_at=NOW + seconds))


def _is_still(duty: Duty) -> ColumnElement[bool]:
    return tuple_(*_KEY, DUTIES.c.number, DUTIES.c.due) == tuple_(*duty[:5])
