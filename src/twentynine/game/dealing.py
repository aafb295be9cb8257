"""The shuffle, the cut and the deal, and the hands that are thrown in."""

import random
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from twentynine.game.arguments import wrong_type
from twentynine.game.cards import PACK, Card, Cards, Suit, of_suit, points_in
from twentynine.game.errors import N_, DealError
from twentynine.game.rules import Rules
from twentynine.game.seats import SEATS, Seat

BIDDING_CARDS = 4
HAND_SIZE = 8


class Table(NamedTuple):
    """What is fixed for a whole deal. Each hand is in the order dealt."""

    rules: Rules
    dealer: Seat
    hands: Mapping[Seat, Cards]

    @property
    def opener(self) -> Seat:
        return self.rules.next_seat(self.dealer)

    def seventh_card(self, seat: Seat) -> Card:
        return self.hands[seat][6]


def seats_from(first: Seat, rules: Rules) -> tuple[Seat, ...]:
    second = rules.next_seat(first)
    return first, second, first.partner, second.partner


def shuffle_cut_and_deal(rules: Rules, dealer: Seat, chance: random.Random) -> Table:
    pack = list(PACK)
    chance.shuffle(pack)
    cut = chance.randrange(1, len(pack))
    pack = pack[cut:] + pack[:cut]
    order = seats_from(rules.next_seat(dealer), rules)
    return Table(rules, dealer, {seat: tuple(pack[order.index(seat) :: 4]) for seat in SEATS})


def checked_hands(hands: Mapping[str, str | Iterable[str]]) -> dict[Seat, Cards]:
    """Four hands of eight that make up the pack."""
    if not hasattr(hands, "items"):
        raise wrong_type("hands", 'a dict by seat, such as {"N": "JS 9S ...", ...}', hands)
    given = {
        Seat(seat): tuple(map(Card, cards.split() if isinstance(cards, str) else cards or ()))
        for seat, cards in hands.items()
    }
    for seat in SEATS:
        if len(given.get(seat, ())) != HAND_SIZE:
            raise DealError(
                N_("{seat} must be dealt 8 cards, not {count}"),
                seat=seat,
                count=len(given.get(seat, ())),
            )
    seen: set[Card] = set()
    for card in (card for cards in given.values() for card in cards):
        if card in seen:
            missing = tuple(c for c in PACK if all(c not in cards for cards in given.values()))
            raise DealError(
                N_("{card} is dealt twice, and nobody has {cards}"), card=card, cards=missing
            )
        seen.add(card)
    return {seat: given[seat] for seat in SEATS}


def redeal_on_four_cards(table: Table) -> str | None:
    second = table.rules.next_seat(table.opener)
    for reason, seat in (("pointless-opener", table.opener), ("pointless-second", second)):
        if reason in table.rules.redeals and not points_in(table.hands[seat][:BIDDING_CARDS]):
            return reason
    return None


def redeal_on_eight_cards(
    table: Table, bidder: Seat, trump: Suit | None, *, seventh: bool
) -> str | None:
    listed, hands = table.rules.redeals, table.hands
    if "pointless-hand" in listed and not all(map(points_in, hands.values())):
        return "pointless-hand"
    if "four-jacks" in listed and any(map(_has_four_jacks, hands.values())):
        return "four-jacks"
    defender = table.rules.next_seat(bidder)
    defence = hands[defender] + hands[defender.partner]
    if "no-trumps" in listed and trump and not of_suit(defence, trump):
        return "no-trumps"
    if "lone-seventh" in listed and seventh and len(of_suit(hands[bidder], trump)) == 1:
        return "lone-seventh"
    return None


def _has_four_jacks(hand: Cards) -> bool:
    return sum(card.rank == "J" for card in hand) == 4
