"""Playing second, third or fourth to a trick, and asking for the trump."""

from twentynine.bots.basic.memory import Memory
from twentynine.bots.basic.odds import chance_to_beat, chance_to_stand
from twentynine.game import Card
from twentynine.game.cards import Cards, of_suit, points_in

# Points are put on a trick if the side's chance of winning it is at least this.
SURE = 0.6
# A higher card is played only if it adds this much to the chance of winning the trick.
CLEARLY_SAFER = 0.2
# The points that make a trick worth a trump, or worth revealing the trump for.
WORTH_A_RUFF = 1
# With fewer cards of a suit outside, somebody is likely to ruff its next round.
ROUND_OF_A_SUIT = 4


def wants_the_trump(memory: Memory) -> bool:
    """Ask when a ruff could win something, but leave partner's trick alone."""
    view = memory.view
    if _partner_has_it(memory):
        return False
    if memory.seat is not view.bidder:
        return True
    if view.call and view.call.reverse:
        return True
    can_ruff = bool(of_suit(view.hand, view.trump) or view.seventh_card)
    # With no trump suit there is no ruff, but a deal that is never revealed may be annulled.
    return view.trump is None or (can_ruff and _is_worth_a_ruff(memory))


def card_to_follow(memory: Memory, cards: Cards) -> Card:
    winners = tuple(card for card in cards if memory.takes_the_lead(card))
    if _partner_has_it(memory):
        return _feed_partner(memory, cards)
    if winner := _low_ruff(memory, winners) or _cheapest_sure_winner(memory, winners):
        return winner
    if _partner_will_take_it(memory):
        return _feed_partner(memory, cards)
    return _push_them_up(memory, winners) or throw_away(memory, cards)


def throw_away(memory: Memory, cards: Cards) -> Card:
    """The card that will be missed least: no trump, no points, no winner, from a short suit."""
    return min(
        cards,
        key=lambda card: (
            memory.is_trump(card),
            memory.breaks_the_pair(card) and not card.points,
            card.points,
            memory.is_master(card),
            memory.length(card.suit),
            memory.power(card),
        ),
    )


def _partner_has_it(memory: Memory) -> bool:
    seat, card = memory.winning()
    return seat is memory.seat.partner and chance_to_stand(memory, card) >= SURE


def _partner_will_take_it(memory: Memory) -> bool:
    partner = memory.seat.partner
    if partner not in memory.still_to_play():
        return False
    _, card = memory.winning()
    can_beat = chance_to_beat(memory, partner, card, memory.trick[0].suit)
    return can_beat * chance_to_stand(memory, card) >= SURE


def _feed_partner(memory: Memory, cards: Cards) -> Card:
    """Give points, but neither a trump nor a card that will win a trick of its own."""
    spare = [
        card
        for card in cards
        if card.points and not memory.is_trump(card) and not wins_later(memory, card)
    ]
    if spare:
        return max(spare, key=lambda card: (card.points, -memory.power(card)))
    return throw_away(memory, cards)


def wins_later(memory: Memory, card: Card) -> bool:
    """Whether `card` is the highest left in its suit, and unlikely to be ruffed when led."""
    view = memory.view
    outside = len(of_suit(memory.outstanding, card.suit))
    if card.suit is memory.trick[0].suit:
        outside -= len(memory.still_to_play())
    may_be_ruffed = view.reveal is None or memory.opponents_may_hold(view.trump)
    return memory.is_master(card) and (outside >= ROUND_OF_A_SUIT or not may_be_ruffed)


def _low_ruff(memory: Memory, winners: Cards) -> Card | None:
    """A low trump that is likely to win, which saves the highest trump for a later trick."""
    if memory.is_trump(memory.trick[0]):
        return None
    lower = [card for card in winners if memory.is_trump(card) and not memory.is_master(card)]
    return _cheapest_sure_winner(memory, tuple(lower))


def _cheapest_sure_winner(memory: Memory, winners: Cards) -> Card | None:
    seat, winning = memory.winning()
    needed = SURE
    if seat is memory.seat.partner:
        needed = max(SURE, chance_to_stand(memory, winning) + CLEARLY_SAFER)
    chances = {card: chance_to_stand(memory, card) for card in winners}
    needed = max(needed, max(chances.values(), default=0) - CLEARLY_SAFER)
    sure = [card for card in winners if chances[card] >= needed]
    return min(
        sure, key=lambda card: (memory.breaks_the_pair(card), memory.power(card)), default=None
    )


def _push_them_up(memory: Memory, winners: Cards) -> Card | None:
    """A card with no points that takes the lead, so the next opponent must play higher."""
    if memory.winning()[0] is memory.seat.partner:
        return None
    free = [card for card in winners if not card.points and not memory.breaks_the_pair(card)]
    return min(free, key=memory.power, default=None)


def _is_worth_a_ruff(memory: Memory) -> bool:
    return points_in(memory.trick) >= WORTH_A_RUFF or bool(memory.still_to_play())
