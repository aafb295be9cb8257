"""The codes that add a device to a player, and merging the two histories."""

import hashlib
from typing import Literal, NamedTuple

from sqlalchemy import Connection, delete, insert, or_, select, update

from twentynine.game.errors import N_
from twentynine.protocol.errors import RefusalError
from twentynine.server.storage.database.dialects import NOW, among, each
from twentynine.server.storage.database.schema import APPEARANCES, CODES, CREDENTIALS, QUEUE
from twentynine.server.storage.players import credentials, daily, profiles, relations
from twentynine.server.storage.players.credentials import Player

CodeKind = Literal["link", "recovery"]
LINK_SECONDS = 600
# Signed-out devices count too, since every request of the player reads them all.
MOST_CREDENTIALS = 200


class Linked(NamedTuple):
    shared: list[str]
    """The tables that both were at, where they may now have two seats."""
    dropped: list[str]
    """Unfinished daily tables that are now a second attempt."""


def keep_code(
    connection: Connection, caller: Player, device: str, kind: CodeKind, code: str
) -> None:
    """It takes the place of the player's codes of that kind."""
    player = credentials.locked(connection, caller)
    credentials.enrol(connection, player, device)
    connection.execute(delete(CODES).where(CODES.c.player == player.id, CODES.c.kind == kind))
    expires = NOW + LINK_SECONDS if kind == "link" else None
    row = {"player": player.id, "kind": kind, "digest": _digest(code), "expires": expires}
    connection.execute(insert(CODES).values(row))


def has_recovery_code(connection: Connection, player: str) -> bool:
    own = select(CODES.c.kind).where(CODES.c.player == player, CODES.c.kind == "recovery")
    return connection.scalar(own) is not None


def link(connection: Connection, caller: Player, device: str, code: str) -> Linked | None:
    """Make the caller part of the code's player. None if the code is wrong, used or too old."""
    player = credentials.locked(connection, caller)
    # A request that is sent again finds the code used by its own sender.
    is_valid = (
        CODES.c.digest == _digest(code),
        or_(CODES.c.expires.is_(None), CODES.c.expires > NOW),
        or_(CODES.c.used_by.is_(None), CODES.c.used_by == player.credential),
    )
    owner = connection.scalar(select(CODES.c.player).where(*is_valid))
    if owner is None:
        return None
    if owner == player.id:
        return Linked([], [])
    known = set(
        connection.scalars(select(CREDENTIALS.c.credential).where(CREDENTIALS.c.player == owner))
    )
    if len(known | player.ids) > MOST_CREDENTIALS:
        raise RefusalError("not-now", N_("No more devices can be linked to that player."))
    used = update(CODES).where(CODES.c.player == owner, CODES.c.kind == "link", *is_valid)
    connection.execute(used.values(used_by=player.credential))
    credentials.enrol(connection, player, device)
    _merge(connection, player.id, owner)
    dropped = daily.merge(connection, player.id, owner)
    tables = select(APPEARANCES.c.code).where(among(APPEARANCES.c.player))
    theirs, ours = (set(connection.scalars(tables, each(ids))) for ids in (known, player.ids))
    return Linked(sorted(theirs & ours), dropped)


def _merge(connection: Connection, old: str, new: str) -> None:
    """Logs, lists and results keep the old id, and are read under all of a player's ids."""
    both = CREDENTIALS.c.player.in_([old, new])
    connection.execute(update(CREDENTIALS).where(both).values(player=new, changed=NOW))
    # A recovery code that is written down goes on working.
    recovery = CODES.c.player == old, CODES.c.kind == "recovery"
    connection.execute(update(CODES).where(*recovery).values(player=new))
    connection.execute(delete(CODES).where(CODES.c.player == old))
    # Either may be at a quick match already. If not, the next request joins the queue again.
    connection.execute(delete(QUEUE).where(QUEUE.c.player.in_([old, new]), QUEUE.c.code == ""))
    profiles.merge(connection, old, new)
    relations.merge(connection, old, new)


def _digest(code: str) -> str:
    """Codes are random, and a recovery code has 99 bits, so they need no salt or stretching."""
    return hashlib.sha256(code.encode()).hexdigest()
