"""Translates between the game's values and the kernel's numbers."""

from collections.abc import Iterable
from functools import lru_cache

from twentynine.game import Action, Bid, Deal, Rules, Seat, Word
from twentynine.game._actions import CALLS
from twentynine.game._cards import PACK, SUITS
from twentynine.game._dealing import seats_from
from twentynine.kernel import _codes as codes
from twentynine.kernel._house import House
from twentynine.kernel._position import Position

CODE: dict[Action | None, int] = {
    **{card: 8 * SUITS.index(card.suit) + card.strength for card in PACK},
    **{call: codes.CALL_SUIT + n for n, call in enumerate(CALLS)},
    **{Bid(points): codes.BID_ZERO + points for points in range(15, 30)},
    **dict.fromkeys((Word.DOUBLE, Word.REDOUBLE, Word.SET), codes.RAISE),
    Word.REVEAL: codes.REVEAL,
    Word.PAIR: codes.PAIR,
    Word.PASS: codes.PASS,
    Word.SINGLE: codes.SINGLE,
    None: codes.SECRET_CALL,
}


@lru_cache(maxsize=256)
def house_of(rules: Rules) -> House:
    return House(rules)


def seating(rules: Rules, dealer: Seat) -> tuple[Seat, ...]:
    """The seats that the kernel calls 0, 1, 2 and 3."""
    return seats_from(rules.next_seat(dealer), rules)


def mask_of(actions: Iterable[Action]) -> int:
    return sum({1 << CODE[action] for action in actions})


def position_of(deal: Deal) -> Position:
    hands = deal.dealt
    cards = [CODE[card] for seat in seating(deal.rules, deal.dealer) for card in hands[seat]]
    return Position(house_of(deal.rules), cards, [CODE[action] for action in deal.actions])
