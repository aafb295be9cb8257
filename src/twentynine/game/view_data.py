"""The fields of a view, kept apart so that the code which `View` calls need not import `View`."""

from collections.abc import Mapping
from dataclasses import dataclass

from twentynine.game.actions import Action, Move, TrumpCall
from twentynine.game.cards import Card, Cards, Suit
from twentynine.game.rules import Rules
from twentynine.game.scoring import Result
from twentynine.game.seats import Seat
from twentynine.game.stages import Phase
from twentynine.game.tricks import Reveal, Trick


@dataclass(frozen=True, kw_only=True)
class ViewData:
    rules: Rules
    seat: Seat | None
    dealer: Seat
    phase: Phase
    turn: Seat | None
    legal_actions: tuple[Action, ...]
    """Empty unless it is this seat's turn."""
    history: tuple[Move, ...]
    hand: Cards
    """The cards held now, in the order dealt, without a face-down seventh card."""
    dealt: Mapping[Seat, Cards]
    """This seat's cards so far, played or not. Everybody's once the deal is over."""
    hand_sizes: Mapping[Seat, int]
    bidder: Seat | None
    """During the auction, whoever has the highest bid."""
    bid: int | None
    target: int | None
    stake: int
    soloist: Seat | None
    call: TrumpCall | None
    """None while it is a secret from this seat. Everyone hears a seventh-card call."""
    trump: Suit | None
    """None when this seat does not know it, and when no suit is trump."""
    seventh_card: Card | None
    reveal: Reveal | None
    pair: Seat | None
    trick: tuple[tuple[Seat, Card], ...]
    tricks: tuple[Trick, ...]
    card_points: tuple[int, int]
    result: Result | None
    score: tuple[int, int] = (0, 0)
    """The match score, including this deal once it is over."""
    deals_scored: int = 0
    """How many deals of the match have been scored, including this one once it is."""
