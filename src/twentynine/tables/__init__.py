"""A table as a pure state machine. Commands go in, and events come out.

A host supplies storage, time, shuffled cards, a way to run a search, and transport.
"""

from twentynine.tables import commands, events, schedule
from twentynine.tables.decisions import decide, view_for_hint
from twentynine.tables.events import Event
from twentynine.tables.history import finished_part, parts_played, record
from twentynine.tables.lists import changes_listings, listings
from twentynine.tables.opening import Shuffle, next_deal, opening
from twentynine.tables.reducer import after
from twentynine.tables.state import SECONDS_BETWEEN_DEALS, Table, Wait

__all__ = [
    "SECONDS_BETWEEN_DEALS",
    "Event",
    "Shuffle",
    "Table",
    "Wait",
    "after",
    "changes_listings",
    "commands",
    "decide",
    "events",
    "finished_part",
    "listings",
    "next_deal",
    "opening",
    "parts_played",
    "record",
    "schedule",
    "view_for_hint",
]
