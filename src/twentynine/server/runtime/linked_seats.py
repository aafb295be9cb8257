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
    """What leaves this player with one seat at most, and an owner still the host."""
    if table.quick and table.status == "finished":
        return []
    own = [player for player in _sitting(table) if player in ids]
    if table.quick:
        return [events.Left(player) for player in own[1:]]
    owner = table.owner
    if own and own[0] in table.seats and owner in ids - table.removed - table.seats.keys():
        moved = (
            events.Named(owner, table.names.get(own[0], "")),
            events.Sat(owner, table.seats[own[0]]),
        )
        return [*(events.Sat(player, None) for player in own), *moved]
    return [events.Sat(player, None) for player in own[1:]]


def _sitting(table: Table) -> list[str]:
    seated = sorted(table.seats, key=lambda player: player != table.owner)
    return [player for player in (*seated, *table.waiting) if player not in table.leavers]
