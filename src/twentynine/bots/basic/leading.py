"""Leading to a trick."""

from twentynine.bots.basic.memory import Memory
from twentynine.bots.basic.odds import chance_to_beat, chance_to_stand
from twentynine.game import Card
from twentynine.game.cards import Cards, of_suit

# The highest card left in a suit is led if its chance of not being ruffed is at least this.
SAFE_TO_CASH = 0.5
# A suit that partner lacks is led if their chance of ruffing it is at least this.
PARTNER_RUFFS = 0.8


def card_to_lead(memory: Memory, cards: Cards) -> Card:
    return (
        _draw_trumps(memory, cards)
        or _cash_a_winner(memory, cards)
        or _give_partner_a_ruff(memory, cards)
        or _lead_low(memory, cards)
    )


def _draw_trumps(memory: Memory, cards: Cards) -> Card | None:
    """The bidding side leads its master trumps, for as long as an opponent may have any."""
    view = memory.view
    if view.bidder in memory.opponents or not memory.opponents_may_hold(view.trump):
        return None
    masters = [
        card
        for card in of_suit(cards, view.trump)
        if memory.is_master(card) and not memory.breaks_the_pair(card)
    ]
    return max(masters, key=memory.power, default=None)


def _cash_a_winner(memory: Memory, cards: Cards) -> Card | None:
    chances = {
        card: chance_to_stand(memory, card)
        for card in cards
        if memory.is_master(card) and not memory.is_trump(card)
    }
    safe = [card for card, chance in chances.items() if chance >= SAFE_TO_CASH]
    return max(safe, key=lambda card: (chances[card], card.points), default=None)


def _give_partner_a_ruff(memory: Memory, cards: Cards) -> Card | None:
    partner = memory.seat.partner
    ruffed = [
        card
        for card in cards
        if not memory.is_trump(card)
        and not of_suit(memory.may_hold(partner), card.suit)
        and all(of_suit(memory.may_hold(seat), card.suit) for seat in memory.opponents)
        and chance_to_beat(memory, partner, card, card.suit) >= PARTNER_RUFFS
    ]
    return max(ruffed, key=lambda card: card.points, default=None)


def _lead_low(memory: Memory, cards: Cards) -> Card:
    """Give up the lead cheaply: keep trumps, points and the low cards that protect points."""
    return min(
        cards,
        key=lambda card: (
            memory.is_trump(card),
            memory.breaks_the_pair(card),
            card.points,
            _bares_points(memory, card),
            memory.length(card.suit),
            memory.power(card),
        ),
    )


def _bares_points(memory: Memory, card: Card) -> bool:
    """Whether leading `card` leaves only a point card in its suit, for a higher one to capture."""
    left = [held for held in of_suit(memory.view.hand, card.suit) if held is not card]
    return len(left) == 1 and left[0].points > 0 and not memory.is_master(left[0])
