"""What has been played at a table: its records, and its lines in players' lists."""

from collections.abc import Set

from twentynine.game import Match, Seat
from twentynine.tables.errors import not_found
from twentynine.tables.lineups import Played, name_headers, names_in, seats_in
from twentynine.tables.protocol import Listed, Names
from twentynine.tables.state import Table


def listings(table: Table) -> dict[str, Listed]:
    """The latest match as each player's list has it. A finished one lists all who played.

    One deal is no match, so such a table is listed only until it ends.
    """
    if table.is_one_deal and (table.status == "finished" or not table.seats):
        return {}
    if table.status != "finished":
        seats = {p: seat for p, seat in table.seats.items() if p not in table.leavers}
    else:
        seats = {p: seat for lineup in table.lineups for p, seat in seats_in(lineup).items()}
    listed = {table.owner, *seats} - {""} - table.erased
    return {player: _listed(table, player, seats.get(player)) for player in listed}


def _listed(table: Table, player: str, seat: Seat | None) -> Listed:
    match = table.match
    line: Listed = {
        "code": table.code,
        "match": table.match_number,
        "solo": table.solo,
        "status": table.status,
        "seat": seat,
        "names": listed_names(table, table.match_number),
        "preset": (match.rules if match else table.settings.rules).base,
        "score": match.score if match else (0, 0),
        "winner": match.winner if match else None,
    }
    if table.quick or table.is_one_deal:
        line["kind"] = table.kind
    if player in table.leavers:
        line["left"] = True
    return line


def listed_names(table: Table, number: int) -> Names:
    if number == table.match_number and table.status != "finished":
        return table.seat_names
    return names_in(played_in(table, number).lineups[-1])


def changes_listings(before: Table, now: Table) -> bool:
    if (before.status, before.deals, before.match_number) != (
        now.status,
        now.deals,
        now.match_number,
    ):
        return True
    # A finished match stays with those who played it, whoever sits there afterwards.
    return now.status != "finished" and not (
        before.seats is now.seats
        and before.names is now.names
        and before.settings is now.settings
        and before.leavers is now.leavers
    )


def record(table: Table, number: int | None) -> str:
    # Imported here, so that dealing does not wait for it.
    from twentynine import records

    return records.dumps(finished_part(table, number))


def finished_part(table: Table, number: int | None) -> Match:
    """One match of the table, without a deal in play. A finished deal cannot be undone."""
    match, lineups = played_in(table, number)
    headers = name_headers(names_in(lineups[-1]) if lineups else table.seat_names, lineups)
    return Match(match.rules, [deal for deal in match.deals if deal.result], headers=headers)


def seats_played(table: Table, number: int | None, ids: Set[str]) -> dict[int, Seat]:
    """Where the player with these ids sat in each finished deal that they played in one match."""
    return {
        deal: seat
        for deal, lineup in enumerate(played_in(table, number).lineups, 1)
        for seat, person in lineup.items()
        if person.player in ids
    }


def played_in(table: Table, number: int | None) -> Played:
    latest = Played(table.match or Match(table.settings.rules), table.lineups)
    matches = [*table.earlier, latest]
    if number is not None and not 1 <= number <= len(matches):
        raise not_found()
    return matches[-1 if number is None else number - 1]
