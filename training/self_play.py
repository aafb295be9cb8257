"""Plays the network against itself, and tries every option at every decision.

All options are played out in the same deal with the same luck, so the differences between their
rewards show which was better with little noise, and no critic has to be learned.
"""

from typing import Any

import cython

if not cython.compiled:
    from twentynine.kernel import _codes as codes
    from twentynine.kernel._cpu import bit, count, lowest, scramble
    from twentynine.kernel._masks import exposed_cards
    from twentynine.kernel._policy import Policy, options, settled_gain
    from twentynine.kernel._position import Position


class SelfPlay:
    """Fills rows of a batch. Unused places in a row of features or outputs hold -1."""

    def __init__(self, policy: Policy, batch: Any, seed: int) -> None:
        self.policy, self.counter = policy, scramble(seed)
        self.features, self.heads, self.outputs, self.rewards = batch
        self.cards = list(range(32))

    def fill(self, house: Any, row: int, end: int, greed: float) -> None:
        """`greed` is the reward for a card point, beside 1 for winning the deal."""
        self.position, self.trial = Position(house, self.cards), Position(house, self.cards)
        self.greed = greed
        first, last = cython.cast(cython.int, row), cython.cast(cython.int, end)
        with cython.nogil:
            while first < last:
                first = self._play_deal(first, last)

    def _draw(self) -> int:
        self.counter += 1
        return scramble(self.counter)

    def _shuffle(self) -> None:
        for n in range(1, 32):
            other = self._draw() % (n + 1)
            self.cards[n], self.cards[other] = self.cards[other], self.cards[n]
        self.position.deal(self.cards)

    def _play_deal(self, row: int, end: int) -> int:
        self._shuffle()
        # Hands fit for a single are too rare to learn from, so some deals are made to have one.
        if self.position.house.single_hand and self._draw() % 12 == 0:
            seat = self._draw() % 4
            while exposed_cards(self.position.hands[seat]) > 1:
                self._shuffle()
        while row < end and settled_gain(self.position) == codes.NOT_SETTLED:
            among = options(self.position)
            if count(among) > 1:
                row += self._record(row, among)
            self.position.apply(self._explore(among))
        return row

    def _explore(self, among: int) -> int:
        """Mostly the policy's own action, but people also jump, and make odd calls and plays."""
        if self._draw() % 100 < (12 if self.position.phase == codes.CALLING else 2):
            for _ in range(self._draw() % count(among)):
                among &= among - 1
            return lowest(among)
        action = self.policy.pick(self.position, among, self._draw())
        if action >= codes.FIRST_BID and self._draw() % 40 == 0:
            while self.position.legal() & bit(action + 1) and self._draw() % 4:
                action += 1
        return action

    def _record(self, row: int, among: int) -> bool:
        """Whether the row was kept: a decision that changed nothing teaches nothing."""
        self.policy.features.look(self.position)
        self.heads[row] = self.policy.features.head
        for n in range(codes.MOST_ACTIVE):
            self.features[row, n] = -1
        for n in range(self.policy.features.size):
            self.features[row, n] = self.policy.features.active[n]
        rest = among
        for n in range(self.outputs.shape[1]):
            self.outputs[row, n] = self.policy.features.output(lowest(rest)) if rest else -1
            self.rewards[row, n] = 0
            rest &= rest - 1

        luck, differ = self._draw(), False
        for n in range(count(among)):
            self.rewards[row, n] = self._reward(lowest(among), luck)
            differ = differ or self.rewards[row, n] != self.rewards[row, 0]
            among &= among - 1
        return differ

    def _reward(self, action: int, luck: int) -> float:
        self.trial.copy(self.position)
        self.trial.apply(action)
        reward = self.policy.play_out(self.trial, luck)
        side = self.trial.scoring_side()
        if self.position.phase == codes.PLAY:
            # The stake is fixed by now, and a high one must not drown out the other deals.
            is_single = 1 if self.position.soloist != codes.NOBODY else 0
            reward /= self.position.house.single_hand if is_single else self.position.stake
        if self.greed and not self.trial.annulled and self.trial.soloist == codes.NOBODY:
            while self.trial.phase != codes.OVER:
                self.trial.apply(self.policy.pick(self.trial, options(self.trial), luck))
            reward += self.greed * (self.trial.points[side] - self.trial.target + 0.5)
        return reward if side == self.position.turn & 1 else -reward
