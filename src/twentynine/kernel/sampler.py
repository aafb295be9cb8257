"""Deals the unseen cards so that they fit what a seat knows, every such deal equally likely.

A card's home is a seat, or the face-down seventh card. The sampler first counts the ways to give
homes to all the unseen cards. Each card then picks a home in proportion to the number of ways
that this leaves for the rest, so a draw never has to start again, however many voids are known.
"""

from array import array
from typing import TYPE_CHECKING

import cython

if not cython.compiled:
    from twentynine.kernel import codes as codes
    from twentynine.kernel.cpu import bit, count, lowest, scramble
if TYPE_CHECKING:
    from twentynine.kernel.knowledge import Knowledge

FACE_DOWN = 4
# A state is the room left in each of the five homes, as the digits of a number in base 9.
STRIDES = [1, 9, 81, 729, 6561]


class Sampler:
    """The search draws all its other random numbers from here too, so one seed decides it."""

    def __init__(self, knowledge: "Knowledge", seed: int) -> None:
        self.counter = scramble(seed) >> 1
        self.placed, self.shown = knowledge.placed, knowledge.shown
        self.face_down = knowledge.face_down
        self.room, self.drawn = [0] * 5, [0] * 5
        self.unseen, self.homes = [0] * 32, [0] * 32
        unseen = bit(32) - 1
        for place in range(32):
            if self.placed[place] == codes.NO_CARD:
                self.room[self.home_of(place)] += 1
            else:
                unseen ^= bit(self.placed[place])
        for seat in range(4):
            self.room[seat] -= count(self.shown[seat])
            unseen ^= self.shown[seat]

        self.unseen_count = self.start = 0
        for card in range(32):
            for seat in range(4):
                if (self.shown[seat] | unseen & ~knowledge.lacking[seat]) & bit(card):
                    self.homes[card] |= 1 << seat
            if unseen & bit(card):
                self.homes[card] |= 1 << FACE_DOWN
                self.unseen[self.unseen_count] = card
                self.unseen_count += 1
        for home in range(5):
            self.start += self.room[home] * STRIDES[home]
        self.ways = array("d", [-1.0]) * (self.start + 1)
        if not self._count_ways(0, self.start):
            raise ValueError("no deal fits this view")

    def allows(self, cards: list[int]) -> bool:
        """Whether `draw` can make this deal."""
        return not [
            n for n in range(32) if cards[n] != self.placed[n] and not self.may_lie(cards[n], n)
        ]

    def luck(self) -> int:
        self.counter += 1
        return scramble(self.counter) >> 1

    def below(self, limit: int) -> int:
        # `luck` has 61 bits, of which this method and the next use the top 30.
        return (self.luck() >> 31) * limit >> 30

    def fraction(self) -> float:
        return (self.luck() >> 31) / 2.0**30

    def home_of(self, place: int) -> int:
        return FACE_DOWN if place == self.face_down else place >> 3

    def may_lie(self, card: int, place: int) -> bool:
        is_free = self.placed[place] == codes.NO_CARD
        return is_free and self.homes[card] >> self.home_of(place) & 1 == 1

    def _count_ways(self, n: int, state: int) -> float:
        """The number of ways to give homes to the unseen cards from the n-th on."""
        if self.ways[state] < 0:
            total = 0.0 if state else 1.0
            for home in range(5):
                if self.room[home] and self.homes[self.unseen[n]] >> home & 1:
                    self.room[home] -= 1
                    total += self._count_ways(n + 1, state - STRIDES[home])
                    self.room[home] += 1
            self.ways[state] = total
        return self.ways[state]

    def draw(self, cards: list[int]) -> None:
        """Fills the 32 places. Each hand is shuffled too, as bids are made on its first four."""
        self._choose_homes()
        for place in range(32):
            cards[place] = self.placed[place]
            if cards[place] == codes.NO_CARD:
                home = self.home_of(place)
                rest = self.drawn[home]
                for _ in range(self.below(count(rest))):
                    rest &= rest - 1
                cards[place] = lowest(rest)
                self.drawn[home] ^= bit(cards[place])

    def _choose_homes(self) -> None:
        state = self.start
        for home in range(5):
            self.drawn[home] = 0
        for n in range(self.unseen_count):
            card, ticket, chosen = self.unseen[n], self.fraction() * self.ways[state], 0
            for home in range(5):
                if self.homes[card] >> home & 1 and count(self.drawn[home]) < self.room[home]:
                    if ticket >= 0:
                        chosen = home
                    ticket -= self.ways[state - STRIDES[home]]
            self.drawn[chosen] |= bit(card)
            state -= STRIDES[chosen]
        for seat in range(4):
            self.drawn[seat] |= self.shown[seat]
