"""Plays deals, and at the decisions that are in doubt also plays out the other options.

Every option meets the same cards and the same luck, so the differences between their rewards
show which was better with little noise, and no second network has to estimate values.
"""

from typing import TYPE_CHECKING, Any

import cython

if not cython.compiled:
    from twentynine.kernel import codes as codes
    from twentynine.kernel.club import club_logit
    from twentynine.kernel.cpu import bit, count, exp, in_every_suit, lowest, scramble
    from twentynine.kernel.masks import exposed_cards
    from twentynine.kernel.policy import (
        Policy,
        options,
        play_out_options,
        settled_gain,
        stepwise_options,
    )
    from twentynine.kernel.position import Position
if TYPE_CHECKING:
    from twentynine.kernel.house import House

# The chance that an option is played out falls by a factor of e for every DOUBT logits by which
# it trails the one taken. LEAST_TRIED is added, so that the network can still unlearn a mistake.
DOUBT = 3.0
LEAST_TRIED = 0.015
# If no reward differs from the taken option's by more than ALIKE game points, the decision teaches
# little. One such in THINNING is kept, with THINNING times the weight.
ALIKE = 0.3
THINNING = 4
# The game points taken off the reward of a bid or pass that looks wrong to people: see `_is_lapse`.
LAPSE_COST = 0.08
# A hand that is worth this much more than the lowest bid is too strong to pass.
TO_SPARE = 3
# Bidding is learned soonest and costs most to play out, so only one deal in this many teaches it.
DEALS_PER_AUCTION = 4
# Hands fit for a single are too rare to learn from, so one deal in this many is made to have one.
DEALS_PER_SINGLE = 16
# The chance that a seat is a club player.
CLUB_SHARE = 0.12
# This share of a first-trick reward comes from the margin in card points, which is less noisy
# than the result. A margin counts up to WIDE_MARGIN. The share fades over FADING_TRICKS, down to
# LEAST_FADE of what it was.
MARGIN_SHARE = 0.7
WIDE_MARGIN = 3.5
FADING_TRICKS = 5.0
LEAST_FADE = 0.1


