"""What has been played at a table: its records, and who played each deal."""

from collections.abc import Set

from twentynine.game import Deal, Match, Seat
from twentynine.game.errors import N_
from twentynine.protocol.errors import RefusalError, not_found
from twentynine.tables.lineups import Part, Played, name_headers, names_in, players_in
from twentynine.tables.state import Table


def record(table: Table, number: int | None) -> str:
    # Imported here, so that dealing does not wait for it.
    from twentynine import records

    return records.dumps(finished_part(table, number))


def finished_part(table: Table, number: int | None) -> Match:
    """One match of the table, without a deal in play. A finished deal cannot be undone."""
    check_round_is_over(table)
    match, lineups = played_in(table, number)
    headers = name_headers(names_in(lineups[-1]) if lineups else table.seat_names, lineups)
    return Match(match.rules, [deal for deal in match.deals if deal.result], headers=headers)


def check_round_is_over(table: Table) -> None:
    """Until then a tournament's table gives no record, review or challenge, to anybody."""
    if table.round_is_on:
        raise RefusalError("round-on", N_("That is open once every table has finished the round."))


def check_may_watch(table: Table, player: str) -> None:
    """Other tables may have yet to play these boards, so only those who hold the cards see them."""
    if table.boards and player not in table.seats:
        check_round_is_over(table)


def parts_played(table: Table, number: int | None, ids: Set[str]) -> dict[int, Part]:
    """The part of the player with these ids in each finished deal that they played in one match."""
    return {
        deal: Part(seat, person.by_others)
        for deal, lineup in enumerate(played_in(table, number).lineups, 1)
        for seat, person in players_in(lineup).items()
        if person.player in ids
    }


def played_in(table: Table, number: int | None) -> Played:
    latest = Played(table.match or Match(table.settings.rules), table.lineups)
    matches = [*table.earlier, latest]
    if number is not None and not 1 <= number <= len(matches):
        raise not_found()
    return matches[-1 if number is None else number - 1]


def gain_of(deal: Deal, seat: Seat) -> int:
    """The game points of the seat's side in a finished deal, less the other side's."""
    assert deal.result, "the deal is finished"
    return seat.side.of(deal.result.game_points) - seat.side.other.of(deal.result.game_points)
