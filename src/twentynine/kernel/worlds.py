"""Samples the deals that fit a seat's view, in proportion to how well they explain the moves.

A world is the cards in the order dealt, and the call. Each world takes a Metropolis walk: two
unseen cards change places, or all are dealt afresh, and the change is kept by how much better
or worse it explains the history. The likelihood is kept in eight parts, a seat's moves on four
cards (part `seat`) and on eight (part `4 + seat`), so a swap weighs only what it touched.
"""

from array import array
from math import prod
from typing import TYPE_CHECKING

import cython

if not cython.compiled:
    from twentynine.kernel import codes as codes
    from twentynine.kernel.cpu import bit, count, lowest
    from twentynine.kernel.policy import Policy
    from twentynine.kernel.position import Position
    from twentynine.kernel.reading import Reader
    from twentynine.kernel.sampler import Sampler
if TYPE_CHECKING:
    from twentynine.kernel.knowledge import Knowledge

EVERY_PART = 0xFF
# Swaps alone can leave a walk stuck, so one step in this many deals all the cards afresh. That
# costs as much as several swaps and is seldom accepted.
STEPS_PER_FRESH_DEAL = 16
# One swap in this many is between a seat's first four cards and its last four, played or not.
SWAPS_PER_REORDERING = 4
# A real view needs only a few draws. This limit stops the search for an impossible history.
MOST_DRAWS = 5000


