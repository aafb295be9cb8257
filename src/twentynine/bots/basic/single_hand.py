"""The single hand: when to go alone, and how to play with and against one."""

from itertools import product
from math import prod

from twentynine.bots.basic.match_point import match_winner_if, needs_a_single
from twentynine.bots.basic.memory import Memory
from twentynine.game import Card, Seat, View
from twentynine.game.cards import PACK, SUITS, Cards, of_suit

# The least chance of winning at which to call a single hand. It is well over a half, because
# such cards would probably win the ordinary deal too.
SINGLE_FROM = 0.65
# When nothing else can save the match. A worse hand leaves the call to its partner.
_SINGLE_IN_NEED_FROM = 0.02
_OTHER_SEATS = ("partner", "left", "right")


def calls_a_single(view: View, seat: Seat) -> bool:
    hand = view.dealt[seat]
    if needs_a_single(view):
        return _chance_alone(hand) >= _SINGLE_IN_NEED_FROM
    # A suit that is not headed by its jack loses so often that its chance is not worked out.
    if any(Card("J" + card.suit) not in hand for card in hand):
        return False
    is_win_enough = match_winner_if(view, seat.side) is seat.side
    return _chance_alone(hand) >= (1.0 if is_win_enough else SINGLE_FROM)


def _chance_alone(hand: Cards) -> float:
    suits = [suit for suit in SUITS if of_suit(hand, suit)]
    return prod(_chance_to_run(of_suit(hand, suit), of_suit(PACK, suit)) for suit in suits)


def soloists_lead(memory: Memory, cards: Cards) -> Card:
    """Lead unbeatable cards first, so that the defenders must discard before any risky lead."""

    def stoppers(card: Card) -> int:
        held = {rival for seat in memory.opponents for rival in memory.may_hold(seat)}
        return sum(memory.ranking.beats(rival, card) for rival in held)

    return min(cards, key=lambda card: (stoppers(card), -memory.length(card.suit), -card.strength))


def defence_to_single(memory: Memory, cards: Cards) -> Card:
    """One trick beats a single hand: take it, or else keep whatever could take a later one."""
    if winners := [card for card in cards if memory.takes_the_lead(card)]:
        return min(winners, key=memory.power)
    return min(cards, key=lambda card: (_guards_its_suit(memory, card), card.strength))


def _guards_its_suit(memory: Memory, card: Card) -> bool:
    """Whether `card` must be kept for the hand's best of that suit to outlast the higher ones."""
    held = of_suit(memory.view.hand, card.suit)
    outside = of_suit(memory.outstanding, card.suit)
    best = max(held, key=memory.power)
    higher = sum(rival.strength > best.strength for rival in outside)
    return higher < len(outside) and len(held) == higher + 1


def _chance_to_run(held: Cards, suit: Cards) -> float:
    """The share of the ways to deal out the rest of a suit in which `held` wins every trick."""
    mine = [card.strength for card in suit if card in held]
    outside = [card.strength for card in suit if card not in held]
    layouts = list(product(_OTHER_SEATS, repeat=len(outside)))
    stopped = sum(
        any(
            _stops(mine, [card for card, at in zip(outside, layout, strict=True) if at == seat])
            for seat in ("left", "right")
        )
        for layout in layouts
    )
    return 1 - stopped / len(layouts)


def _stops(mine: list[int], theirs: list[int]) -> bool:
    """Whether a defender wins a trick by saving their best card. Both lists are highest first."""
    return bool(theirs) and theirs[0] > mine[min(len(mine), len(theirs)) - 1]
