"""Finds whole deals that fit an entry. An item is possible if the engine accepts it in one."""

import random
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from twentynine.features.position.entry import PLAYER, SECRET, SEVENTH_PLACE, Entry
from twentynine.game import Card, Deal, IllegalAction, NotationError, Rules, Seat
from twentynine.game.actions import SEVENTH
from twentynine.game.cards import PACK, of_suit, points_in
from twentynine.game.contract import trump_calls
from twentynine.game.dealing import BIDDING_CARDS, HAND_SIZE
from twentynine.game.deductions import Deductions
from twentynine.game.seats import SEATS

Place = tuple[Seat, int]
"""A seat, and the number of a card in the order dealt."""
Places = dict[Card, list[Place]]
"""Where each card may have been dealt."""


class Fit(NamedTuple):
    """`deal` has the entry's moves. What the player has not seen in it is made up."""

    entry: Entry
    deal: Deal


def fit(rules: Rules, items: Sequence[str]) -> Fit | None:
    """None if no deal has these items."""
    try:
        entry = Entry.of(rules, items)
    except (NotationError, IllegalAction):
        return None
    deal = fitted_deal(entry)
    return Fit(entry, deal) if deal else None


def longest_fit(rules: Rules, items: Sequence[str]) -> tuple[int, Fit | None]:
    """How many items come before the first impossible one, and a fit for those."""
    best, low, high = None, 0, len(items)
    count = high
    while low < high:
        if found := fit(rules, items[:count]):
            best, low = found, count
        else:
            high = count - 1
        count = (low + high + 1) // 2
    return low, best


def possible_items(found: Fit) -> list[str]:
    """Every item that may come next."""
    entry, deal = found
    wanted, rules = entry.wanted, entry.rules
    if wanted in ("first-four", "own-seventh", "second-four"):
        return [card for card in PACK if card not in entry.cards]
    if deal.result:
        return []
    if wanted == "action" and deal.turn is PLAYER:
        return list(deal.legal_actions())
    candidates: Sequence[str] = Deductions(entry.outline()).outstanding
    if wanted == "call":
        candidates = (SECRET, SEVENTH)
    elif wanted == "trump":
        candidates = [call for call in trump_calls(rules) if call is not SEVENTH]
    elif wanted == "action" and deal.phase == "play":
        candidates = (*candidates, "reveal", "pair")
    elif wanted == "action":
        candidates = ("pass", "single") if deal.phase == "single" else deal.legal_actions()
    # One deal vouches for all that is legal in it, which saves most of the draws.
    proved: set[str] = set(deal.legal_actions()) if wanted == "action" else set()
    for item in candidates:
        if item not in proved and (after := fitted_deal(entry.after(item))):
            proved.add(item)
            if wanted == "action":
                proved.update(after.rewound(len(entry.history)).legal_actions())
    return [item for item in candidates if item in proved]


def fitted_deal(entry: Entry) -> Deal | None:
    """An annulled one only if the entry leaves no other. The same entry gets the same deal.

    A draw meets every void, but it may still be thrown in, or give a single hand that cannot lose.
    Then each way to avoid that is searched in turn, so None means that there is no deal at all.
    """
    first, chance = _places_for(entry), random.Random(0)
    untried = [first] if first else []
    annulled: dict[str, Deal] = {}
    while untried:
        places = untried.pop()
        if not (hands := _drawn(places, chance)):
            continue
        deal, refusal = _replayed(entry, hands)
        if refusal == "single-without-risk" and deal.turn:
            causes = _held_by(deal.turn, hands[deal.turn])
        elif deal.result and (reason := deal.result.annulled) in entry.rules.redeals:
            causes = _causes_of_redeal(deal, reason)
            if not refusal:
                annulled[reason] = deal
        else:
            return None if refusal else deal
        untried.extend(_avoiding(causes, places))
    # A draw is thrown in for the first reason that holds, so only the last is surely the entry's.
    return next((annulled[why] for why in reversed(entry.rules.redeals) if why in annulled), None)


def _replayed(entry: Entry, hands: dict[Seat, list[Card]]) -> tuple[Deal, str | None]:
    """The deal as far as the engine accepts the entry's moves, and why it refused the next."""
    deal = Deal.from_hands(hands, rules=entry.rules, dealer=entry.table.dealer)
    for seat, action in entry.history:
        try:
            # A secret call is taken to be a suit that a defender holds, so it causes no redeal.
            deal = deal.apply(action or f"trump:{hands[entry.rules.next_seat(seat)][0].suit}")
        except IllegalAction as refusal:
            return deal, refusal.reason
    return deal, None


