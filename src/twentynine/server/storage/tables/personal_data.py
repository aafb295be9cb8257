"""Reading out all that is stored of one player."""

from collections.abc import Set
from typing import Any, get_args

from sqlalchemy import Connection, or_, select

from twentynine.server.storage.database.schema import (
    APPEARANCES,
    DAILY_ATTEMPTS,
    EVENTS,
    RATING_CHANGES,
    RELATIONS,
)
from twentynine.server.storage.players import credentials, documents
from twentynine.server.storage.players.credentials import Player
from twentynine.server.storage.tables import event_log
from twentynine.tables import Table, events, parts_played, record

Words = list[tuple[int, float, events.Personal]]
"""Each event's number and time, and the event."""


def tables_of(connection: Connection, ids: Set[str]) -> list[str]:
    codes = select(APPEARANCES.c.code).where(APPEARANCES.c.player.in_(ids))
    return sorted(set(connection.scalars(codes)))


def exported_table(connection: Connection, ids: Set[str], code: str) -> dict[str, Any]:
    """The player's own words, and the finished deals of the matches that they played."""
    table = event_log.moved_on(connection, [Table(code)]).get(code)
    words, matches = words_at(connection, ids, code), []
    if isinstance(table, Table) and not table.round_is_on:
        for number in range(1, table.match_number + 1):
            if parts := parts_played(table, number, ids):
                matches.append(
                    {
                        "match": number,
                        "seats": {deal: part.seat for deal, part in parts.items()},
                        "by_others": {n: p.by_others for n, p in parts.items() if p.by_others},
                        "record": record(table, number),
                    }
                )
    return {
        "code": code,
        "names": sorted(names_given(words)),
        "chat": [
            {"at": at, "text": event.text or event.reaction or event.phrase}
            for _, at, event in words
            if isinstance(event, events.Said)
        ],
        "faces": [e.face for *_, e in words if isinstance(e, events.Pictured) and e.face],
        "calls": [e.url for *_, e in words if isinstance(e, events.Pinned) and e.url],
        "matches": matches,
    }


def exported_rows(connection: Connection, player: Player) -> dict[str, Any]:
    def own(*columns: Any) -> list[dict[str, Any]]:
        query = select(*columns).where(columns[0].table.c.player.in_(player.ids))
        return [row._asdict() for row in connection.execute(query.order_by(*columns))]

    related = own(*RELATIONS.c["other", "muted", "avoided"])
    return {
        "daily": own(*DAILY_ATTEMPTS.c["day", "number", "code", "gain"]),
        "rated_matches": own(*RATING_CHANGES.c["code", "before", "after"]),
        "documents": documents.exported(connection, player.ids),
        "relations": [row | {"other": row["other"][: credentials.SHORT_ID]} for row in related],
    }


def words_at(connection: Connection, ids: Set[str], code: str) -> Words:
    own = or_(*(EVENTS.c.data.startswith(f'{{"player":"{player}"') for player in ids))
    kinds = [kind.__name__ for kind in get_args(events.Personal)]
    query = select(EVENTS).where(EVENTS.c.code == code, EVENTS.c.kind.in_(kinds), own)
    found = connection.execute(query.order_by(EVENTS.c.number))
    return [
        (row.number, row.at, event)
        for row in found
        if isinstance(event := events.decoded(row.kind, row.data), events.Personal)
    ]


def names_given(words: Words) -> set[str]:
    return {event.name for *_, event in words if isinstance(event, events.Named) and event.name}
