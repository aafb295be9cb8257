"""What one match meant for one player. A host stores this, so that statistics replay no log."""

import hashlib
from collections.abc import Set
from typing import TypedDict

from twentynine.game import Deal, Seat
from twentynine.tables.history import played_in, seats_played
from twentynine.tables.lineups import names_in
from twentynine.tables.review import deal_digest
from twentynine.tables.state import Table


class DealResult(TypedDict):
    cards: str
    """The same for every playing of these cards."""
    at: float
    won: bool
    role: str
    """`bidder`, `partner` of the bidder, or `defender`."""
    bid: int | None
    """None for a single hand."""
    partner: str | None
    """A name. None is a bot."""
    digest: str
    moves: list[int]
    """The places of the player's own actions."""


class MatchResult(TypedDict):
    cards: str
    """Of its first deal."""
    at: float
    won: bool | None
    """None until it is over, after giving up a seat among friends, or if it began from a review."""
    deals: list[DealResult]


def gain_of(deal: Deal, seat: Seat) -> int:
    """The game points of the seat's side in a finished deal, less the other side's."""
    assert deal.result, "the deal is finished"
    return seat.side.of(deal.result.game_points) - seat.side.other.of(deal.result.game_points)


def cards_key(deal: Deal) -> str:
    hands = " ".join(card for hand in deal.dealt.values() for card in hand)
    return hashlib.sha256(hands.encode()).hexdigest()[:16]


def match_result(table: Table, number: int, ids: Set[str]) -> MatchResult:
    match, lineups = played_in(table, number)
    seats = {} if table.is_one_deal else seats_played(table, number, ids)
    deals, last_seat = match.deals, seats.get(len(match.deals))
    endings = table.endings[sum(len(each.lineups) for each in table.earlier[: number - 1]) :]
    result: MatchResult = {
        "cards": cards_key(deals[0]) if deals else "",
        "at": endings[len(lineups) - 1] if lineups else 0.0,
        "won": match.winner is last_seat.side if match.winner and last_seat else None,
        "deals": [],
    }
    for leaver in table.leavers & ids:
        result["won"] = False
        seats = {n: seat for n, seat in seats.items() if n <= table.left_after[leaver]}
    if table.played_on and number == 1:
        result["won"] = None
        seats.pop(1, None)
    for n, seat in seats.items():
        if gain_of(deals[n - 1], seat):
            partner = names_in(lineups[n - 1])[seat.partner]
            result["deals"].append(_deal_result(deals[n - 1], seat, partner, endings[n - 1]))
    return result


def _deal_result(deal: Deal, seat: Seat, partner: str | None, at: float) -> DealResult:
    view = deal.view(None)
    roles: dict[Seat | None, str] = {seat: "bidder", seat.partner: "partner"}
    return {
        "cards": cards_key(deal),
        "at": at,
        "won": gain_of(deal, seat) > 0,
        "role": roles.get(view.soloist or view.bidder, "defender"),
        "bid": None if view.soloist else view.bid,
        "partner": partner,
        "digest": deal_digest(deal),
        "moves": [place for place, move in enumerate(deal.history) if move.seat is seat],
    }
