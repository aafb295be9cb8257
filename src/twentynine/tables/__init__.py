"""Internal: a table as a pure state machine. Commands go in; events and snapshots come out.

A host supplies storage, time, shuffled cards, a way to run a search, and transport.

`lesson` and `review` load the coach, which a phone should not wait for, so import them by name.
"""

from twentynine.tables import commands, events, protocol, schedule
from twentynine.tables.changes import change_between
from twentynine.tables.decisions import decide, view_for_hint
from twentynine.tables.errors import RefusalError, busy, malformed, no_table, not_found
from twentynine.tables.events import Event
from twentynine.tables.history import finished_part, parts_played, record
from twentynine.tables.lists import changes_listings, listings
from twentynine.tables.menu import menu, rules_described
from twentynine.tables.opening import Shuffle, next_deal, opening, playing_on
from twentynine.tables.reducer import after
from twentynine.tables.snapshot import Snapshots
from twentynine.tables.state import SECONDS_BETWEEN_DEALS, Table, Wait

__all__ = [
    "SECONDS_BETWEEN_DEALS",
    "Event",
    "RefusalError",
    "Shuffle",
    "Snapshots",
    "Table",
    "Wait",
    "after",
    "busy",
    "change_between",
    "changes_listings",
    "commands",
    "decide",
    "events",
    "finished_part",
    "listings",
    "malformed",
    "menu",
    "next_deal",
    "no_table",
    "not_found",
    "opening",
    "parts_played",
    "playing_on",
    "protocol",
    "record",
    "rules_described",
    "schedule",
    "view_for_hint",
]
