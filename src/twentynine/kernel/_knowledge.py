"""What one seat's view proves about where the cards are."""

from typing import NamedTuple

from twentynine.game import Card, Seat, View
from twentynine.game._cards import PACK, of_suit, pair_of
from twentynine.game._tricks import ranking_after
from twentynine.kernel import _codes as codes
from twentynine.kernel._bridge import CODE, house_of, mask_of, seating
from twentynine.kernel._house import House


class Knowledge(NamedTuple):
    """Lists by seat are in the kernel's order."""

    house: House
    seat: int
    actions: list[int]
    placed: list[int]
    """For each of the 32 places in the deal, its card, or NO_CARD."""
    shown: list[int]
    """For each seat, the cards known to be dealt to it, in places unknown."""
    lacking: list[int]
    """For each seat, the unseen cards that it cannot hold."""
    face_down: int
    """The place of a seventh card that is unseen and so says nothing about voids, or NO_CARD."""


def knowledge_in(view: View) -> Knowledge:
    if view.seat is None or view.result:
        raise ValueError("only a seat in an unfinished deal has worlds to imagine")
    seats = seating(view.rules, view.dealer)
    me, placed, face_down = seats.index(view.seat), [codes.NO_CARD] * 32, codes.NO_CARD
    for slot, card in enumerate(view.dealt[view.seat]):
        placed[8 * me + slot] = CODE[card]
    if view.bidder and view.call and view.call.seventh and not view.soloist:
        place = 8 * seats.index(view.bidder) + codes.SEVENTH_SLOT
        if view.seventh_card:
            placed[place] = CODE[view.seventh_card]
        else:
            face_down = place
    in_place = sum(1 << card for card in placed if card != codes.NO_CARD)
    return Knowledge(
        house_of(view.rules),
        me,
        [CODE[action] for _, action in view.history],
        placed,
        [mask_of(_shown_by(seat, view)) & ~in_place for seat in seats],
        [mask_of(lacked_by(seat, view)) for seat in seats],
        face_down,
    )


def _shown_by(seat: Seat, view: View) -> list[Card]:
    cards = [action for who, action in view.history if who is seat and isinstance(action, Card)]
    return [*cards, *pair_of(view.trump)] if view.pair is seat and view.trump else cards


def lacked_by(seat: Seat, view: View) -> list[Card]:
    """The cards that the seat's play shows it not to hold, but for a face-down seventh card."""
    tricks = [tuple(zip(trick.seats, trick.cards, strict=True)) for trick in view.tricks]
    lacked: list[Card] = []
    for number, trick in enumerate([*tricks, view.trick]):
        asked = view.reveal is not None and view.reveal[:2] == (seat, number)
        card = dict(trick).get(seat)
        if trick and (asked or (card and card.suit is not trick[0][1].suit)):
            lacked += of_suit(PACK, trick[0][1].suit)
        if asked and card and card.suit is not trick[0][1].suit:
            lacked += _duty_not_done(view, trick, card)
    return lacked


def _duty_not_done(view: View, trick: tuple[tuple[Seat, Card], ...], card: Card) -> list[Card]:
    """The cards that the asker would have had to play instead."""
    rules, reveal, trumps = view.rules, view.reveal, of_suit(PACK, view.trump)
    if reveal is None or view.call is None or rules.asker == "free":
        return []
    if card.suit is not view.trump:
        return list(trumps)
    ranking = ranking_after(
        reveal, reveal.trick, view.trump, reverse=view.call.reverse, early_trumps=rules.early_trumps
    )
    winner, best = trick[ranking.winning_position(tuple(c for _, c in trick[: reveal.position]))]
    must_beat = rules.asker == "must-overtrump" and winner.side is not reveal.seat.side
    if must_beat and not ranking.beats(card, best):
        return [trump for trump in trumps if ranking.beats(trump, best)]
    return []
