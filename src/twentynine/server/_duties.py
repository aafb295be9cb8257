"""Rows that fall due, and their leases."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, select, tuple_, update

from twentynine.server._database import NOW, upsert
from twentynine.server._schema import DUTIES
from twentynine.server._table import Table

# Longer than the slowest bot's turn. Doing a duty twice is harmless, so it need be no longer.
LEASE_SECONDS = 5.0
SECONDS_BEFORE_COVER = 30.0

_KEY = (DUTIES.c.code, DUTIES.c.job, DUTIES.c.subject)
_DUE = NOW + bindparam("seconds")
_ADD = upsert(DUTIES).values(due=_DUE, free_at=_DUE)
_SET = _ADD.on_conflict_do_update(
    index_elements=_KEY, set_={name: _ADD.excluded[name] for name in ("number", "due", "free_at")}
)
_END_WAIT = delete(DUTIES).where(DUTIES.c.code == bindparam("table"), DUTIES.c.job == "wait")
_FREE = select(*_KEY).where(DUTIES.c.free_at <= NOW).order_by(DUTIES.c.free_at)
_LEASE = (
    update(DUTIES)
    .where(tuple_(*_KEY).in_(_FREE.limit(bindparam("most")).with_for_update(skip_locked=True)))
    .values(free_at=NOW + LEASE_SECONDS)
    .returning(*_KEY, DUTIES.c.number, DUTIES.c.due, NOW - DUTIES.c.due)
)


class Duty(NamedTuple):
    """The end of a table's "wait", or "cover" for the player who is its subject."""

    code: str
    job: str
    subject: str
    number: int
    due: float
    late: float


def set_waits(connection: Connection, tables: Sequence[Table]) -> None:
    ended = [{"table": table.code} for table in tables if table.wait is None]
    begun = [
        # A bot's turn is due at once, so that it thinks during its pace and not after it.
        _row(t.code, "wait", "", t.wait_number, 0.0 if t.wait.then == "bot" else t.wait.seconds)
        for t in tables
        if t.wait
    ]
    if ended:
        connection.execute(_END_WAIT, ended)
    if begun:
        connection.execute(_SET, begun)


def cover_later(connection: Connection, code: str, player: str) -> None:
    connection.execute(_SET, _row(code, "cover", player, 0, SECONDS_BEFORE_COVER))


def lease(connection: Connection, most: int) -> list[Duty]:
    return [Duty(*row) for row in connection.execute(_LEASE, {"most": most})]


def finish(connection: Connection, duty: Duty) -> None:
    """Drop the row, unless it has been set anew since it was leased."""
    same = tuple_(*_KEY, DUTIES.c.number, DUTIES.c.due) == tuple_(*duty[:5])
    connection.execute(delete(DUTIES).where(same))


def _row(code: str, job: str, subject: str, number: int, seconds: float) -> dict[str, object]:
    return {"code": code, "job": job, "subject": subject, "number": number, "seconds": seconds}
