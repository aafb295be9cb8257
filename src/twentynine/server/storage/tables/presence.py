"""Who has a socket open at which table, on any server.

A bot covers for whoever is still away `cover_in` seconds after their socket closed.
"""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, select, update

from twentynine.server.storage.database.dialects import NOW, Upsert, among, batch, each, rows
from twentynine.server.storage.database.duties import cover_later
from twentynine.server.storage.database.schema import PRESENCE, SERVERS

RENEW_SECONDS = 5.0
_UNTIL = (NOW + 3 * RENEW_SECONDS).label("until")

_ENROL = Upsert(SERVERS, select(*batch(SERVERS.c.server), _UNTIL), changing=["until"])
_RENEW = update(SERVERS).where(SERVERS.c.server == bindparam("own")).values(until=_UNTIL)
_ATTEND = Upsert(PRESENCE, select(*batch(*PRESENCE.c)))
_WHO = (PRESENCE.c.code, PRESENCE.c.player)
_LEAVE = delete(PRESENCE).where(among(PRESENCE.c.socket)).returning(*_WHO)
_PRESENT = select(*_WHO).where(among(PRESENCE.c.code), PRESENCE.c.server != bindparam("own"))
_LAPSED = select(SERVERS.c.server).where(SERVERS.c.until < NOW)


class Visit(NamedTuple):
    socket: str
    server: str
    code: str
    player: str


def report(
    connection: Connection,
    server: str,
    came: Collection[Visit],
    went: Collection[str],
    cover_in: float,
) -> bool:
    """Renew a server, and add and drop sockets. False, doing nothing, if it has lapsed."""
    if not connection.execute(_RENEW, {"own": server}).rowcount:
        return False
    _change(connection, came, went, cover_in)
    return True


def report_all(
    connection: Connection, server: str, visits: Collection[Visit], cover_in: float
) -> set[str]:
    """Make these the server's only sockets. Returns the tables where that is news."""
    _ENROL(connection, each([server]))
    own = select(PRESENCE).where(PRESENCE.c.server == server)
    stored = {Visit(*row) for row in connection.execute(own).all()}
    came, went = set(visits) - stored, stored - set(visits)
    _change(connection, came, [visit.socket for visit in went], cover_in)
    return {visit.code for visit in came | went}


def any_lapsed(connection: Connection) -> bool:
    return bool(connection.scalar(select(_LAPSED.exists())))


def drop_lapsed(connection: Connection, cover_in: float) -> set[str]:
    """Drop dead servers and their sockets. Returns the tables that they were at."""
    dead = each(connection.scalars(_LAPSED.with_for_update(skip_locked=True)))
    connection.execute(delete(SERVERS).where(among(SERVERS.c.server)), dead)
    sockets = delete(PRESENCE).where(among(PRESENCE.c.server)).returning(*_WHO)
    gone = {(code, player) for code, player in connection.execute(sockets, dead).all()}
    cover_later(connection, gone, cover_in)
    return {code for code, _ in gone}


def present_at(
    connection: Connection, codes: Iterable[str], but_on: str = ""
) -> dict[str, set[str]]:
    """Who is at each table, on any server but that one."""
    present: dict[str, set[str]] = {code: set() for code in codes}
    for code, player in connection.execute(_PRESENT, each(present) | {"own": but_on}).all():
        present[code].add(player)
    return present


def _change(
    connection: Connection, came: Collection[Visit], went: Collection[str], cover_in: float
) -> None:
    if came:
        _ATTEND(connection, rows(came))
    if went:
        gone = connection.execute(_LEAVE, each(went)).all()
        cover_later(connection, {(code, player) for code, player in gone}, cover_in)
