"""Moves that look wrong to a club player. The search makes one only if it clearly gains."""

from enum import StrEnum

from twentynine.bots.basic.bidding import best_worth
from twentynine.bots.basic.following import wins_later
from twentynine.bots.basic.memory import Memory
from twentynine.bots.basic.odds import chance_to_beat, chance_to_stand
from twentynine.game import Action, Bid, Card, Phase, View, Word
from twentynine.game.cards import Cards, of_suit, points_in

# A trick looks decided once one side's chance of winning it is at least this.
_SURE = 0.8
# A hand worth this much more than a bid is expected to make it: a jack and its nine bid up to 16.
_TO_SPARE = 3


class Lapse(StrEnum):
    OUTBIDS_PARTNER = "outbids its partner"
    BIDS_ON_NOTHING = "overcalls with no points"
    PASSES_STRONG_HAND = "passes a strong hand"
    FEEDS_OPPONENTS = "feeds the opponents"
    DECLINES_TRICK = "declines a trick"
    OVERTAKES_PARTNER = "ruffs or overtakes its partner"
    DISCARDS_GOOD_CARD = "discards a good card"


def lapses(view: View) -> dict[Action, Lapse]:
    """The legal actions that look wrong. At least one action is always left out."""
    found: dict[Action, Lapse] = {}
    if view.phase is Phase.AUCTION:
        found = _in_auction(view)
    elif view.trick and not view.soloist:
        found = _in_trick(Memory(view))
    return found if set(view.legal_actions) - {Word.PAIR, *found} else {}


def _in_auction(view: View) -> dict[Action, Lapse]:
    bids = [action for action in view.legal_actions if isinstance(action, Bid)]
    if view.bidder and view.bidder.partner is view.seat:
        return dict.fromkeys(bids, Lapse.OUTBIDS_PARTNER)
    if view.bidder and not points_in(view.hand):
        return dict.fromkeys(bids, Lapse.BIDS_ON_NOTHING)
    # A bot could pass now and bid later, but a human partner would assume a weak hand.
    if Word.PASS in view.legal_actions and bids and bids[0].points + _TO_SPARE <= best_worth(view):
        return {Word.PASS: Lapse.PASSES_STRONG_HAND}
    return {}


def _in_trick(memory: Memory) -> dict[Action, Lapse]:
    cards = tuple(action for action in memory.view.legal_actions if isinstance(action, Card))
    found: dict[Action, Lapse] = {}
    for card in cards:
        if lapse := _lapse_of(memory, card, cards):
            found[card] = lapse
    if Word.REVEAL in memory.view.legal_actions and _asking_ruffs_partner(memory):
        found[Word.REVEAL] = Lapse.OVERTAKES_PARTNER
    return found


def _lapse_of(memory: Memory, card: Card, cards: Cards) -> Lapse | None:
    if memory.takes_the_lead(card):
        return Lapse.OVERTAKES_PARTNER if _wastes_a_winner(memory, card, cards) else None
    if _could_take_points(memory, cards):
        return Lapse.DECLINES_TRICK
    if _is_lost(memory) and _has_cheaper(memory, card, cards):
        return Lapse.FEEDS_OPPONENTS
    is_discard = card.suit is not memory.trick[0].suit
    if is_discard and _is_good(memory, card) and any(_is_low(memory, other) for other in cards):
        return Lapse.DISCARDS_GOOD_CARD
    return None


def _partner_is_winning(memory: Memory) -> bool:
    return memory.winning()[0] is memory.seat.partner


def _partner_has_it(memory: Memory) -> bool:
    return _partner_is_winning(memory) and chance_to_stand(memory, memory.winning()[1]) >= _SURE


def _is_lost(memory: Memory) -> bool:
    partner, (_, card) = memory.seat.partner, memory.winning()
    if partner not in memory.still_to_play():
        return not _partner_is_winning(memory)
    return 1 - chance_to_beat(memory, partner, card, memory.trick[0].suit) >= _SURE


def _asking_ruffs_partner(memory: Memory) -> bool:
    return _partner_has_it(memory) and memory.view.rules.asker != "free"


def _wastes_a_winner(memory: Memory, card: Card, cards: Cards) -> bool:
    """Whether `card` needlessly beats partner, and is a trump or could win a later trick."""
    if not _partner_has_it(memory) or all(map(memory.takes_the_lead, cards)):
        return False
    return memory.is_trump(card) or wins_later(memory, card)


def _could_take_points(memory: Memory, cards: Cards) -> bool:
    """Whether this seat plays last, and could take a trick with points from the opponents."""
    view = memory.view
    if memory.still_to_play() or _partner_is_winning(memory):
        return False
    points = points_in(memory.trick)
    if Word.REVEAL not in view.legal_actions:
        return points > 0 and any(map(memory.takes_the_lead, cards))
    # One point is not worth revealing the trump for. A bidder with no trumps cannot ruff.
    may_ruff = memory.seat is not view.bidder or of_suit(view.hand, view.trump)
    return points > 1 and bool(may_ruff)


def _has_cheaper(memory: Memory, card: Card, cards: Cards) -> bool:
    """Whether a card with fewer points could be played, without spending a trump instead."""
    spare = [other for other in cards if memory.is_trump(card) or not memory.is_trump(other)]
    return any(other.points < card.points for other in spare)


def _is_good(memory: Memory, card: Card) -> bool:
    if memory.is_trump(card):
        return True
    if _partner_is_winning(memory):
        return wins_later(memory, card)
    return card.points > 1 or (card.points > 0 and memory.is_master(card))


def _is_low(memory: Memory, card: Card) -> bool:
    return not card.points and not memory.is_trump(card)
