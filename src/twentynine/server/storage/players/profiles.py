"""A player's name, rating and place on the leaderboard."""

from collections.abc import Iterable
from typing import Any

from sqlalchemy import Connection, Row, delete, insert, select, update

from twentynine.server.ops.ratings import Skill, after_match
from twentynine.server.replies import Leader, Rating
from twentynine.server.storage.database.dialects import Upsert, among, batch, each, rows, take_turn
from twentynine.server.storage.database.schema import PROFILES, RATING_CHANGES
from twentynine.server.storage.players.credentials import SHORT_ID, Player, current_ids, locked
from twentynine.tables import Table
from twentynine.tables.lineups import Person

LEADERS = 50
_ADD = Upsert(PROFILES, select(*batch(*PROFILES.c["player", "name"])))
_SOME = select(PROFILES).where(among(PROFILES.c.player)).order_by(PROFILES.c.player)


def read(
    connection: Connection, players: Iterable[str], *, lock: bool = False
) -> dict[str, Row[Any]]:
    query = _SOME.with_for_update() if lock else _SOME
    return {row.player: row for row in connection.execute(query, each(players))}


def named(connection: Connection, player: str, name: str | None) -> Row[Any]:
    """The player's row, with this name unless that is None or an operator has fixed theirs."""
    row = read(connection, [player]).get(player)
    if row is None:
        _ADD(connection, rows([(player, name or "")]))
    elif name in (None, row.name) or row.name_is_fixed:
        return row
    else:
        change(connection, row, name=name)
    return read(connection, [player])[player]


def rename(connection: Connection, caller: Player, name: str) -> None:
    named(connection, locked(connection, caller).id, name)


def people(connection: Connection, ids: Iterable[str]) -> dict[str, Person]:
    """The player that each id in a log stands for now, and their name."""
    players = current_ids(connection, ids)
    names = {player: row.name for player, row in read(connection, players.values()).items()}
    return {known: Person(player, names.get(player, "")) for known, player in players.items()}


def change(connection: Connection, row: Row[Any], **values: Any) -> None:
    """Every change goes through here, which keeps the leaderboard in step."""
    now = row._asdict() | values
    skill = _skill(now["mu"], now["sigma"])
    standing = skill.rating if skill.is_settled and not now["barred"] else None
    if values.keys() & {"mu", "barred"}:
        values["standing"] = standing
    connection.execute(update(PROFILES).where(PROFILES.c.player == row.player).values(values))


def rating_in(row: Row[Any] | None) -> Rating | None:
    if row is None or not row.matches:
        return None
    skill = Skill(row.mu, row.sigma)
    return {"value": skill.rating, "settled": skill.is_settled, "matches": row.matches}


def rate(connection: Connection, table: Table) -> None:
    """Runs in the transaction that stores the match's last move, and so exactly once."""
    assert table.match, "the match is over"
    assert table.match.winner
    take_turn(connection)
    players = current_ids(connection, table.seats)
    found = read(connection, players.values(), lock=True)
    seated = {seat: found.get(players[player]) for player, seat in table.seats.items()}
    before = {seat: _skill(row.mu, row.sigma) if row else Skill() for seat, row in seated.items()}
    leavers = {table.seats[player] for player in table.leavers}
    after = after_match(before, table.match.winner, leavers)
    # A player who has deleted their data has no row. One who was linked to two seats left one.
    last = {
        row.player: seat
        for seat in sorted(seated, key=leavers.__contains__)
        if (row := seated[seat])
    }
    for player, seat in last.items():
        change(
            connection, found[player], **after[seat]._asdict(), matches=found[player].matches + 1
        )
        values = table.code, player, before[seat].rating, after[seat].rating
        connection.execute(insert(RATING_CHANGES).values(values))


def changes_at(connection: Connection, code: str) -> dict[str, int]:
    found = connection.execute(select(RATING_CHANGES).where(RATING_CHANGES.c.code == code)).all()
    players = current_ids(connection, (row.player for row in found))
    return {players[row.player]: row.after - row.before for row in found}


def merge(connection: Connection, old: str, new: str) -> None:
    """The rating that rests on more matches is kept, and so is whatever an operator has done."""
    found = read(connection, [old, new], lock=True)
    if old not in found:
        return
    was, now = found[old], found.get(new) or named(connection, new, None)
    rated = max(now, was, key=lambda row: row.matches)
    naming = max(now, was, key=lambda row: (row.name_is_fixed, bool(row.name)))
    rating = {"mu": rated.mu, "sigma": rated.sigma, "matches": rated.matches}
    name = {"name": naming.name, "name_is_fixed": naming.name_is_fixed}
    change(connection, now, **rating, **name, barred=max(now.barred, was.barred))
    connection.execute(delete(PROFILES).where(PROFILES.c.player == old))


def leaders(connection: Connection) -> list[Leader]:
    # SQLite uses the index for a comparison, but not for IS NOT NULL.
    best = (
        select(PROFILES).where(PROFILES.c.standing > -(2**31)).order_by(PROFILES.c.standing.desc())
    )
    return [
        {
            "id": row.player[:SHORT_ID],
            "name": row.name,
            "rating": row.standing,
            "matches": row.matches,
        }
        for row in connection.execute(best.limit(LEADERS))
    ]


def _skill(mu: float | None, sigma: float | None) -> Skill:
    return Skill() if mu is None or sigma is None else Skill(mu, sigma)
