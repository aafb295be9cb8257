"""Adding to the tables' logs, and reading them back."""

import json
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, literal_column, select, update

from twentynine.game.errors import N_
from twentynine.protocol.errors import RefusalError, no_table
from twentynine.server.storage.database import duties
from twentynine.server.storage.database.dialects import Upsert, batch, lock_words, rows
from twentynine.server.storage.database.schema import APPEARANCES, EVENTS
from twentynine.server.storage.players import credentials, daily, profiles, queue
from twentynine.server.storage.tables import listings, lobbies, rounds
from twentynine.tables import Event, Table, after, changes_listings
from twentynine.tables.events import Erased, Named, Reserved, Said, Sat, encoded
from twentynine.tables.replay import DamagedLogError as DamagedLogError
from twentynine.tables.replay import replayed

# The kind of every row of a deleted table.
_DELETED = "Deleted"
# Longer than any process keeps a copy of a table without reading its log.
_SECONDS_BEFORE_PURGE = 600.0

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
    writers: Sequence[str] = ()
    """Who gives a name, chats or takes a seat in them."""

    @classmethod
    def of(cls, before: Table, events: Sequence[Event], command: str | None, at: float) -> "Change":
        table, key = before, command and _storable(command)
        made: list[tuple[object, ...]] = []
        for event in events:
            table = after(table, event, at)
            made.append((table.code, table.number, key, *encoded(event), at))
            key = None
        writers = [
            event.player
            for event in events
            if isinstance(event, Named | Said | Reserved) or (isinstance(event, Sat) and event.seat)
        ]
        return cls(before, table, made, at, writers)

    @property
    def is_plain(self) -> bool:
        """Whether it writes nothing but its events, as most moves by people do."""
        before, now = self.before, self.after
        same_wait = before.wait_number == now.wait_number
        is_news = self.writers or before.status == "lobby" or changes_listings(before, now)
        return same_wait and not is_news and before.round_is_on == now.round_is_on


def append(connection: Connection, changes: Sequence[Change]) -> None:
    """Raises IntegrityError if a table has moved on, or has had the command already.

    Raises RefusalError for a lobby that has expired, or a player who is deleted.
    """
    # Every server takes its locks in the same order, so two batches cannot wait on each other.
    changes = sorted(changes, key=lambda change: change.after.code)
    if people := {(player, c.after.code) for c in changes for player in c.writers}:
        credentials.refuse_deleted(connection, (player for player, _ in people))
    connection.execute(_ADD, rows(row for change in changes for row in change.rows))
    for change in changes:
        if change.before.status == "lobby":
            lobbies.note(connection, change.before, change.after)
    waiting = [(c.after, c.at) for c in changes if c.after.wait_number != c.before.wait_number]
    duties.set_waits(connection, waiting)
    if listed := [(c.after, c.at) for c in changes if changes_listings(c.before, c.after)]:
        listings.update(connection, listed)
    if people:
        _APPEAR(connection, rows(sorted(people)))
    for change in changes:
        if change.after.quick or change.after.daily:
            _note_results(connection, change)
        elif change.after.entered:
            rounds.note(connection, change.before, change.after)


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
    if table.is_alone_with_bots and table.covered.issuperset(table.seats):
        # The match waits in their list, and must not stand between them and one with people.
        queue.release(connection, table.code, list(table.seats))
    if has_ended and table.daily:
        daily.finish(connection, table, change.at)


def caught_up(connection: Connection, table: Table) -> Table:
    """Raises RefusalError if it is damaged or deleted."""
    now = moved_on(connection, [table]).get(table.code, table)
    if isinstance(now, RefusalError):
        raise now
    return now


def moved_on(connection: Connection, tables: Sequence[Table]) -> dict[str, Table | RefusalError]:
    """Those of `tables` that have had more events, as they are now."""
    news = defaultdict(list)
    for code, *row in connection.execute(_SINCE, rows((t.code, t.number) for t in tables)).all():
        news[code].append(row)
    deleted = {code for code, new in news.items() if any(row[1] == _DELETED for row in new)}
    return {
        table.code: no_table() if table.code in deleted else replayed(table, news[table.code])
        for table in tables
        if table.code in news
    }


def check_names(connection: Connection, table: Table) -> None:
    """Raises RefusalError unless the names in this copy of a table may be stored elsewhere."""
    lock_words(connection, to_erase=False)
    later = EVENTS.c.code == table.code, EVENTS.c.number > table.number
    erasures = select(EVENTS.c.number).where(*later, EVENTS.c.kind.in_([Erased.__name__, _DELETED]))
    if connection.scalar(erasures):
        raise RefusalError("unavailable", N_("The server cannot save or read just now. Try again."))


def blank(connection: Connection, code: str, last: int) -> None:
    """Delete a log whose last event has that number. Raises IntegrityError if it has moved on.

    Blank rows stay for a while. They tell other processes, and refuse any move that is on its way.
    """
    empty = {"command": None, "kind": _DELETED, "data": "", "at": 0}
    connection.execute(insert(EVENTS).values(code=code, number=last + 1, **empty))
    connection.execute(update(EVENTS).where(EVENTS.c.code == code).values(empty))
    duties.add(connection, code, "purge", "", _SECONDS_BEFORE_PURGE)


def purge(connection: Connection, code: str) -> None:
    connection.execute(delete(EVENTS).where(EVENTS.c.code == code, EVENTS.c.kind == _DELETED))


def opened_by(connection: Connection, command: str) -> str | None:
    # SQLite uses the partial index only if the number is in the statement itself.
    first = EVENTS.c.number == literal_column("1"), EVENTS.c.command == _storable(command)
    code: str | None = connection.scalar(select(EVENTS.c.code).where(*first))
    return code


def has_table(connection: Connection, code: str) -> bool:
    first = EVENTS.c.code == code, EVENTS.c.number == 1
    return connection.scalar(select(EVENTS.c.number).where(*first)) is not None


def has_command(connection: Connection, code: str, command: str) -> bool:
    same = EVENTS.c.code == code, EVENTS.c.command == _storable(command)
    return connection.scalar(select(EVENTS.c.number).where(*same)) is not None


def _storable(command: str) -> str:
    """A client chooses the id, and it may hold characters that a database's text cannot."""
    return json.dumps(command)[1:-1]
