"""Hands that fit a request, so that the real engine can replay it. No bot ever sees them."""

from collections import Counter

from twentynine.arena.smartbots.protocol import ProtocolError
from twentynine.arena.smartbots.request import Request
from twentynine.game import Card, Phase, Seat, Suit
from twentynine.game.cards import PACK, Cards, of_suit
from twentynine.game.dealing import BIDDING_CARDS, HAND_SIZE
from twentynine.game.errors import N_
from twentynine.game.seats import SEATS
from twentynine.game.tricks import Ranking

Hands = dict[Seat, list[Card]]
Barred = dict[Seat, set[Card]]


def placeholder_hands(request: Request) -> Hands:
    known = _known_cards(request)
    seen = {card for cards in known.values() for card in cards}
    room = {seat: HAND_SIZE - len(known[seat]) for seat in SEATS}
    barred = _barred_cards(request)
    unseen: Hands = {seat: [] for seat in SEATS}
    for card in PACK:
        if card not in seen and not _place(card, unseen, room, barred, set()):
            raise ProtocolError(
                N_("no deal fits the play: somebody has failed to follow suit or to trump")
            )
    return {seat: known[seat] + unseen[seat] for seat in SEATS}


def _known_cards(request: Request) -> Hands:
    known: Hands = {seat: [] for seat in SEATS}
    for seats, cards in request.plays():
        for seat, card in zip(seats, cards, strict=False):
            known[seat].append(card)
    due = HAND_SIZE - len(request.tricks) if request.phase is Phase.PLAY else BIDDING_CARDS
    if len(request.hand) != due:
        raise ProtocolError(
            N_("cards must hold {due} cards now, not {count}"), due=due, count=len(request.hand)
        )
    known[request.seat] += request.hand
    [(card, count)] = Counter(card for cards in known.values() for card in cards).most_common(1)
    if count > 1:
        raise ProtocolError(N_("{card} appears twice"), card=card)
    return known


def _barred_cards(request: Request) -> Barred:
    """The cards that each seat's play shows it cannot still hold."""
    barred: Barred = {seat: set() for seat in SEATS}
    for number, (seats, cards) in enumerate(request.plays()):
        for position, (seat, card) in enumerate(zip(seats, cards, strict=False)):
            if card.suit is not cards[0].suit:
                barred[seat].update(of_suit(PACK, cards[0].suit))
                if request.asked == (seat, number):
                    barred[seat].update(_denied_by_asker(cards[:position], card, request.trump))
    return barred


def _denied_by_asker(before: Cards, card: Card, trump: Suit | None) -> Cards:
    """The trumps that the asker would have had to play instead of `card`."""
    trumps, ranking = of_suit(PACK, trump), Ranking(trump)
    if card.suit is not trump:
        return trumps
    best = ranking.winning_position(before)
    partner_is_winning = len(before) - best == 2
    if partner_is_winning or ranking.beats(card, before[best]):
        return ()
    return tuple(higher for higher in trumps if ranking.beats(higher, before[best]))


def _place(
    card: Card, hands: Hands, room: dict[Seat, int], barred: Barred, tried: set[Seat]
) -> bool:
    """Finds the card a hand, moving others along to make room: a matching by augmenting paths."""
    for seat in SEATS:
        if seat in tried or card in barred[seat]:
            continue
        tried.add(seat)
        hand = hands[seat]
        if len(hand) < room[seat]:
            hand.append(card)
            return True
        for index, held in enumerate(hand):
            if _place(held, hands, room, barred, tried):
                hand[index] = card
                return True
    return False
