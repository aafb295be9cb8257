"""What one match meant for one player. A host stores this, so that statistics replay no log."""

import hashlib
from collections.abc import Set
from typing import TypedDict

from twentynine.game import Deal, Seat
from twentynine.tables.history import played_in, seats_played
from twentynine.tables.review import deal_digest
from twentynine.tables.state import Table


class DealResult(TypedDict):
    cards: str
    """The same for every playing of these cards."""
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
    won: bool | None
    """None until it is over, and for a player who gave up their seat among friends."""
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
    deals, has_left = match.deals, bool(table.leavers & ids)
    last_seat = seats.get(len(deals))
    return {
        "cards": cards_key(deals[0]) if deals else "",
        "won": match.winner is last_seat.side and not has_left
        if match.winner and last_seat
        else None,
        "deals": [
            _deal_result(deals[n - 1], seat, partner.name if partner else None)
            for n, seat in seats.items()
            for partner in [lineups[n - 1].get(seat.partner)]
            # Who played which of a leaver's deals is not kept, so only the lost match counts.
            if gain_of(deals[n - 1], seat) and not has_left
        ],
    }


def _deal_result(deal: Deal, seat: Seat, partner: str | None) -> DealResult:
    view = deal.view(None)
    roles: dict[Seat | None, str] = {seat: "bidder", seat.partner: "partner"}
    return {
        "cards": cards_key(deal),
        "won": gain_of(deal, seat) > 0,
        "role": roles.get(view.soloist or view.bidder, "defender"),
        "bid": None if view.soloist else view.bid,
        "partner": partner,
        "digest": deal_digest(deal),
        "moves": [place for place, move in enumerate(deal.history) if move.seat is seat],
    }
