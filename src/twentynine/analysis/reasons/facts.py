"""The claims that the coach may make about a card, each proved from the seat's view."""

from collections.abc import Iterable

from twentynine.game import Card, Seat, Suit
from twentynine.game.cards import PACK, Cards, of_suit, power
from twentynine.game.contract import Contract
from twentynine.game.deductions import Deductions
from twentynine.game.scoring import target


class Facts(Deductions):
    def sure_winner(self, card: Card) -> tuple[Seat, Card] | None:
        """After `card`, the winning card, if nobody still to play can possibly beat it."""
        (winner, best), later = self.winning(card), self.still_to_play()
        if later and not self.view.reveal and not self.view.soloist:
            return None  # any of them might ask for the trump
        if any(self.ranking.beats(c, best) for seat in later for c in self.may_hold(seat)):
            return None
        return winner, best

    @property
    def own(self) -> Cards:
        """The seat's unplayed cards, with a seventh card that is still face down."""
        played = {action for _, action in self.view.history}
        return tuple(card for card in self.view.dealt[self.seat] if card not in played)

    def out(self, suit: Suit | None) -> Cards:
        return self.by_rank(of_suit(self.outstanding, suit))

    def by_rank(self, cards: Iterable[Card]) -> Cards:
        """The highest first, in the order that now applies."""
        return tuple(sorted(cards, key=lambda card: -power(card, reverse=self.ranking.reverse)))

    def above(self, card: Card, among: Iterable[Card] | None = None) -> Cards:
        """The higher cards of its suit: by default, those that are still out."""
        suit = of_suit(self.outstanding if among is None else among, card.suit)
        return self.by_rank(each for each in suit if self.ranking.beats(each, card))

    def is_trump(self, card: Card) -> bool:
        """As far as this seat knows: the bidder knows it before the reveal."""
        return card.suit is self.view.trump and not self.view.soloist

    def opponents(self, among: Iterable[Seat] = Seat) -> list[Seat]:
        return [seat for seat in among if seat.side is not self.seat.side]

    def may_trump(self, seat: Seat) -> bool:
        view = self.view
        if view.soloist or (view.trump is None and view.call and not view.call.seventh):
            return False
        return view.trump is None or bool(of_suit(self.may_hold(seat), view.trump))

    def has_none(self, seat: Seat, suit: Suit) -> bool:
        """Whether the seat has shown that it has none of the suit."""
        failed_to_follow = self.lacked_by(seat).issuperset(of_suit(PACK, suit))
        return failed_to_follow and not of_suit(self.may_hold(seat), suit)

    def surely_loses(self, card: Card) -> bool:
        """Whether the opponents take the trick after `card`, however it goes on."""
        if sure := self.sure_winner(card):
            return sure[0].side is not self.seat.side
        if not self.trick or self.seat.partner in self.still_to_play():
            return False
        # Before the reveal, a later player who asks could make this side's discard a trump.
        is_ranking_final = bool(self.view.reveal or self.view.soloist)
        return is_ranking_final and self.winning(card)[0].side is not self.seat.side

    def would_pair_count(self) -> bool:
        """Whether a Pair on this side would move the target."""
        view = self.view
        if not view.bidder or not view.bid:
            return False
        return target(Contract(view.bidder, view.bid), self.seat, view.rules) != view.bid
