"""What a seat can prove from its view: where the cards are, and how the trick stands."""

from functools import cached_property
from typing import TYPE_CHECKING

from twentynine.game.cards import PACK, Card, Cards, Suit, of_suit, pair_of
from twentynine.game.seats import SEATS, Seat
from twentynine.game.tricks import BEFORE_REVEAL, Ranking, ranking_after

if TYPE_CHECKING:
    from twentynine.game.view import View

_CARDS_OF = {suit: of_suit(PACK, suit) for suit in Suit}


class Deductions:
    """Everything here is certain. What speaks of "this seat" needs a seat's view."""

    def __init__(self, view: "View") -> None:
        self.view = view
        self.trick: Cards = tuple(card for _, card in view.trick)
        self.ranking = self._ranking_in(len(view.tricks))
        self._plays = [
            *(tuple(zip(t.seats, t.cards, strict=True)) for t in view.tricks),
            view.trick,
        ]
        own = view.dealt[view.seat] if view.seat else ()
        seen = {card for trick in self._plays for _, card in trick}.union(own)
        self.outstanding: Cards = tuple(card for card in PACK if card not in seen)
        """The unplayed cards of the other three seats."""
        self._voids = self._voids_shown()
        self._holders = self._holders_shown()

    @cached_property
    def seat(self) -> Seat:
        return Seat(str(self.view.seat))

    def unseen(self) -> Cards:
        """The outstanding cards that nobody has shown. A finished deal shows them all."""
        if self.view.result:
            return ()
        return tuple(card for card in self.outstanding if card not in self._holders)

    def void_suits(self, seat: Seat) -> frozenset[Suit]:
        """The suits of which `seat` can have no card in its hand."""
        cards = (*self.may_hold(seat), *(self.view.hand if seat is self.view.seat else ()))
        return frozenset(Suit).difference(card.suit for card in cards)

    def may_hold(self, seat: Seat) -> Cards:
        """The outstanding cards that another seat could have."""
        lacked, holders = self.lacked_by(seat), self._holders
        return tuple(
            card
            for card in self.outstanding
            if (holders[card] is seat if card in holders else card not in lacked)
        )

    def must_hold(self, seat: Seat) -> Cards:
        """The outstanding cards that `seat` has shown: the Pair, or a seventh card."""
        return tuple(card for card in self.outstanding if self._holders.get(card) is seat)

    def shown_by(self, seat: Seat) -> list[Card]:
        """The cards known to have been dealt to `seat`, because it played or showed them."""
        played = [card for trick in self._plays for who, card in trick if who is seat]
        return played + [card for card, holder in self._holders.items() if holder is seat]

    def lacked_by(self, seat: Seat) -> set[Card]:
        """The cards that the seat's play rules out, except as a face-down seventh card."""
        return self.in_void_suits(seat).union(self._ruled_out_by_asking(seat))

    def in_void_suits(self, seat: Seat) -> set[Card]:
        """The cards of each suit that `seat` had to play if it could, and did not."""
        return self._voids[seat]

    def winning(self, *then: Card) -> tuple[Seat, Card]:
        """Who is winning the trick, and with what, after this seat plays `then` if given."""
        trick = (*self.view.trick, *((self.seat, card) for card in then))
        return trick[self.ranking.winning_position((*self.trick, *then))]

    def takes_the_lead(self, card: Card) -> bool:
        return self.winning(card)[0] is self.seat

    def still_to_play(self) -> tuple[Seat, ...]:
        """The seats that play to this trick after this one."""
        soloist = self.view.soloist
        done = {self.seat, soloist and soloist.partner, *(seat for seat, _ in self.view.trick)}
        return tuple(seat for seat in SEATS if seat not in done)

    def is_master(self, card: Card) -> bool:
        """No outstanding card of its suit outranks it, in the order that now applies."""
        rivals = of_suit(self.outstanding, card.suit)
        return not any(self.ranking.beats(rival, card) for rival in rivals)

    def _ranking_in(self, trick: int) -> Ranking:
        """What decides that trick. After a reveal, ask only about its trick or a later one."""
        view = self.view
        if view.reveal is None:
            return BEFORE_REVEAL
        reverse, early_trumps = bool(view.call and view.call.reverse), view.rules.early_trumps
        return ranking_after(
            view.reveal, trick, view.trump, reverse=reverse, early_trumps=early_trumps
        )

    def _voids_shown(self) -> dict[Seat, set[Card]]:
        view = self.view
        asked = view.reveal[:2] if view.reveal and view.rules.asker != "free" else None
        voids: dict[Seat, set[Card]] = {seat: set() for seat in SEATS}
        for number, trick in enumerate(self._plays):
            for seat, card in trick[1:]:
                if card.suit is (led := trick[0][1].suit):
                    continue
                voids[seat].update(_CARDS_OF[led])
                if (seat, number) == asked and view.trump and card.suit is not view.trump:
                    # Whoever asked had to trump, so a discard shows that they had none.
                    voids[seat].update(_CARDS_OF[view.trump])
        return voids

    def _holders_shown(self) -> dict[Card, Seat]:
        view = self.view
        holders = dict.fromkeys(pair_of(view.trump), view.pair) if view.pair and view.trump else {}
        if view.seventh_card and view.bidder:
            holders[view.seventh_card] = view.bidder
        return holders

    def _ruled_out_by_asking(self, seat: Seat) -> Cards:
        """The suit led to the seat that asked, and any trump that it would have had to play."""
        view, reveal = self.view, self.view.reveal
        # A bidder who is left to lead the seventh card turns it up, with no suit led.
        if reveal is None or reveal.seat is not seat or not reveal.position:
            return ()
        trick, ranking = self._plays[reveal.trick], self._ranking_in(reveal.trick)
        before = tuple(card for _, card in trick[: reveal.position])
        led, card = before[0].suit, dict(trick).get(seat)
        winner, best = trick[ranking.winning_position(before)]
        must_beat = view.rules.asker == "must-overtrump" and winner.side is not seat.side
        if must_beat and card and card.suit is not led and not ranking.beats(card, best):
            higher = (trump for trump in of_suit(PACK, view.trump) if ranking.beats(trump, best))
            return (*_CARDS_OF[led], *higher)
        return _CARDS_OF[led]
