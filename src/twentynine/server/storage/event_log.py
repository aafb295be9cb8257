"""Adding to the tables' logs, and reading them back."""

import json
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, insert, select

from twentynine.server.storage import daily, jobs, listings, lobbies, profiles, queue
from twentynine.server.storage.dialects import Upsert, batch, rows
from twentynine.server.storage.schema import APPEARANCES, EVENTS
from twentynine.tables import Event, Table, after, changes_listings
from twentynine.tables.events import Named, Reserved, Said, Sat, encoded
from twentynine.tables.replay import DamagedLogError as DamagedLogError
from twentynine.tables.replay import replayed

_ADD = insert(EVENTS).from_select(EVENTS.c.keys(), select(*batch(*EVENTS.c)))
_APPEAR = Upsert(APPEARANCES, select(*batch(*APPEARANCES.c)))
_CODE, _NUMBER = batch(EVENTS.c.code, EVENTS.c.number)
_SINCE = select(*EVENTS.c["code", "number", "kind", "data", "at"]).where(
    EVENTS.c.code == _CODE, EVENTS.c.number > _NUMBER
)


class Change(NamedTuple):
    """Events that are stored together or not at all, and the table on either side of them."""

    before: Table
    after: Table
    rows: list[tuple[object, ...]]
    at: float
    newcomers: Sequence[str] = ()
    """Whom the log may be naming for the first time."""

    @classmethod
    def of(cls, before: Table, events: Sequence[Event], command: str | None, at: float) -> "Change":
        table, key = before, command and _storable(command)
        made: list[tuple[object, ...]] = []
        for event in events:
            table = after(table, event, at)
            made.append((table.code, table.number, key, *encoded(event), at))
            key = None
        named = (e.player for e in events if isinstance(e, Named | Said | Sat | Reserved))
        new = [p for p in named if p not in before.seats and p not in before.names]
        return cls(before, table, made, at, new)

    @property
    def is_plain(self) -> bool:
        """Whether it writes nothing but its events, as most moves by people do."""
        before, now = self.before, self.after
        same_wait = before.wait_number == now.wait_number
        is_news = self.newcomers or before.status == "lobby" or changes_listings(before, now)
        return same_wait and not is_news


def append(connection: Connection, changes: Sequence[Change]) -> None:
    """Raises IntegrityError if a table has moved on, or has had the command already.

    Raises RefusalError for a lobby that has expired.
    """
    # Every server takes its locks in the same order, so two batches cannot wait on each other.
    changes = sorted(changes, key=lambda change: change.after.code)
    connection.execute(_ADD, rows(row for change in changes for row in change.rows))
    for change in changes:
        if change.before.status == "lobby":
            lobbies.note(connection, change.before, change.after)
    waiting = [(c.after, c.at) for c in changes if c.after.wait_number != c.before.wait_number]
    jobs.set_waits(connection, waiting)
    if listed := [(c.after, c.at) for c in changes if changes_listings(c.before, c.after)]:
        listings.update(connection, listed)
    if people := {(player, c.after.code) for c in changes for player in c.newcomers}:
        _APPEAR(connection, rows(sorted(people)))
    for change in changes:
        if change.after.quick or change.after.daily:
            _note_results(connection, change)


def add_table(
    connection: Connection, blank: Callable[[], Table], events: Sequence[Event], at: float
) -> Table:
    """Store a new table as part of a larger transaction. `blank` draws a code each time."""
    while has_table(connection, (table := blank()).code):
        pass
    change = Change.of(table, events, None, at)
    append(connection, [change])
    return change.after


def _note_results(connection: Connection, change: Change) -> None:
    """An event's number is unique, so what is stored with it is stored once."""
    before, table = change.before, change.after
    has_ended = table.status == "finished" and before.status != "finished"
    if has_ended and table.is_rated:
        profiles.rate(connection, table)
    if table.quick and (done := table.seats if has_ended else table.leavers - before.leavers):
        queue.release(connection, table.code, list(done))
    if has_ended and table.daily:
        daily.finish(connection, table, change.at)


def caught_up(connection: Connection, table: Table) -> Table:
    """Raises DamagedLogError."""
    now = moved_on(connection, [table]).get(table.code, table)
    if isinstance(now, DamagedLogError):
        raise now
    return now


def moved_on(connection: Connection, tables: Sequence[Table]) -> dict[str, Table | DamagedLogError]:
    """Those of `tables` that have had more events, as they are now."""
    news = defaultdict(list)
    for code, *row in connection.execute(_SINCE, rows((t.code, t.number) for t in tables)).all():
        news[code].append(row)
    return {table.code: replayed(table, news[table.code]) for table in tables if table.code in news}


def has_table(connection: Connection, code: str) -> bool:
    first = EVENTS.c.code == code, EVENTS.c.number == 1
    return connection.scalar(select(EVENTS.c.number).where(*first)) is not None


def has_command(connection: Connection, code: str, command: str) -> bool:
    same = EVENTS.c.code == code, EVENTS.c.command == _storable(command)
    return connection.scalar(select(EVENTS.c.number).where(*same)) is not None


def _storable(command: str) -> str:
    """A client chooses the id, and it may hold characters that a database's text cannot."""
    return json.dumps(command)[1:-1]