def _causes_of_redeal(deal: Deal, reason: str) -> Places:
    """Every deal that has all these cards in such places is thrown in too."""
    rules, hands, view = deal.rules, deal.dealt, deal.view(None)
    scoring = [card for card in PACK if card.points]
    if reason in ("pointless-opener", "pointless-second"):
        opener = rules.next_seat(deal.dealer)
        seat = opener if reason == "pointless-opener" else rules.next_seat(opener)
        return _kept_from(_places_of(seat)[:BIDDING_CARDS], scoring)
    if reason == "pointless-hand":
        seat = next(seat for seat in SEATS if not points_in(hands[seat]))
        return _kept_from(_places_of(seat), scoring)
    if reason == "four-jacks":
        jacks = [card for card in PACK if card.rank == "J"]
        return _held_by(next(seat for seat in SEATS if jacks[0] in hands[seat]), jacks)
    assert view.bidder, "the other reasons are about the trump"
    defender = rules.next_seat(view.bidder)
    without = (defender, defender.partner) if reason == "no-trumps" else (view.bidder,)
    causes = _kept_from(_places_of(*without), of_suit(PACK, view.trump))
    if view.call is SEVENTH:
        causes[hands[view.bidder][SEVENTH_PLACE]] = [(view.bidder, SEVENTH_PLACE)]
    return causes


def _avoiding(causes: Places, places: Places) -> Iterator[Places]:
    """Divides the deals that lack one of these causes by the first that they lack."""
    for card, causing in causes.items():
        if others := [place for place in places[card] if place not in causing]:
            yield places | {card: others}
            places = places | {card: [place for place in places[card] if place in causing]}


def _places_of(*seats: Seat) -> list[Place]:
    return [(seat, n) for seat in seats for n in range(HAND_SIZE)]


def _held_by(seat: Seat, cards: Iterable[Card]) -> Places:
    return dict.fromkeys(cards, _places_of(seat))


def _kept_from(barred: list[Place], cards: Iterable[Card]) -> Places:
    elsewhere = [place for place in _places_of(*SEATS) if place not in barred]
    return dict.fromkeys(cards, elsewhere)


def _places_for(entry: Entry) -> Places | None:
    """None if the entry has a card in two places."""
    view = entry.outline()
    known, fixed = Deductions(view), _fixed_places(entry, view.bidder)
    holders = {card: seat for seat in SEATS for card in known.shown_by(seat)}
    if len(set(entry.cards)) < len(entry.cards) or len(set(fixed.values())) < len(fixed):
        return None
    is_face_down = view.call is SEVENTH and not view.soloist
    face_down = (view.bidder, SEVENTH_PLACE) if is_face_down else None
    free = [place for place in _places_of(*SEATS) if place not in fixed]
    lacked = {seat: known.lacked_by(seat) for seat in SEATS}
    places = {card: [place] for place, card in fixed.items()}
    for card in PACK:
        if card in places:
            continue
        if card in holders:
            places[card] = [p for p in free if p[0] is holders[card] and p != face_down]
        else:
            places[card] = [p for p in free if p == face_down or card not in lacked[p[0]]]
    return places


def _fixed_places(entry: Entry, bidder: Seat | None) -> dict[Place, Card]:
    fixed = {(bidder, SEVENTH_PLACE): entry.seventh} if bidder and entry.seventh else {}
    own = [card for card in entry.cards if bidder is not PLAYER or card is not entry.seventh]
    free = [place for place in _places_of(PLAYER) if place not in fixed]
    return fixed | dict(zip(free, own, strict=False))


def _drawn(places: Places, chance: random.Random) -> dict[Seat, list[Card]] | None:
    """A card for every place, or None if there is no way: bipartite matching, in a random order."""
    lying: dict[Place, Card] = {}

    def lay(card: Card, tried: set[Place]) -> bool:
        if empty := [place for place in places[card] if place not in lying]:
            lying[chance.choice(empty)] = card
            return True
        for place in places[card]:
            if place not in tried:
                tried.add(place)
                if lay(lying[place], tried):
                    lying[place] = card
                    return True
        return False

    # Those with the fewest places go first, so that few have to be moved.
    cards = sorted(chance.sample(PACK, len(PACK)), key=lambda card: len(places[card]))
    if not all(lay(card, set()) for card in cards):
        return None
    return {seat: [lying[seat, n] for n in range(HAND_SIZE)] for seat in SEATS}
