"""Which player a secret stands for, and the devices of each player."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, select, update

from twentynine.game.errors import N_
from twentynine.protocol.errors import RefusalError, not_found
from twentynine.server.replies import Device
from twentynine.server.storage.database.dialects import (
    NOW,
    Upsert,
    among,
    batch,
    each,
    lock_words,
    rows,
    take_turn,
)
from twentynine.server.storage.database.schema import CODES, CREDENTIALS

# Enough of a hash to name a player or a device in public.
SHORT_ID = 12

_OWN = CREDENTIALS.alias("own")
_OWNER = select(_OWN.c.player).where(_OWN.c.credential == bindparam("given")).scalar_subquery()
_SIBLINGS = select(CREDENTIALS).where(CREDENTIALS.c.player == _OWNER)
_GIVEN = batch(*CREDENTIALS.c["credential", "player", "device", "signed_out"])
_ENROL = Upsert(
    CREDENTIALS, select(*_GIVEN, NOW.label("added"), (0 * NOW).label("changed")), ["device"]
)
_DELETED = select(CREDENTIALS.c.player).where(
    among(CREDENTIALS.c.credential), CREDENTIALS.c.deleted == 1
)


class Player(NamedTuple):
    id: str
    ids: frozenset[str]
    """All that logs may know them by, from before their devices were linked."""
    credential: str
    """The one that they came with."""
    changed: float = 0.0
    """When that credential was last linked."""


def player_with(connection: Connection, credential: str) -> Player:
    """Raises RefusalError if the device has been signed out."""
    found = {row.credential: row for row in connection.execute(_SIBLINGS, {"given": credential})}
    own = found.get(credential)
    if own is None:
        return Player(credential, frozenset([credential]), credential)
    if own.signed_out:
        raise RefusalError("signed-out", N_("This device has been signed out."))
    return Player(own.player, frozenset(found), credential, own.changed)


def locked(connection: Connection, player: Player) -> Player:
    """The player as of now. Until this transaction ends, no other links or seats anybody."""
    take_turn(connection)
    refuse_deleted(connection, [player.credential])
    return player_with(connection, player.credential)


def refuse_deleted(connection: Connection, ids: Iterable[str]) -> None:
    """Raises RefusalError, or else none of these is deleted before this transaction ends."""
    lock_words(connection, to_erase=False)
    if connection.scalar(_DELETED, each(ids)):
        raise RefusalError("signed-out", N_("Your data is deleted."))


def ids_of(connection: Connection, player: str) -> frozenset[str]:
    return frozenset(row.credential for row in connection.execute(_SIBLINGS, {"given": player}))


def current_ids(connection: Connection, ids: Iterable[str]) -> dict[str, str]:
    """The player that each id in a log now stands for."""
    now = {each: each for each in ids}
    linked = select(*CREDENTIALS.c["credential", "player"]).where(among(CREDENTIALS.c.credential))
    return now | {row.credential: row.player for row in connection.execute(linked, each(now))}


def enrol(connection: Connection, player: Player, device: str) -> None:
    """Give the caller's credential a row, so that other devices can see it."""
    _ENROL(connection, rows([(player.credential, player.id, device, 0)]))


def devices(connection: Connection, player: Player, device: str) -> list[Device]:
    """The caller's own comes first."""
    live = CREDENTIALS.c.player == player.id, CREDENTIALS.c.signed_out == 0
    others = select(CREDENTIALS).where(*live, CREDENTIALS.c.credential != player.credential)
    listed: list[Device] = [
        {"id": row.credential[:SHORT_ID], "name": row.device, "added": row.added}
        for row in connection.execute(others.order_by(CREDENTIALS.c.added))
    ]
    return [{"id": player.credential[:SHORT_ID], "name": device, "added": None}, *listed]


def sign_out(connection: Connection, caller: Player, device: str) -> None:
    """Raises RefusalError."""
    player = locked(connection, caller)
    found = [credential for credential in player.ids if credential[:SHORT_ID] == device]
    if not found:
        raise not_found()
    others = select(func.count()).where(
        CREDENTIALS.c.player == player.id,
        CREDENTIALS.c.signed_out == 0,
        CREDENTIALS.c.credential != found[0],
    )
    own_codes = CODES.c.player == player.id
    recovery = select(func.count()).where(own_codes, CODES.c.kind == "recovery")
    if not (connection.scalar(others) or connection.scalar(recovery)):
        pattern = N_("This is your only device. Write down a recovery code before you sign it out.")
        raise RefusalError("not-now", pattern)
    # A lost phone may be showing a link code.
    connection.execute(delete(CODES).where(own_codes, CODES.c.kind == "link"))
    revoke(connection, found)


def revoke(connection: Connection, credentials: Iterable[str]) -> None:
    revoked = update(CREDENTIALS).values(signed_out=1, device="", changed=NOW)
    connection.execute(revoked.where(among(CREDENTIALS.c.credential)), each(credentials))


def changed_since(connection: Connection, since: float | None) -> tuple[float, dict[str, float]]:
    """The database's time, and when each credential was last linked or signed out."""
    now: float = connection.execute(select(NOW)).scalar_one()
    # A change is dated before it is committed, so look further back than any transaction lasts.
    recent = CREDENTIALS.c.changed > (since or now) - 60
    found = connection.execute(select(*CREDENTIALS.c["credential", "changed"]).where(recent))
    return now, {row.credential: row.changed for row in found}
