"""What a club player keeps in mind during the card play."""

from twentynine.game import Card, Seat, Suit, View
from twentynine.game.cards import Cards, of_suit, pair_of, power
from twentynine.game.deductions import Deductions
from twentynine.game.seats import SEATS


class Memory(Deductions):
    """The seat's deductions, and the questions that the rules of thumb ask of its own hand."""

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.opponents = tuple(other for other in SEATS if other.side is not self.seat.side)

    def lacked_by(self, seat: Seat) -> set[Card]:
        """A club player notices void suits, but not the finer points of the asker's card."""
        return self.in_void_suits(seat)

    def opponents_may_hold(self, suit: Suit | None) -> bool:
        return any(of_suit(self.may_hold(seat), suit) for seat in self.opponents)

    def power(self, card: Card) -> int:
        return power(card, reverse=self.ranking.reverse)

    def is_trump(self, card: Card) -> bool:
        """As far as this seat knows: the bidder knows it before the reveal."""
        return card.suit is self.view.trump

    def length(self, suit: Suit) -> int:
        return len(of_suit(self.view.hand, suit))

    def breaks_the_pair(self, card: Card) -> bool:
        """Whether `card` is the king or queen of a Pair that this seat has yet to say."""
        view = self.view
        if view.rules.pair == "off" or view.pair or view.trump is None:
            return False
        pair = pair_of(view.trump)
        return card in pair and set(pair).issubset(view.dealt[self.seat]) and self._holds(pair)

    def _holds(self, cards: Cards) -> bool:
        face_down = None if self.view.reveal else self.view.seventh_card
        return all(card in self.view.hand or card is face_down for card in cards)
