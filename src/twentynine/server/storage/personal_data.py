"""All that is stored of one player: reading it out, and deleting it."""

import secrets
from collections.abc import Set
from typing import Any

from sqlalchemy import Connection, delete, or_, select, update

from twentynine import records
from twentynine.game import Match
from twentynine.server.storage import credentials, event_log, listings
from twentynine.server.storage.credentials import Player
from twentynine.server.storage.dialects import among, each
from twentynine.server.storage.schema import (
    APPEARANCES,
    CODES,
    DAILY_ATTEMPTS,
    EVENTS,
    LISTINGS,
    PROFILES,
    QUEUE,
    RATING_CHANGES,
    RELATIONS,
    REMOVALS,
    RESULTS,
    REVIEWS,
)
from twentynine.tables import Table, events, record, seats_played
from twentynine.tables.erasure import blanked
from twentynine.tables.history import played_in
from twentynine.tables.review import deal_digest


def tables_of(connection: Connection, ids: Set[str]) -> list[str]:
    codes = select(APPEARANCES.c.code).where(APPEARANCES.c.player.in_(ids))
    return sorted(set(connection.scalars(codes)))


def exported_table(connection: Connection, ids: Set[str], code: str) -> dict[str, Any]:
    """The player's own words, and the finished deals of the matches that they played."""
    table, words = (
        event_log.moved_on(connection, [Table(code)]).get(code),
        _words(connection, ids, code),
    )
    matches = []
    if isinstance(table, Table):
        for number in range(1, table.match_number + 1):
            if seats := seats_played(table, number, ids):
                matches.append({"match": number, "seats": seats, "record": record(table, number)})
    return {
        "code": code,
        "names": sorted(_names_in(words)),
        "chat": [
            {"at": at, "text": event.text or event.reaction}
            for _, at, event in words
            if isinstance(event, events.Said)
        ],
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
        "relations": [row | {"other": row["other"][: credentials.SHORT_ID]} for row in related],
    }


def erase_at(connection: Connection, ids: Set[str], code: str, table: Table | None) -> None:
    """Blank the player's words at one table. `table` has had their `Erased`, or None is damaged."""
    words = _words(connection, ids, code)
    if table:
        _erase_from_reviews(connection, ids, table, _names_in(words))
        listings.rename(connection, table)
    for number, _, event in words:
        this = update(EVENTS).where(EVENTS.c.code == code, EVENTS.c.number == number)
        connection.execute(this.values(data=events.encoded(blanked(event))[1]))
    # Other players' results name their partners, and will be worked out again.
    connection.execute(delete(RESULTS).where(RESULTS.c.code == code))
    for rows in (LISTINGS, REMOVALS, APPEARANCES):
        connection.execute(delete(rows).where(rows.c.code == code, rows.c.player.in_(ids)))


def erase_player(connection: Connection, caller: Player) -> bool:
    """The last step, which signs every device out. False if a table still needs erasing."""
    player = credentials.locked(connection, caller)
    if tables_of(connection, player.ids):
        return False
    for rows in (CODES, QUEUE, DAILY_ATTEMPTS, RATING_CHANGES, PROFILES):
        connection.execute(delete(rows).where(rows.c.player.in_(player.ids)))
    either = or_(RELATIONS.c.player == player.id, RELATIONS.c.other == player.id)
    connection.execute(delete(RELATIONS).where(either))
    credentials.enrol(connection, player, "")
    credentials.revoke(connection, player.ids)
    return True


def _words(
    connection: Connection, ids: Set[str], code: str
) -> list[tuple[int, float, events.Named | events.Said]]:
    own = or_(*(EVENTS.c.data.startswith(f'{{"player":"{player}"') for player in ids))
    query = select(EVENTS).where(EVENTS.c.code == code, EVENTS.c.kind.in_(["Named", "Said"]), own)
    found = connection.execute(query.order_by(EVENTS.c.number))
    return [
        (row.number, row.at, event)
        for row in found
        if isinstance(event := events.decoded(row.kind, row.data), events.Named | events.Said)
    ]


def _names_in(words: list[tuple[int, float, events.Named | events.Said]]) -> set[str]:
    return {event.name for *_, event in words if isinstance(event, events.Named) and event.name}


def _erase_from_reviews(
    connection: Connection, ids: Set[str], table: Table, names: Set[str]
) -> None:
    """A review does not say which table it came from, so it is found by its deal."""
    numbers, written = range(1, table.match_number + 1), set(map(_as_written, names))
    seats = {seat for number in numbers for seat in seats_played(table, number, ids).values()}
    deals = [deal for n in numbers for deal in played_in(table, n).match.deals if deal.result]
    found = select(*REVIEWS.c["id", "record"]).where(among(REVIEWS.c.digest))
    for review, text in connection.execute(found, each(map(deal_digest, deals))).all():
        match = records.loads(text)
        headers = {
            key: "" if name in written and key.split("-")[1] in seats else name
            for key, name in match.headers.items()
        }
        if headers != match.headers:
            text = records.dumps(Match(match.rules, match.deals, headers=headers))
            # The old source is a hash of the record with the name in it.
            this = update(REVIEWS).where(REVIEWS.c.id == review)
            connection.execute(this.values(record=text, source=secrets.token_hex(32)))


def _as_written(name: str) -> str | None:
    """A record tidies a name."""
    return records.loads(records.dumps(Match(headers={"Player-N": name}))).headers.get("Player-N")
