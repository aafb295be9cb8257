"""Tricks, and who wins them."""

from typing import NamedTuple

from twentynine.game.cards import Card, Cards, Suit, points_in, power
from twentynine.game.seats import Seat


class Trick(NamedTuple):
    """A finished trick. `seats` played `cards`, in that order."""

    seats: tuple[Seat, ...]
    cards: Cards
    winner: Seat

    @property
    def points(self) -> int:
        return points_in(self.cards)


class Reveal(NamedTuple):
    """Who asked for the trump, after how many finished tricks and how many cards of the next."""

    seat: Seat
    trick: int
    position: int


class Ranking(NamedTuple):
    """What decides one trick. The default is a trick before the reveal.

    A discard played before position `trumps_from` is not a trump, whatever its suit.
    """

    trump: Suit | None = None
    reverse: bool = False
    trumps_from: int = 0

    def winning_position(self, cards: Cards) -> int:
        best = 0
        for position in range(1, len(cards)):
            if position < self.trumps_from and cards[position].suit is not cards[0].suit:
                continue
            if self.beats(cards[position], cards[best]):
                best = position
        return best

    def beats(self, card: Card, winning: Card) -> bool:
        if card.suit is winning.suit:
            return power(card, reverse=self.reverse) > power(winning, reverse=self.reverse)
        return card.suit is self.trump


BEFORE_REVEAL = Ranking()


def ranking_after(
    reveal: Reveal, trick: int, trump: Suit | None, *, reverse: bool, early_trumps: bool
) -> Ranking:
    """The ranking for the trick of the reveal or a later one."""
    return Ranking(trump, reverse, 0 if early_trumps or trick > reveal.trick else reveal.position)