class SelfPlay:
    """Fills rows of a batch. Unused places in a row of features or outputs hold -1.

    The learner shares the table with a rival network and with club players, and is never told
    who is who. So it cannot come to rely on a partner who has its own habits.
    """

    def __init__(self, learner: Policy, rival: Policy, seed: int) -> None:
        self.learner, self.rival, self.counter = learner, rival, scramble(seed)
        self.cards = list(range(32))

    def fill(self, house: "House", batch: Any, with_rival: bool, only: str | None) -> None:
        """`batch` is a slice of each column of a Batch."""
        self.features, self.heads, self.outputs, self.rewards, self.weights = batch
        self.position, self.trial = Position(house, self.cards), Position(house, self.cards)
        self.with_rival, self.is_training = with_rival, True
        self.bidding_only, self.cards_only = only == "bidding", only == "cards"
        row = cython.cast(cython.int, 0)
        with cython.nogil:
            while row < self.heads.shape[0]:
                self._seat_players()
                self._deal()
                row = self._play_deal(row)

    def duplicate_pair(self, house: "House", club_partner: bool) -> tuple[int, int]:
        """The learner's game points against the rival, holding each side's cards in turn.

        With `club_partner`, each of the two has a club player for a partner.
        """
        self.position, self.trial = Position(house, self.cards), Position(house, self.cards)
        self._shuffle()
        self.luck, self.is_training = self._draw(), False
        self.learner.club_seats = self.rival.club_seats = (
            0b0011 << (self._draw() & 2) if club_partner else 0
        )
        gains = [0, 0]
        for side in range(2):
            self.rival_seats = 0b1010 >> side
            self.trial.copy(self.position)
            gain = self._play_out()
            gains[side] = gain if self.trial.scoring_side() == side else -gain
        return gains[0], gains[1]

    def _draw(self) -> int:
        self.counter += 1
        return scramble(self.counter) >> 1

    def _happens(self, chance: float) -> bool:
        return (self._draw() & 0xFFFFFF) < chance * 0x1000000

    def _seat_players(self) -> None:
        self.luck = self._draw()
        self.rival_seats = self.learner.club_seats = self.rival.club_seats = 0
        if self.with_rival:
            # Usually as a pair of opponents, and otherwise as one player.
            if self._draw() % 4:
                self.rival_seats = 0b0101 << self._draw() % 2
            else:
                self.rival_seats = 1 << self._draw() % 4
        for seat in range(4):
            if not self.rival_seats >> seat & 1 and self._happens(CLUB_SHARE):
                self.learner.club_seats |= 1 << seat

    def _shuffle(self) -> None:
        for n in range(1, 32):
            other = self._draw() % (n + 1)
            self.cards[n], self.cards[other] = self.cards[other], self.cards[n]
        self.position.deal(self.cards)

    def _deal(self) -> None:
        self._shuffle()
        if self.position.house.single_hand and self._draw() % DEALS_PER_SINGLE == 0:
            seat = self._draw() % 4
            while exposed_cards(self.position.hands[seat]) > 1:
                self._shuffle()

    def _play_deal(self, row: int) -> int:
        """Records the learner's decisions from `row` on, and returns the next free row.

        The same luck always gives the same moves. So one play-out, made first, gives the reward of
        every action that the loop then takes.
        """
        self.trial.copy(self.position)
        gain = self._play_out()
        side, margin = self.trial.scoring_side(), self.margin
        teaches_auction = self.bidding_only or self._draw() % DEALS_PER_AUCTION == 0
        while row < self.heads.shape[0] and settled_gain(self.position) == codes.NOT_SETTLED:
            if self.bidding_only and self.position.phase >= codes.SINGLE_OFFER:
                break
            action = self._choose(self.position)
            is_learner = not self.rival_seats >> self.position.turn & 1
            if is_learner and self.position.phase < codes.SINGLE_OFFER:
                is_club = self.learner.club_seats >> self.position.turn & 1
                is_learner = teaches_auction and not is_club and not self.cards_only
            if is_learner and options(self.position) & bit(action):
                row += self._record(row, action, self._reward(action, gain, side, margin))
            self.position.apply(action)
        return row

    def _choose(self, position: Position) -> int:
        """In training, one time in four, a club player jumps or makes a random contract choice."""
        among = play_out_options(position)
        if self.rival_seats >> position.turn & 1:
            # Many people never jump, so the learner must meet strong hands that bid low.
            if self.is_training and position.phase == codes.AUCTION:
                among &= stepwise_options(position)
            return self.rival.pick(position, among, self.luck)
        action = self.learner.pick(position, among, self.luck)
        if position.phase == codes.PLAY or not self.learner.club_seats >> position.turn & 1:
            return action
        whim = scramble(self.luck + 64 * position.turn + action)
        if not self.is_training or whim & 3:
            return action
        if action >= codes.FIRST_BID:
            while (
                position.legal() & bit(action + 1)
                and club_logit(position, action + 1 - codes.BID_ZERO) > 0
            ):
                action += 1
        elif position.phase != codes.AUCTION:
            for _ in range((whim >> 2) % count(among)):
                among &= among - 1
            return lowest(among)
        return action

    def _play_out(self) -> int:
        while settled_gain(self.trial) == codes.NOT_SETTLED:
            self.trial.apply(self._choose(self.trial))
        gain = settled_gain(self.trial)
        self.margin = 0.0
        if self.is_training and self.trial.soloist == codes.NOBODY and gain:
            while self.trial.phase != codes.OVER:
                self.trial.apply(self._choose(self.trial))
            spare = self.trial.points[self.trial.bidder & 1] - self.trial.target + 0.5
            self.margin = self.trial.bid_worth() * (
                max(-1.0, min(1.0, spare / WIDE_MARGIN)) - (1 if gain > 0 else -1)
            )
        return gain

    def _reward(self, action: int, gain: int, side: int, margin: float) -> float:
        fade = max(LEAST_FADE, 1 - self.position.tricks / FADING_TRICKS)
        reward = gain + MARGIN_SHARE * margin * fade
        if side != self.position.turn & 1:
            reward = -reward
        if self.position.phase == codes.PLAY:
            # The stake is fixed by now, and a high one must not drown out the other deals.
            is_single = self.position.soloist != codes.NOBODY
            reward /= self.position.house.single_hand if is_single else self.position.bid_worth()
        elif self.position.phase == codes.AUCTION and self._is_lapse(action):
            reward -= LAPSE_COST
        return reward

    def _is_lapse(self, action: int) -> bool:
        """Outbidding a partner, overcalling with no points, or passing a strong hand."""
        if self.position.bidder == self.position.turn ^ 2:
            return action != codes.PASS
        if action == codes.PASS:
            return club_logit(self.position, self.position.lowest_bid() + TO_SPARE) >= 0
        points = self.position.first_four[self.position.turn] & in_every_suit(codes.POINT_CARDS)
        return self.position.bidder != codes.NOBODY and not points

    def _record(self, row: int, taken: int, reward: float) -> bool:
        """Plays out the other options into a row, and returns whether to keep that row."""
        tried, size, differ = self._worth_trying(taken), 1, False
        if not tried:
            return False
        self._describe(row, taken, tried)
        self.rewards[row, 0] = reward
        while tried:
            action = lowest(tried)
            tried &= tried - 1
            self.trial.copy(self.position)
            self.trial.apply(action)
            gain = self._play_out()
            self.rewards[row, size] = self._reward(
                action, gain, self.trial.scoring_side(), self.margin
            )
            differ = differ or abs(self.rewards[row, size] - reward) > ALIKE
            size += 1
        self.weights[row] = 1 if differ else THINNING
        return differ or self._draw() % THINNING == 0

    def _worth_trying(self, taken: int) -> int:
        """A mask of the options, other than the one taken, that are to be played out."""
        among = options(self.position)
        if count(among) == 1:
            return 0
        # The learner has just scored these, unless a soloist's sure winner was its only option.
        if self.position.turn == self.position.soloist:
            self.learner.score(self.position, among)
        among ^= bit(taken)
        tried = among
        while among:
            action = lowest(among)
            among &= among - 1
            behind = max(0, self.learner.logits[taken] - self.learner.logits[action])
            if not self._happens(
                LEAST_TRIED + exp(-min(behind / (DOUBT * codes.LOGIT_UNIT), 20.0))
            ):
                tried ^= bit(action)
        return tried

    def _describe(self, row: int, taken: int, tried: int) -> None:
        """Copies the features that the learner has just looked at."""
        self.heads[row] = self.learner.features.head
        for n in range(codes.MOST_ACTIVE):
            is_used = n < self.learner.features.size
            self.features[row, n] = self.learner.features.active[n] if is_used else -1
        action = taken
        for n in range(self.rewards.shape[1]):
            self.outputs[row, 2 * n] = self.learner.features.output(action) if action >= 0 else -1
            self.outputs[row, 2 * n + 1] = self.learner.features.kind(action) if action >= 0 else -1
            action = lowest(tried) if tried else -1
            tried &= tried - 1
