"""What a seat can prove about the trick in front of it."""

from twentynine.game import Card, Seat, View
from twentynine.game._cards import PACK, of_suit
from twentynine.game._dealing import seats_from
from twentynine.game._tricks import BEFORE_REVEAL, ranking_after
from twentynine.kernel._knowledge import lacked_by


class Facts:
    def __init__(self, view: View) -> None:
        self.view, self.me = view, Seat(str(view.seat))
        self.cards = tuple(card for _, card in view.trick)
        self.ranking = BEFORE_REVEAL
        if view.reveal and view.call:
            self.ranking = ranking_after(
                view.reveal,
                len(view.tricks),
                view.trump,
                reverse=view.call.reverse,
                early_trumps=view.rules.early_trumps,
            )
        seen = {*view.dealt[self.me], *(action for _, action in view.history)}
        self.unseen = [card for card in PACK if card not in seen]

    def winning(self, *then: Card) -> tuple[Seat, Card]:
        """Who is winning the trick, and with what, after this seat plays `then` if given."""
        trick = (*self.view.trick, *((self.me, card) for card in then))
        return trick[self.ranking.winning_position((*self.cards, *then))]

    def may_hold(self, seat: Seat) -> list[Card]:
        lacked = lacked_by(seat, self.view)
        # A seventh card joins its hand late, whatever suits that hand has failed to follow.
        return [c for c in self.unseen if c not in lacked or c is self.view.seventh_card]

    def sure_winner(self, card: Card) -> tuple[Seat, Card] | None:
        """After `card`, the winning card, if nobody still to play can possibly beat it."""
        view, (winner, best) = self.view, self.winning(card)
        sitting_out = view.soloist.partner if view.soloist else None
        played = [seat for seat, _ in view.trick]
        later = [s for s in seats_from(self.me, view.rules)[1:] if s not in (*played, sitting_out)]
        if later and not view.reveal and not view.soloist:
            return None  # any of them might ask for the trump
        if any(self.ranking.beats(c, best) for seat in later for c in self.may_hold(seat)):
            return None
        return winner, best

    def is_highest_left(self, card: Card) -> bool:
        """Whether others may hold the suit, but nothing higher in it."""
        if self.view.call and self.view.call.reverse and not self.view.reveal:
            return False
        rest = of_suit(self.unseen, card.suit)
        return bool(rest) and not any(self.ranking.beats(other, card) for other in rest)

    def has_none(self, seat: Seat, card: Card) -> bool:
        """Whether the seat has shown that it has none of the card's suit."""
        failed_to_follow = set(of_suit(PACK, card.suit)) <= set(lacked_by(seat, self.view))
        return failed_to_follow and not of_suit(self.may_hold(seat), card.suit)
