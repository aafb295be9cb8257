"""A player who has linked devices has several ids, and a table may know them by any."""

from collections.abc import Set

from twentynine.tables import events
from twentynine.tables.events import Event
from twentynine.tables.state import Table


def known_as(table: Table, ids: Set[str], otherwise: str) -> str:
    """The id that this player acts under at this table."""
    if len(ids) == 1:
        return otherwise
    played = [person.player for lineup in table.lineups[::-1] for person in lineup.values()]
    # A seat comes first. Then whatever limits the player, so that linking escapes nothing.
    known = [*_sitting(table), *table.seats, *sorted(table.removed), *table.seen, table.owner]
    return next((player for player in (*known, *played, *table.names) if player in ids), otherwise)


def to_one_seat(table: Table, ids: Set[str]) -> list[Event]:
    """What leaves this player with one seat at most."""
    if table.quick and table.status == "finished":
        return []
    extra = [player for player in _sitting(table) if player in ids][1:]
    return [events.Left(player) if table.quick else events.Sat(player, None) for player in extra]


def _sitting(table: Table) -> list[str]:
    seated = sorted(table.seats, key=lambda player: player != table.owner)
    return [player for player in (*seated, *table.waiting) if player not in table.leavers]
