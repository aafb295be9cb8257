"""What an operator can do about a player."""

import os
from pathlib import Path
from typing import Any

from sqlalchemy import Column, ColumnElement, Connection, Row, delete, func, or_, select

from twentynine.game.errors import quoted
from twentynine.server.ops.errors import StartError
from twentynine.server.storage.database.connect import open_database
from twentynine.server.storage.database.dialects import transaction
from twentynine.server.storage.database.location import locate
from twentynine.server.storage.database.schema import CREDENTIALS, PROFILES, QUEUE
from twentynine.server.storage.players import profiles
from twentynine.server.storage.players.credentials import SHORT_ID

_MOST_SHOWN = 20


def moderate(address: str | None, who: str, name: str | None, barred: bool | None) -> str:
    """Returns a line on the player as they are afterwards. Raises StartError."""
    place = locate(address)
    if isinstance(place, Path) and not os.path.isfile(place):  # noqa: PTH113 - it never raises
        raise StartError("There is no database at {path}.", path=str(place))
    engine = open_database(address)
    try:
        with engine.connect() as connection, transaction(connection):
            row = _find(connection, who)
            if name is not None:
                profiles.change(connection, row, name=name, name_is_fixed=int(bool(name)))
            if barred is not None:
                profiles.change(connection, row, barred=int(barred))
            if barred:
                waiting = QUEUE.c.player == row.player, QUEUE.c.code == ""
                connection.execute(delete(QUEUE).where(*waiting))
            return _described(profiles.read(connection, [row.player])[row.player])
    finally:
        engine.dispose()


def _find(connection: Connection, who: str) -> Row[Any]:
    # A player who has linked devices since they were reported has another id now.
    linked = select(CREDENTIALS.c.player).where(_short(CREDENTIALS.c.credential) == who.lower())
    has_id = or_(_short(PROFILES.c.player) == who.lower(), PROFILES.c.player.in_(linked))
    query = select(PROFILES).limit(_MOST_SHOWN).with_for_update()
    # Anybody can call themselves by another's id, so the id comes first.
    found = connection.execute(query.where(has_id)).all()
    found = found or connection.execute(query.where(PROFILES.c.name == who)).all()
    if not found:
        pattern = "Nobody who has a name or has asked for a quick match goes by {text}."
        raise StartError(pattern, text=quoted(who))
    if len(found) > 1:
        lines = "\n".join(map(_described, found))
        raise StartError(
            "Several players have that name. Give one of these ids:\n{lines}", lines=lines
        )
    return found[0]


def _short(player: Column[str]) -> ColumnElement[str]:
    return func.substr(player, 1, SHORT_ID)


def _described(row: Row[Any]) -> str:
    rating = profiles.rating_in(row)
    facts = [
        f"{row.player[:SHORT_ID]}  {row.name or '(no name)'}",
        f"rated {rating['value']} after {rating['matches']} matches" if rating else "unrated",
        "name fixed" if row.name_is_fixed else "",
        "barred" if row.barred else "",
    ]
    return ", ".join(filter(None, facts))