class Worlds:
    """Without `reads_players`, every possible world is equally likely."""

    def __init__(self, knowledge: "Knowledge", policy: Policy, size: int, seed: int) -> None:
        self.size, self.seat, self.policy = size, knowledge.seat, policy
        self.sampler, self.reader = Sampler(knowledge, seed), Reader(policy)
        self.position = Position(knowledge.house, range(32))
        self.actions, self.length = array("i", [*knowledge.actions, 0]), len(knowledge.actions)
        self.dealt, self.calls = array("i", [0]) * (32 * size), array("i", [0]) * size
        self.likelihoods = array("d", [0.0]) * (8 * size)
        self.cards, self.places, self.fresh = [0] * 32, [0] * 32, [0.0] * 8
        self.as_network, self.as_club = [0.0] * 8, [0.0] * 8
        self.places_count = self.secret_parts = self.replays = 0
        self.call, self.reads_players = codes.NO_CALL, True
        for place in range(32):
            if knowledge.placed[place] == codes.NO_CARD:
                self.places[self.places_count] = place
                self.places_count += 1

    def start(self, first: int, last: int, walk_steps: int) -> None:
        """Makes the worlds from `first` up to `last`."""
        low, high = cython.cast(cython.int, first), cython.cast(cython.int, last)
        steps = cython.cast(cython.int, walk_steps)
        with cython.nogil:
            while low < high and self.begin(low):
                for _ in range(steps):
                    self.walk_step(low)
                low += 1
        if low < high:
            raise ValueError("no deal fits this view")

    def walk(self, world: int, steps: int) -> None:
        for _ in range(steps):
            self.walk_step(world)

    def cards_and_actions(self, world: int) -> tuple[list[int], list[int]]:
        """A world's cards and actions, from which a Position can be made."""
        self._recall(world)
        actions = [self.actions[n] for n in range(self.length)]
        return list(self.cards), [self.call if a == codes.SECRET_CALL else a for a in actions]

    def likelihood(self, world: int) -> float:
        """The chance of the other seats' moves, if the cards lie as in this world."""
        return prod(self.likelihoods[8 * world : 8 * world + 8])

    def begin(self, world: int) -> bool:
        # The sampler respects every void, but a draw can still contradict the history: its cards
        # may force a redeal, or forbid a single hand that was played. That is rare, so draw again.
        for _ in range(MOST_DRAWS):
            self.sampler.draw(self.cards)
            if self._replay(EVERY_PART, 0):
                self._keep(world, EVERY_PART)
                return True
        return False

    def walk_step(self, world: int) -> None:
        self._recall(world)
        if self.reads_players and self.sampler.below(STEPS_PER_FRESH_DEAL):
            parts = self._swap()
        else:
            parts = EVERY_PART
            self.sampler.draw(self.cards)
        bar = self.sampler.fraction()
        for part in range(8):
            if parts >> part & 1:
                bar *= self.likelihoods[8 * world + part]
        if parts and self._replay(parts, bar):
            self._keep(world, parts)

    def load(self, world: int) -> None:
        """Leaves the world in `position`."""
        self._recall(world)
        self._replay(0, 0)

    def _recall(self, world: int) -> None:
        for place in range(32):
            self.cards[place] = self.dealt[32 * world + place]
        self.call = self.calls[world]

    def _swap(self) -> int:
        """Swaps two cards if they may lie so, and returns the parts that this could change."""
        if self.sampler.unseen_count and self.sampler.below(SWAPS_PER_REORDERING):
            a, b = self._place_of_any_unseen(), self._place_of_any_unseen()
        else:
            a = self.places[self.sampler.below(self.places_count)]
            b = (a & ~3 ^ 4) + self.sampler.below(4)
        if not self.sampler.may_lie(self.cards[a], b) or not self.sampler.may_lie(self.cards[b], a):
            return 0
        self.cards[a], self.cards[b] = self.cards[b], self.cards[a]
        # A place is 8 * seat + slot, so `a & 4` means that it is not among the first four.
        parts = (0 if a & 4 else 1 << (a >> 3)) | (0 if b & 4 else 1 << (b >> 3))
        if self.sampler.home_of(a) != self.sampler.home_of(b):
            parts |= 16 << (a >> 3) | 16 << (b >> 3)
        # A secret call is guessed again with the bidder's first four, and affects all their play.
        return parts | self.secret_parts if parts & self.secret_parts & 15 else parts

    def _place_of_any_unseen(self) -> int:
        card, place = self.sampler.unseen[self.sampler.below(self.sampler.unseen_count)], 0
        while self.cards[place] != card:
            place += 1
        return place

    def _keep(self, world: int, parts: int) -> None:
        for place in range(32):
            self.dealt[32 * world + place] = self.cards[place]
        self.calls[world] = self.call
        for part in range(8):
            if parts >> part & 1:
                self.likelihoods[8 * world + part] = self.fresh[part]

    def _replay(self, parts: int, bar: float) -> bool:
        """Whether the history is legal in `cards`, with `parts` together likelier than `bar`."""
        product, self.replays = 1.0, self.replays + 1
        for part in range(8):
            self.fresh[part] = self.as_network[part] = self.as_club[part] = 1.0
        self.position.deal(self.cards)
        for n in range(self.length):
            action, seat = self.actions[n], self.position.turn
            part = seat + 4 if self.position.phase >= codes.SINGLE_OFFER else seat
            if action == codes.SECRET_CALL and self.position.phase == codes.CALLING:
                self.secret_parts = 1 << seat | 1 << 4 + seat
                if parts >> part & 1:
                    self.call = self._guess_call()
                self.position.apply(self.call)
                continue
            if action == codes.SECRET_CALL or not self.position.legal() & bit(action):
                return False
            if self.reads_players and seat != self.seat and parts >> part & 1:
                product /= self.fresh[part]
                self._read(part, action, n)
                product *= self.fresh[part]
                if product < bar:
                    return False
            self.position.apply(action)
        return self.position.phase != codes.OVER

    def _guess_call(self) -> int:
        """Draws a call with the bidder's own chances, so it needs no weight in the likelihood."""
        among = self.position.calls() & ~bit(codes.CALL_SEVENTH)
        if self.sampler.fraction() >= self.reader.odd_call:
            return self.policy.pick(self.position, among, self.sampler.luck())
        for _ in range(self.sampler.below(count(among))):
            among &= among - 1
        return lowest(among)

    def _read(self, part: int, action: int, number: int) -> None:
        """Weighs the part by this action's chance. It only falls, so a replay can stop early."""
        self.reader.read(self.position, action, number)
        self.as_network[part] *= self.reader.as_network
        self.as_club[part] *= self.reader.as_club
        as_network = (1 - self.reader.club_share) * self.as_network[part]
        self.fresh[part] = as_network + self.reader.club_share * self.as_club[part]
