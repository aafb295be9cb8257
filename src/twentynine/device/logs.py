"""The tables' logs. Storage decides, as another tab may write too; a copy only saves reading it."""

from collections.abc import Callable, Sequence

from twentynine.device import storage
from twentynine.device.storage import Change, Row
from twentynine.protocol.codes import CODE_LETTERS, random_letters
from twentynine.protocol.errors import no_table
from twentynine.tables import Event, Table, after, changes_listings, listings
from twentynine.tables.events import Attempted, encoded
from twentynine.tables.history import gain_of
from twentynine.tables.replay import DamagedLogError, replayed

# Stored in events where the server has the hash of a secret.
PLAYER = "me"
# No code of a server has this letter, so a page can tell whose a table or a review is.
PREFIX = "L"
CODE_LENGTH = 7
_MOST_HELD = 8


def new_code() -> str:
    return PREFIX + random_letters(CODE_LENGTH)


def is_code(text: str) -> bool:
    letters = text.removeprefix(PREFIX)
    return len(letters) == CODE_LENGTH < len(text) and set(letters).issubset(CODE_LETTERS)


def daily_code(which: Attempted) -> str:
    """A daily deal's code follows from its day and number, so that no tab can open it twice."""
    # Imported here, so that dealing does not wait for it.
    from hashlib import sha256

    digest = sha256(f"{which.day} {which.number}".encode()).digest()
    return PREFIX + "".join(CODE_LETTERS[n % len(CODE_LETTERS)] for n in digest[:CODE_LENGTH])


def read_back(table: Table, rows: list[Row]) -> Table | DamagedLogError:
    return replayed(
        table, [[row.get(key) for key in ("number", "kind", "data", "at")] for row in rows]
    )


def appended(
    table: Table, events: Sequence[tuple[Event, float]], command: str | None
) -> tuple[Table, list[Change]]:
    """The table after these events and their times, and what to store for them."""
    changes: list[Change] = []
    for event, at in events:
        before, table = table, after(table, event, at)
        kind, data = encoded(event)
        row = {"code": table.code, "number": table.number, "kind": kind, "data": data, "at": at}
        changes.append(("add", "events", row | {"command": command}))
        if table.match and changes_listings(before, table):
            if line := listings(table).get(PLAYER):
                changes.append(("put", "listings", {**line, "updated": at}))
            else:
                changes.append(("delete", "listings", [table.code, table.match_number]))
            # An imported second attempt has had to take another code, and does not count.
            if table.daily and table.code == daily_code(table.daily):
                changes.append(("put", "daily", _daily_row(table)))
    return table, changes


def _daily_row(table: Table) -> Row:
    from twentynine.features.daily.deals import SEAT, rules_key

    assert table.daily, "it is a daily deal"
    assert table.match
    deal = table.match.deal
    return {
        "day": table.daily.day,
        "number": table.daily.number,
        "code": table.code,
        "rules": rules_key(deal.rules),
        "gain": gain_of(deal, SEAT) if deal.result else None,
    }


class Logs:
    def __init__(self, clock: Callable[[], float], announce: Callable[[str], None]) -> None:
        """`announce` tells other tabs the code of a table that has changed."""
        self._clock, self._announce = clock, announce
        self._held: dict[str, Table] = {}

    async def open(self, events: Sequence[Event]) -> str:
        """Store a new table, and return its code."""
        while True:
            if table := await self._append(Table(new_code()), events, None):
                return table.code

    async def open_once(self, code: str, events: Sequence[Event]) -> None:
        """Store a new table, unless there is one with this code."""
        await self._append(Table(code), events, None)

    async def get(self, typed: str) -> Table:
        """The table as it is stored now. Raises RefusalError."""
        code = typed.upper()
        table = self._held.get(code) or Table(code)
        # The last known event is read again, to notice storage that has been cleared.
        rows = await storage.read("events", code, table.number)
        self._held.pop(code, None)
        if not rows:
            if table.number:
                return await self.get(code)
            raise no_table()
        now = read_back(table, [row for row in rows if row["number"] != table.number])
        if isinstance(now, DamagedLogError):
            raise now
        return self._hold(now)

    async def submit(
        self, code: str, decide: Callable[[Table], Sequence[Event]], command: str | None = None
    ) -> Table:
        """Commit the events that `decide` makes of the table. Raises RefusalError.

        A command that is already stored succeeds, and changes nothing.
        """
        while True:
            table = await self.get(code)
            if command and await storage.has_command(code, command):
                return table
            events = decide(table)
            if now := await self._append(table, events, command) if events else table:
                return now

    async def _append(
        self, table: Table, events: Sequence[Event], command: str | None
    ) -> Table | None:
        """None if another tab has got there first."""
        at = self._clock()
        now, changes = appended(table, [(event, at) for event in events], command)
        if not await storage.write(changes, (table.code, table.number) if table.number else None):
            return None
        self._announce(now.code)
        return self._hold(now)

    def _hold(self, table: Table) -> Table:
        self._held[table.code] = table
        if len(self._held) > _MOST_HELD:
            del self._held[next(iter(self._held))]
        return table
