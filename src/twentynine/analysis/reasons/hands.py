"""What stands out in the first four cards."""

from twentynine.analysis.reasons.telling import Reason, reason
from twentynine.game import TrumpCall
from twentynine.game.cards import PACK, SUITS, Cards, of_suit, points_in, power


def jacks_in(cards: Cards) -> Cards:
    return tuple(card for card in PACK if card.rank == "J" and card in cards)


JACKS_WORTH = points_in(jacks_in(PACK))


def trumps_under(call: TrumpCall, hand: Cards) -> Cards:
    """The highest first."""
    return tuple(sorted(of_suit(hand, call.suit), key=lambda c: -power(c, reverse=call.reverse)))


def has_good_suit(cards: Cards) -> bool:
    """Three of a suit, or a jack with another."""
    return any(len(of_suit(cards, s)) + len(jacks_in(of_suit(cards, s))) >= 3 for s in SUITS)


def strong_hand(hand: Cards, call: TrumpCall | None) -> Reason:
    """What speaks for bidding. `call` is the one that the hand would make, if that is known."""
    if call and call.reverse and call.suit and len(trumps_under(call, hand)) > 1:
        return reason("hand-reversed", number=points_in(hand), cards=trumps_under(call, hand))
    cards = trumps_under(call, hand) if call and call.suit else ()
    cards = cards if len(cards) > 1 else _longest(hand)
    if len(cards) == 1:
        return weak_hand(hand)
    if jacks := tuple(jack for jack in jacks_in(hand) if jack not in cards):
        return reason("suit-and-jacks", cards=cards, jacks=jacks)
    return reason("suit", cards=cards)


def weak_hand(hand: Cards) -> Reason:
    """What speaks against it."""
    cards, jacks = _longest(hand), jacks_in(hand)
    if len(cards) == 1:
        return reason("jacks", jacks=jacks) if jacks else reason("no-jack-flat")
    if len(jacks) > 1:
        return reason("hand", number=points_in(hand), cards=cards)
    return reason("one-jack" if jacks else "no-jack", cards=cards)


def _longest(hand: Cards) -> Cards:
    suits = [tuple(card for card in of_suit(PACK, suit) if card in hand) for suit in SUITS]
    return max(suits, key=lambda cards: (len(cards), points_in(cards)))
