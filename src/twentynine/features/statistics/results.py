"""What one match meant for one player. A host stores this, so that statistics replay no log."""

import hashlib
from collections.abc import Set
from typing import NotRequired, TypedDict

from twentynine.features.review.page import deal_digest
from twentynine.game import Deal, Seat, TrumpCall, Word
from twentynine.tables.history import gain_of, parts_played, played_in
from twentynine.tables.lineups import Lineup, Part, players_in
from twentynine.tables.state import Table


class DealResult(TypedDict):
    cards: str
    """The same for every playing of these cards."""
    at: float
    won: bool
    role: str | None
    """`bidder`, `partner` of the bidder, or `defender`. None if a bot bid for the player."""
    contract: str | None
    """The bid, or "single", if the player themselves made it."""
    partner: tuple[str, str] | None
    """An id and a name. None is a bot."""
    digest: str
    moves: list[int]
    """The places of the player's own moves."""
    declined: NotRequired[list[int]]
    """Those of them that declined a double or a single hand, which earns no credit."""


class MatchResult(TypedDict):
    cards: str
    """Of its first deal."""
    at: float
    won: bool | None
    """None until it is over, if it was left to a bot among friends, or began from a review."""
    deals: list[DealResult]


class ListedResult(MatchResult):
    code: str
    match: int


# Results are worked out when they are first wanted, and one request replays only so many matches.
MOST_REPLAYS = 20


def cards_key(deal: Deal) -> str:
    hands = " ".join(card for hand in deal.dealt.values() for card in hand)
    return hashlib.sha256(hands.encode()).hexdigest()[:16]


def match_result(table: Table, number: int, ids: Set[str]) -> MatchResult:
    match, lineups = played_in(table, number)
    parts = {} if table.is_one_deal else parts_played(table, number, ids)
    deals = match.deals
    endings = table.endings[sum(len(each.lineups) for each in table.earlier[: number - 1]) :]
    result: MatchResult = {
        "cards": cards_key(deals[0]) if deals else "",
        "at": endings[len(lineups) - 1] if lineups else 0.0,
        "won": None,
        "deals": [],
    }
    # A connection that fails in the last deal does not take the match away.
    if match.winner and (len(deals) in parts or 2 * len(parts) > len(deals)):
        for seat, person in lineups[-1].items():
            if person.player in ids:
                result["won"] = match.winner is seat.side
    for leaver in table.leavers & ids:
        result["won"] = False
        parts = {n: part for n, part in parts.items() if n <= table.left_after[leaver]}
    if table.played_on and number == 1:
        result["won"] = None
        parts.pop(1, None)
    result["deals"] = [
        _deal_result(deals[n - 1], part, lineups[n - 1], endings[n - 1])
        for n, part in parts.items()
        if gain_of(deals[n - 1], part.seat)
    ]
    return result


def _deal_result(deal: Deal, part: Part, lineup: Lineup, at: float) -> DealResult:
    view, seat = deal.view(None), part.seat
    contract = ("single" if view.soloist else str(view.bid)) if part.has_contract(deal) else None
    roles: dict[Seat | None, str | None] = {seat: contract and "bidder", seat.partner: "partner"}
    partner = players_in(lineup).get(seat.partner)
    return {
        "cards": cards_key(deal),
        "at": at,
        "won": gain_of(deal, seat) > 0,
        "role": roles.get(view.soloist or view.bidder, "defender"),
        "contract": contract,
        "partner": (partner.player, partner.name) if partner else None,
        "digest": deal_digest(deal),
        "moves": part.moves(deal),
        "declined": _passes_after_call(deal, part),
    }


def _passes_after_call(deal: Deal, part: Part) -> list[int]:
    actions = deal.actions
    call = next(place for place, action in enumerate(actions) if isinstance(action, TrumpCall))
    return [place for place in part.moves(deal) if place > call and actions[place] is Word.PASS]
