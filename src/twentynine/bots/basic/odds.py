"""A club player's rough odds on a trick: will this card win it?"""

from collections.abc import Iterable
from math import comb, prod

from twentynine.bots.basic.memory import Memory
from twentynine.game import Card, Seat, Suit
from twentynine.game.cards import of_suit

# How often a player who cannot follow turns out to hold the trump that is still hidden.
HIDDEN_RUFF_BY_BIDDER = 0.9
HIDDEN_RUFF_BY_OTHERS = 0.6


def chance_to_stand(memory: Memory, card: Card) -> float:
    """The chance that no opponent still to play beats `card`, once it is winning the trick."""
    led = memory.trick[0].suit if memory.trick else card.suit
    later = [seat for seat in memory.still_to_play() if seat in memory.opponents]
    return prod(1 - chance_to_beat(memory, seat, card, led) for seat in later)


def chance_to_beat(memory: Memory, seat: Seat, card: Card, led: Suit) -> float:
    """The chance that `seat` can beat `card`, by following higher or by ruffing."""
    followers = of_suit(memory.outstanding, led)
    higher = [rival for rival in followers if memory.ranking.beats(rival, card)]
    overtakes = 1 - chance_of_none(memory, seat, higher)
    ruffs = chance_of_none(memory, seat, followers) * _chance_of_a_trump(memory, seat, card, led)
    return min(1.0, overtakes + ruffs)


def chance_of_none(memory: Memory, seat: Seat, cards: Iterable[Card]) -> float:
    """The chance that `seat` holds none of `cards`, if its hand is drawn from what it may hold."""
    wanted, shown = set(cards), memory.must_hold(seat)
    if not wanted.isdisjoint(shown):
        return 0.0
    pool = set(memory.may_hold(seat)).difference(shown)
    drawn = min(len(pool), max(0, memory.view.hand_sizes[seat] - len(shown)))
    return comb(len(pool - wanted), drawn) / comb(len(pool), drawn)


def _chance_of_a_trump(memory: Memory, seat: Seat, card: Card, led: Suit) -> float:
    view = memory.view
    if view.reveal is None and memory.seat is not view.bidder:
        return HIDDEN_RUFF_BY_BIDDER if seat is view.bidder else HIDDEN_RUFF_BY_OTHERS
    if view.trump is led:
        return 0.0
    trumps = of_suit(memory.outstanding, view.trump)
    if view.reveal:
        trumps = tuple(trump for trump in trumps if memory.ranking.beats(trump, card))
    return 1 - chance_of_none(memory, seat, trumps)
