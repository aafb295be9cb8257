"""The claims that the coach may make about a card, each proved from the seat's view."""

from twentynine.game import Card, Seat
from twentynine.game.cards import PACK, of_suit, pair_of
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

    def is_highest_left(self, card: Card) -> bool:
        """Whether others may hold the suit, but nothing higher in it."""
        if self.view.call and self.view.call.reverse and not self.view.reveal:
            return False
        return bool(of_suit(self.outstanding, card.suit)) and self.is_master(card)

    def has_none(self, seat: Seat, card: Card) -> bool:
        """Whether the seat has shown that it has none of the card's suit."""
        failed_to_follow = self.lacked_by(seat).issuperset(of_suit(PACK, card.suit))
        return failed_to_follow and not of_suit(self.may_hold(seat), card.suit)

    def surely_loses(self, card: Card) -> bool:
        """Whether the opponents take the trick after `card`, however it goes on."""
        if sure := self.sure_winner(card):
            return sure[0].side is not self.seat.side
        if not self.trick or self.seat.partner in self.still_to_play():
            return False
        # Before the reveal, a later player who asks could make this side's discard a trump.
        is_ranking_final = bool(self.view.reveal or self.view.soloist)
        return is_ranking_final and self.winning(card)[0].side is not self.seat.side

    def is_target_final(self) -> bool:
        """Whether the trump is shown, and no Pair can still be said."""
        view = self.view
        if not view.reveal:
            return False
        if view.rules.pair == "off" or view.pair or not view.trump:
            return True
        royals = set(pair_of(view.trump))
        return not (royals <= set(view.hand) or royals <= set(self.outstanding))

    def would_pair_count(self) -> bool:
        """Whether a Pair on this side would move the target."""
        view = self.view
        if not view.bidder or not view.bid:
            return False
        return target(Contract(view.bidder, view.bid), self.seat, view.rules) != view.bid
