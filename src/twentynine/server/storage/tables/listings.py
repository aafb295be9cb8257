"""Each player's lists of matches. They are derived from the events, so listing replays none."""

import json
from collections.abc import Sequence, Set

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, tuple_

from twentynine.features.lists.paging import LONGEST_PAGE, ListName, Page, first_page, place_at
from twentynine.protocol.errors import not_found
from twentynine.server.storage.database.dialects import Upsert, batch, rows
from twentynine.server.storage.database.schema import EVENTS, LISTINGS, REMOVALS
from twentynine.tables import Table, listings
from twentynine.tables.lineups import seats_in

_MATCH = (LISTINGS.c.code, LISTINGS.c.match)
_ORDER = (LISTINGS.c.updated, *_MATCH)
_UNLIST = delete(LISTINGS).where(tuple_(*_MATCH).in_(select(*batch(*_MATCH))))
_LIST = insert(LISTINGS).from_select(LISTINGS.c.keys(), select(*batch(*LISTINGS.c)))
_REMOVE = Upsert(REMOVALS, select(*batch(*REMOVALS.c)), changing=("onward", "number"))
# A stored command's key begins with this many characters of the player who sent it.
_SENDER_LENGTH = 16
# A value of `finished`, beside 0 and 1.
_IN_NO_LIST = 2


def update(connection: Connection, changed: Sequence[tuple[Table, float]]) -> None:
    """List each table's latest match as it stood at that time."""
    connection.execute(_UNLIST, rows((table.code, table.match_number) for table, _ in changed))
    lines = [row for table, at in changed for row in _rows(table, table.match_number, at)]
    connection.execute(_LIST, rows(lines + _former_players(changed)))


def relist(connection: Connection, table: Table) -> None:
    """Write the lines of a table's finished matches again.

    Their times change a little, so that a result with an old name in it can no longer be kept.
    """
    latest = select(LISTINGS.c.match, func.max(LISTINGS.c.updated)).group_by(LISTINGS.c.match)
    times = dict(connection.execute(latest.where(LISTINGS.c.code == table.code)).tuples().all())
    for number in range(1, table.match_number + (table.status == "finished")):
        at = times.get(number, table.endings[-1]) + 0.001
        connection.execute(_UNLIST, rows([(table.code, number)]))
        connection.execute(_LIST, rows(_rows(table, number, at)))


def _rows(table: Table, number: int, at: float) -> list[tuple[str, int, str, str, float, int]]:
    return [
        (table.code, number, player, json.dumps(line), at, int(line["status"] == "finished"))
        for player, line in listings(table, number).items()
    ]


def _former_players(
    changed: Sequence[tuple[Table, float]],
) -> list[tuple[str, int, str, str, float, int]]:
    """Statistics go by these rows, so whoever has left a match keeps one that no list shows."""
    return [
        (table.code, table.match_number, player, "{}", at, _IN_NO_LIST)
        for table, at in changed
        if table.status != "finished" and (table.lineups or table.leavers)
        for player in table.leavers.union(*map(seats_in, table.lineups))
        - {table.owner, *table.erased, *table.seats.keys() - table.leavers}
    ]


def page(
    connection: Connection,
    ids: Set[str],
    name: ListName,
    limit: int = LONGEST_PAGE,
    before: str | None = None,
) -> Page:
    query = select(LISTINGS.c.data, *_ORDER).where(
        LISTINGS.c.player.in_(ids), LISTINGS.c.finished == int(name == "past"), ~_is_removed()
    )
    if len(ids) > 1:
        query = query.where(~_is_second(ids))
    if before is not None:
        query = query.where(tuple_(*_ORDER) < place_at(before))
    newest_first = (column.desc() for column in _ORDER)
    found = connection.execute(query.order_by(*newest_first).limit(limit + 1)).all()
    return first_page([json.loads(row.data) | {"updated": row.updated} for row in found], limit)


def remove(connection: Connection, ids: Set[str], code: str, match: int) -> None:
    """Hide a match from one player's lists.

    A finished match stays hidden until it is put back. An unfinished one, and any match that
    begins at the table later, is hidden until the player next does something there.
    """
    own = LISTINGS.c.code == code, LISTINGS.c.match == match, LISTINGS.c.player.in_(ids)
    listed = select(*LISTINGS.c["player", "finished"]).where(LISTINGS.c.finished != _IN_NO_LIST)
    lines = connection.execute(listed.where(*own)).all()
    if not lines:
        raise not_found()
    latest = select(func.max(LISTINGS.c.match)).where(LISTINGS.c.code == code)
    onward = connection.execute(latest).scalar_one() + 1 if lines[0].finished else match
    number = connection.scalar(select(func.max(EVENTS.c.number)).where(EVENTS.c.code == code))
    _REMOVE(connection, rows((code, line.player, match, onward, number) for line in lines))


def put_back(connection: Connection, ids: Set[str], code: str, match: int) -> None:
    """Undo the removal of a match, if there was one."""
    own = REMOVALS.c.code == code, REMOVALS.c.player.in_(ids), REMOVALS.c.match == match
    connection.execute(delete(REMOVALS).where(*own))


def _is_second(ids: Set[str]) -> ColumnElement[bool]:
    """A match that two devices were at before they were linked is listed once."""
    other = LISTINGS.alias("other")
    same = other.c.code == LISTINGS.c.code, other.c.match == LISTINGS.c.match
    earlier = other.c.player.in_(ids), other.c.player < LISTINGS.c.player
    return select(other.c.player).where(*same, *earlier, other.c.finished != _IN_NO_LIST).exists()


def _is_removed() -> ColumnElement[bool]:
    """Worked out when a list is read, so that a move writes nothing more for it."""
    sender = func.substr(EVENTS.c.command, 1, _SENDER_LENGTH)
    came_back = select(EVENTS.c.number).where(
        EVENTS.c.code == REMOVALS.c.code,
        EVENTS.c.number > REMOVALS.c.number,
        sender == func.substr(REMOVALS.c.player, 1, _SENDER_LENGTH),
    )
    is_onward = LISTINGS.c.match >= REMOVALS.c.onward
    hiding = select(REMOVALS.c.match).where(
        REMOVALS.c.code == LISTINGS.c.code,
        REMOVALS.c.player == LISTINGS.c.player,
        (is_onward & ~came_back.exists()) | (~is_onward & (LISTINGS.c.match == REMOVALS.c.match)),
    )
    return hiding.exists()
