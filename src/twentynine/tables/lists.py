"""A table's lines in its players' lists of matches."""

from typing import NotRequired, TypedDict

from twentynine.analysis.types import BySide as BySide
from twentynine.analysis.types import Trick as Trick
from twentynine.game import Seat, Side
from twentynine.protocol.frames import Kind, Names, Status
from twentynine.tables.history import gain_of, played_in
from twentynine.tables.lineups import names_in, seats_in
from twentynine.tables.state import Table


class Listed(TypedDict):
    """A match in a player's list. The host adds when it was `updated`."""

    code: str
    match: int
    solo: bool
    kind: NotRequired[Kind]
    """Only for a quick match, a daily deal or a challenge."""
    left: NotRequired[bool]
    gains: NotRequired[BySide]
    """For a finished challenge: the player's result, and the challenger's."""
    status: Status
    seat: Seat | None
    names: Names
    preset: str
    score: BySide
    winner: Side | None


class DatedListed(Listed):
    updated: float


def listings(table: Table, number: int | None = None) -> dict[str, Listed]:
    """A match, by default the latest, as each player's list has it.

    A finished one is listed for all who played in it. A daily deal has a page of its own by then.
    """
    number = number or table.match_number
    is_over = number < table.match_number or table.status == "finished"
    if (table.daily and is_over) or (table.is_one_deal and not table.seats):
        return {}
    if is_over:
        lineups = played_in(table, number).lineups
        seats = {player: seat for lineup in lineups for player, seat in seats_in(lineup).items()}
        seats |= {player: table.seats[player] for player in table.leavers}
    else:
        seats = {p: seat for p, seat in table.seats.items() if p not in table.leavers}
    listed = {table.owner, *seats} - {""} - table.erased
    return {p: _listed(table, number, is_over, p, seats.get(p)) for p in listed}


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


def _listed(table: Table, number: int, is_over: bool, player: str, seat: Seat | None) -> Listed:
    match, lineups = played_in(table, number)
    line: Listed = {
        "code": table.code,
        "match": number,
        "solo": table.solo,
        "status": "finished" if is_over else table.status,
        "seat": seat,
        "names": table.seat_names,
        "preset": match.rules.base,
        "score": match.score,
        "winner": None if table.is_one_deal else match.winner,
    }
    if is_over:
        # Each seat goes by whoever last played in it.
        named = (each for lineup in lineups for each in names_in(lineup).items())
        line["names"] = dict.fromkeys(line["names"]) | {s: n for s, n in named if n is not None}
    if table.quick or table.is_one_deal:
        line["kind"] = table.kind
    if player in table.leavers:
        line["left"] = True
    if is_over and table.recorded and seat:
        line["gains"] = gain_of(match.deal, seat), gain_of(table.recorded, seat)
    return line
