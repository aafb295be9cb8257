"""Translates between the game's values and the kernel's numbers."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from twentynine.game import Action, Bid, Deal, Rules, Seat, Word
from twentynine.game.actions import CALLS
from twentynine.game.cards import PACK, SUITS
from twentynine.game.dealing import seats_from
from twentynine.kernel import codes as codes
from twentynine.kernel.house import House
from twentynine.kernel.position import Position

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
_CARD = {CODE[card]: card for card in PACK}


@lru_cache(maxsize=256)
def house_of(rules: Rules) -> House:
    return House(rules)


def seating(rules: Rules, dealer: Seat) -> tuple[Seat, ...]:
    """The seats that the kernel calls 0, 1, 2 and 3."""
    return seats_from(rules.next_seat(dealer), rules)


def mask_of(actions: Iterable[Action]) -> int:
    return sum({1 << CODE[action] for action in actions})


def deal_from(rules: Rules, dealer: Seat, cards: Sequence[int], actions: Iterable[int]) -> Deal:
    """The reverse of `position_of`."""
    seats = enumerate(seating(rules, dealer))
    hands = {seat: [_CARD[code] for code in cards[8 * n : 8 * n + 8]] for n, seat in seats}
    return continued(Deal.from_hands(hands, rules=rules, dealer=dealer), actions)


def continued(deal: Deal, actions: Iterable[int]) -> Deal:
    for code in actions:
        deal = deal.apply(next(a for a in deal.legal_actions() if CODE[a] == code))
    return deal


def cards_and_actions(deal: Deal) -> tuple[list[int], list[int]]:
    hands = deal.dealt
    cards = [CODE[card] for seat in seating(deal.rules, deal.dealer) for card in hands[seat]]
    return cards, [CODE[action] for action in deal.actions]


def position_of(deal: Deal) -> Position:
    return Position(house_of(deal.rules), *cards_and_actions(deal))
