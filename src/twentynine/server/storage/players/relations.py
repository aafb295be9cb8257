"""Whom a player has muted, or does not want to meet again."""

from collections.abc import Collection

from sqlalchemy import Connection, delete, func, or_, select

from twentynine.game.errors import N_
from twentynine.protocol.errors import RefusalError
from twentynine.server.forms import Relation
from twentynine.server.replies import Stranger
from twentynine.server.storage.database.dialects import Upsert, batch, rows
from twentynine.server.storage.database.schema import RELATIONS
from twentynine.server.storage.players import profiles
from twentynine.server.storage.players.credentials import (
    SHORT_ID,
    Player,
    current_ids,
    refuse_deleted,
)
from twentynine.tables import Table

MOST_RELATIONS = 500
_SET = Upsert(RELATIONS, select(*batch(*RELATIONS.c)), changing=("muted", "avoided"))


def strangers(connection: Connection, player: Player, table: Table) -> list[Stranger]:
    """Everybody who sits at a quick match, the caller too."""
    now = current_ids(connection, table.seats)
    own = select(RELATIONS).where(
        RELATIONS.c.player == player.id, RELATIONS.c.other.in_(now.values())
    )
    related = {row.other: row for row in connection.execute(own)}
    found, changes = (
        profiles.read(connection, now.values()),
        profiles.changes_at(connection, table.code),
    )
    return [
        {
            "seat": seat.value,
            "id": other[:SHORT_ID],
            "muted": other in related and bool(related[other].muted),
            "avoided": other in related and bool(related[other].avoided),
            "rating": profiles.rating_in(found.get(other)),
            "change": changes.get(other),
        }
        for sitter, seat in table.seats.items()
        for other in [now[sitter]]
    ]


def relate(connection: Connection, player: Player, sitter: str, relation: Relation) -> None:
    """Raises RefusalError."""
    refuse_deleted(connection, [player.id])
    other = current_ids(connection, [sitter])[sitter]
    own, this = RELATIONS.c.player == player.id, RELATIONS.c.other == other
    if not (relation.muted or relation.avoided):
        connection.execute(delete(RELATIONS).where(own, this))
    elif connection.execute(select(func.count()).where(own, ~this)).scalar_one() >= MOST_RELATIONS:
        raise RefusalError("not-now", N_("You have muted or avoided too many players."))
    else:
        _SET(connection, rows([(player.id, other, int(relation.muted), int(relation.avoided))]))


def count(connection: Connection, player: Player) -> int:
    return connection.execute(
        select(func.count()).where(RELATIONS.c.player == player.id)
    ).scalar_one()


def clear(connection: Connection, player: Player) -> None:
    connection.execute(delete(RELATIONS).where(RELATIONS.c.player == player.id))


def kept_apart(connection: Connection, players: Collection[str]) -> set[frozenset[str]]:
    """The pairs among these players of whom one avoids the other."""
    avoiding = select(*RELATIONS.c["player", "other"]).where(
        RELATIONS.c.player.in_(players), RELATIONS.c.other.in_(players), RELATIONS.c.avoided == 1
    )
    return {frozenset(row) for row in connection.execute(avoiding)}


def merge(connection: Connection, old: str, new: str) -> None:
    either = or_(RELATIONS.c.player.in_([old, new]), RELATIONS.c.other.in_([old, new]))
    merged: dict[tuple[str, ...], tuple[int, int]] = {}
    for row in connection.execute(delete(RELATIONS).where(either).returning(RELATIONS)).all():
        pair = tuple(new if each == old else each for each in (row.player, row.other))
        muted, avoided = merged.get(pair, (0, 0))
        merged[pair] = muted | row.muted, avoided | row.avoided
    _SET(connection, rows((*pair, *flags) for pair, flags in merged.items() if pair != (new, new)))
