"""Deleting a player's data, in steps that are each safe to repeat."""

import secrets
from collections.abc import Set
from typing import Any

from sqlalchemy import Connection, Row, delete, func, or_, select, update

from twentynine import records
from twentynine.features.review.page import deal_digest
from twentynine.game import Match
from twentynine.server.storage.database import duties
from twentynine.server.storage.database.dialects import among, each, lock_words, take_turn
from twentynine.server.storage.database.schema import (
    APPEARANCES,
    CODES,
    CREDENTIALS,
    DAILY_ATTEMPTS,
    DUTIES,
    EVENTS,
    LISTINGS,
    LOBBIES,
    PROFILES,
    QUEUE,
    RATING_CHANGES,
    RELATIONS,
    REMOVALS,
    RESULTS,
    REVIEWS,
    ROUND_TABLES,
)
from twentynine.server.storage.players import credentials, documents
from twentynine.server.storage.players.credentials import Player
from twentynine.server.storage.tables import event_log, listings, reviews
from twentynine.server.storage.tables.personal_data import names_given, tables_of, words_at
from twentynine.tables import Table, events
from twentynine.tables.erasure import blanked
from twentynine.tables.history import played_in

# After this, a duty takes over from a request that may have been cut short.
_SECONDS_FOR_REQUEST = 10.0


def begin(connection: Connection, caller: Player) -> str:
    """From here on nothing more of the player's is stored. Returns their id."""
    take_turn(connection)
    lock_words(connection, to_erase=True)
    player = credentials.player_with(connection, caller.credential)
    credentials.enrol(connection, player, "")
    own = CREDENTIALS.c.player == player.id
    connection.execute(update(CREDENTIALS).where(own).values(deleted=1))
    for rows in (CODES, QUEUE):
        connection.execute(delete(rows).where(rows.c.player.in_(player.ids)))
    documents.erase(connection, player.ids)
    duties.add(connection, "", "erase", player.id, _SECONDS_FOR_REQUEST)
    return player.id


def erase_at(connection: Connection, ids: Set[str], table: Table) -> None:
    """Blank the player's words at a table that has had their `Erased`."""
    lock_words(connection, to_erase=True)
    event_log.check_names(connection, table)
    _unname_reviews(connection, ids, table)
    listings.relist(connection, table)
    _blank_words(connection, ids, table.code)


def erase_at_damaged(connection: Connection, ids: Set[str], code: str) -> None:
    """The same, for a log that cannot be replayed, and so cannot say who played."""
    lock_words(connection, to_erase=True)
    others = select(APPEARANCES.c.player).where(
        APPEARANCES.c.code == code, APPEARANCES.c.player.not_in(ids)
    )
    last = connection.scalar(select(func.max(EVENTS.c.number)).where(EVENTS.c.code == code))
    from_here = select(*REVIEWS.c["id", "heading"]).where(REVIEWS.c.code == code)
    linked = connection.execute(from_here).all()
    if last and not connection.scalar(others):
        reviews.remove(connection, (row.id for row in linked))
        _delete_rows(connection, code, last)
        return
    names = _as_written(names_given(words_at(connection, ids, code)))
    for row in linked:
        _unname(connection, row, names, set("NESW"))
    # Other people's lines hold the name, and lead to a table that they cannot open.
    connection.execute(delete(LISTINGS).where(LISTINGS.c.code == code))
    _blank_words(connection, ids, code)


def delete_table(connection: Connection, ids: Set[str], table: Table) -> None:
    """With its reviews. Raises IntegrityError if the table has moved on."""
    lock_words(connection, to_erase=True)
    names = _as_written(names_given(words_at(connection, ids, table.code)))
    # Somebody else may have played given cards in just the same way.
    is_unique = not (table.is_one_deal or table.played_on)
    own = [
        row.id
        for row in _reviews_of(connection, table)
        if row.code == table.code or (row.code is None and (is_unique or _has_any(row, names)))
    ]
    reviews.remove(connection, own)
    _unname_reviews(connection, ids, table)
    _delete_rows(connection, table.code, table.number)


def forget(connection: Connection, ids: Set[str], code: str) -> None:
    """Take a table off the player's lists for good."""
    for rows in (LISTINGS, REMOVALS, APPEARANCES):
        connection.execute(delete(rows).where(rows.c.code == code, rows.c.player.in_(ids)))


def finish(connection: Connection, player: str, ids: Set[str]) -> bool:
    """Sign every device out. False if a table still needs erasing."""
    take_turn(connection)
    if tables_of(connection, ids):
        return False
    for rows in (DAILY_ATTEMPTS, RATING_CHANGES, PROFILES):
        connection.execute(delete(rows).where(rows.c.player.in_(ids)))
    either = or_(RELATIONS.c.player == player, RELATIONS.c.other == player)
    connection.execute(delete(RELATIONS).where(either))
    credentials.revoke(connection, ids)
    return True


def _blank_words(connection: Connection, ids: Set[str], code: str) -> None:
    for number, _, event in words_at(connection, ids, code):
        this = update(EVENTS).where(EVENTS.c.code == code, EVENTS.c.number == number)
        connection.execute(this.values(data=events.encoded(blanked(event))[1]))
    # Other players' results name their partners, and will be worked out again.
    connection.execute(delete(RESULTS).where(RESULTS.c.code == code))
    forget(connection, ids, code)


def _delete_rows(connection: Connection, code: str, last: int) -> None:
    for rows in (LOBBIES, DUTIES, LISTINGS, REMOVALS, RESULTS, APPEARANCES, ROUND_TABLES):
        connection.execute(delete(rows).where(rows.c.code == code))
    event_log.blank(connection, code, last)


def _reviews_of(connection: Connection, table: Table) -> list[Row[Any]]:
    """Going by the deals also finds the reviews of a pasted copy."""
    matches = (played_in(table, number).match for number in range(1, table.match_number + 1))
    digests = (deal_digest(deal) for match in matches for deal in match.deals if deal.result)
    found = select(*REVIEWS.c["id", "heading", "code"]).where(among(REVIEWS.c.digest))
    return list(connection.execute(found, each(digests)))


def _unname_reviews(connection: Connection, ids: Set[str], table: Table) -> None:
    names = _as_written(names_given(words_at(connection, ids, table.code)))
    seats = {seat for seat, person in table.everybody if person.player in ids}
    for row in _reviews_of(connection, table):
        if row.code in (table.code, "", None):
            _unname(connection, row, names, seats)


def _unname(connection: Connection, review: Row[Any], names: Set[str], seats: Set[str]) -> None:
    match = records.loads(review.heading)
    headers = {
        key: "" if name in names and key.split("-")[1] in seats else name
        for key, name in match.headers.items()
    }
    if headers != match.headers:
        heading = records.dumps(Match(match.rules, headers=headers)).rstrip("\n")
        # The old source is a hash of the record with the name in it.
        this = update(REVIEWS).where(REVIEWS.c.id == review.id)
        connection.execute(this.values(heading=heading, source=secrets.token_hex(32)))


def _has_any(review: Row[Any], names: Set[str]) -> bool:
    return not names.isdisjoint(records.loads(review.heading).headers.values())


def _as_written(names: Set[str]) -> set[str]:
    """A record tidies a name."""
    matches = (records.loads(records.dumps(Match(headers={"Player-N": name}))) for name in names)
    return {name for match in matches for name in match.headers.values()} - {""}
