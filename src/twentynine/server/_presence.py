"""Who has a socket open at which table, on any server."""

from collections import defaultdict

from sqlalchemy import ColumnElement, Connection, delete, func, select

from twentynine.server._database import NOW, upsert
from twentynine.server._duties import cover_later
from twentynine.server._schema import EVENTS, PRESENCE

RENEW_SECONDS = 5.0
_LIFE_SECONDS = 3 * RENEW_SECONDS

_ADD = upsert(PRESENCE).values(until=NOW + _LIFE_SECONDS)
_RENEW = _ADD.on_conflict_do_update(index_elements=["socket"], set_={"until": _ADD.excluded.until})


def attend(connection: Connection, sockets: list[dict[str, str]]) -> None:
    """Add or renew sockets. One that lapsed while its server was asleep comes back."""
    if sockets:
        connection.execute(_RENEW, sockets)


def leave(connection: Connection, socket: str) -> None:
    _drop(connection, PRESENCE.c.socket == socket)


def drop_lapsed(connection: Connection) -> None:
    _drop(connection, PRESENCE.c.until < NOW)


def present_at(connection: Connection, code: str) -> frozenset[str]:
    return frozenset(connection.scalars(select(PRESENCE.c.player).where(PRESENCE.c.code == code)))


def watched_by(connection: Connection, server: str) -> dict[str, tuple[int, set[str]]]:
    """For each table with a socket on this server: its latest event, and who is there."""
    latest = select(func.max(EVENTS.c.number)).where(EVENTS.c.code == PRESENCE.c.code)
    own = PRESENCE.alias()
    query = select(PRESENCE.c.code, PRESENCE.c.player, latest.scalar_subquery()).where(
        PRESENCE.c.code.in_(select(own.c.code).where(own.c.server == server))
    )
    numbers, players = {}, defaultdict(set)
    for code, player, number in connection.execute(query):
        numbers[code] = number
        players[code].add(player)
    return {code: (number, players[code]) for code, number in numbers.items()}


def _drop(connection: Connection, which: ColumnElement[bool]) -> None:
    gone = delete(PRESENCE).where(which).returning(PRESENCE.c.code, PRESENCE.c.player)
    for code, player in connection.execute(gone).all():
        cover_later(connection, code, player)
