"""The simulated player: a small network that scores the actions of the seat to act."""

import math
from collections.abc import Sequence

import cython

if not cython.compiled:
    from twentynine.kernel import codes as codes
    from twentynine.kernel import inputs as inputs
    from twentynine.kernel.club import club_logit
    from twentynine.kernel.cpu import (
        bit,
        exp,
        hidden_layers,
        highest,
        in_every_suit,
        lowest,
        scramble,
        suit_cards,
        weighted_sum,
    )
    from twentynine.kernel.features import Features
    from twentynine.kernel.masks import exposed_cards
    from twentynine.kernel.position import Position


def _gumbel_noise() -> list[int]:
    """The highest of logit + this noise is a fair draw from the softmax, with no exponentials."""
    quantiles = [(n + 0.5) / codes.NOISE_LEVELS for n in range(codes.NOISE_LEVELS)]
    return [round(-codes.LOGIT_UNIT * math.log(-math.log(quantile))) for quantile in quantiles]


GUMBEL = _gumbel_noise()
# `exp` overflows a little above 700.
LARGEST_POWER = 500.0


def options(position: Position) -> int:
    """The legal actions, less those that are equal to another or pointless.

    A Pair is always said, as it can only help. Three beatable cards rule out a single hand.
    """
    legal = position.legal()
    if position.phase == codes.PLAY:
        return bit(codes.PAIR) if legal & bit(codes.PAIR) else distinct_cards(position, legal)
    if position.phase == codes.AUCTION:
        return stepwise_options(position) | natural_jumps(position)
    if position.phase == codes.SINGLE_OFFER and exposed_cards(position.hands[position.turn]) > 2:
        return bit(codes.PASS)
    return legal


def stepwise_options(position: Position) -> int:
    """A pass, or the lowest bid."""
    return bit(codes.PASS) | bit(codes.BID_ZERO + position.lowest_bid())


def natural_jumps(position: Position) -> int:
    """The bids above the lowest that the hand is worth. None over a partner, or with no points.

    A jump then always shows a strong hand, as people expect. Without this limit, self-play could
    learn to use jumps as private signals.
    """
    has_points = position.first_four[position.turn] & in_every_suit(codes.POINT_CARDS)
    if position.bidder == position.turn ^ 2 or not has_points:
        return 0
    plain, jumps = position.lowest_bid(), 0
    for points in range(plain + 1, plain + 1 + codes.LONGEST_JUMP):
        if points < codes.UNCONTESTED_BID and club_logit(position, points) >= codes.BOLDEST_JUMP:
            jumps |= bit(codes.BID_ZERO + points)
    return jumps


def play_out_options(position: Position) -> int:
    """Like `options`, but a soloist cashes every sure winner first, which cannot hurt.

    Also, nobody outbids a very high bid: those are too rare in training for the network to judge.
    """
    if position.phase == codes.AUCTION and position.bid >= codes.UNCONTESTED_BID:
        return bit(codes.PASS)
    if position.turn == position.soloist:
        for suit in range(4):
            left = suit_cards(suit) & ~position.gone
            if left and position.hands[position.turn] & bit(highest(left)):
                return bit(highest(left))
    return options(position)


def distinct_cards(position: Position, legal: int) -> int:
    """Cards with equal points and no unplayed card between them are alike. Keeps the lowest."""
    pointless = legal & in_every_suit(codes.POINTLESS_CARDS)
    above_seven = in_every_suit(codes.EIGHT_TO_KING)
    touching = pointless << 1 & above_seven
    for _ in range(2):
        touching |= (touching & position.gone) << 1 & above_seven
    if position.house.pair != codes.PAIR_OFF and position.pair == codes.NOBODY:
        # A king and queen that may still be a Pair are not equal to other low cards.
        queens = legal & legal >> 1 & in_every_suit(codes.QUEEN)
        touching &= ~(queens & suit_cards(position.trump) if position.revealed else queens)
    aces_over_tens = (legal & in_every_suit(codes.TEN)) << 1
    return legal & ~touching & ~aces_over_tens


def settled_gain(position: Position) -> int:
    """The scoring side's game points if no play can change them, or else NOT_SETTLED.

    A fast version of `game.outlook.is_settled`, which it is tested against.
    """
    if position.phase == codes.OVER:
        return position.gain
    if position.phase != codes.PLAY or position.played or position.soloist != codes.NOBODY:
        return codes.NOT_SETTLED
    if not position.revealed and position.house.annul_unrevealed:
        return codes.NOT_SETTLED
    side, easiest, hardest = position.bidder & 1, position.target, position.target
    if position.house.pair != codes.PAIR_OFF and position.pair == codes.NOBODY:
        royals = suit_cards(position.trump) & in_every_suit(codes.KING_AND_QUEEN)
        if royals and not royals & position.gone:
            easiest = position.target_after_pair(side)
            hardest = position.target_after_pair(side ^ 1)
    if position.points[side] >= hardest:
        if not position.house.all_tricks_bonus or position.won_any != 1 << side:
            return position.bid_worth()
    elif position.house.top_bid - position.points[side ^ 1] < easiest and (
        not position.house.under_half or 2 * position.points[side] >= position.bid
    ):
        return -position.bid_worth()
    return codes.NOT_SETTLED


class Policy:
    """Not for sharing between threads. `work` counts the network's evaluations.

    `club_seats` is a mask of the seats that play as a club player might: they bid by a rule of
    thumb, and otherwise choose with less care. At a `noise` of 0 the rest always take the network's
    favourite.

    With `at_random` it skips the network and treats all options alike, as most card-game
    searches do. That is the baseline against which its cost is measured.
    """

    def __init__(self, rows: Sequence[int], heads: Sequence[int]) -> None:
        if (len(rows), len(heads)) != (inputs.FEATURES * codes.WIDE, codes.HEADS * codes.HEAD_SIZE):
            raise ValueError("the weights do not fit the network")
        self.rows, self.heads = rows, heads
        self.features = Features()
        self.narrow = [0 for _ in range(codes.NARROW)]
        self.logits, self.chances = (
            [0 for _ in range(codes.ACTIONS)],
            [0.0 for _ in range(codes.ACTIONS)],
        )
        self.work, self.club_seats, self.noise, self.at_random = 0, 0, 1, False

    def instinct(self, position: Position) -> dict[int, float]:
        """The chance that the network gives to each option, without any search."""
        among = options(position)
        self.weigh(position, among)
        return {n: self.chances[n] for n in range(codes.ACTIONS) if among >> n & 1}

    def chance_to_win(self, start: Position, side: int, play_outs: int) -> float:
        """The share of the network's play-outs that `side` wins, not counting annulled deals."""
        trial, wins, losses = Position(start.house, range(32)), 0, 0
        with cython.nogil:
            for n in range(play_outs):
                trial.copy(start)
                gain = self.play_out(trial, scramble(n) >> 1)
                ours = gain if trial.scoring_side() == side else -gain
                wins += 1 if ours > 0 else 0
                losses += 1 if ours < 0 else 0
        return 1.0 * wins / (wins + losses) if wins + losses else 0.5

    def line(self, position: Position, luck: int) -> list[int]:
        """Plays the position out to its last card, and returns the actions taken."""
        actions = []
        while position.phase != codes.OVER:
            action = self.pick(position, play_out_options(position), luck)
            position.apply(action)
            actions.append(action)
        return actions

    def score(self, position: Position, among: int) -> None:
        """Fills `logits` for the actions in `among`."""
        while self.at_random and among:
            self.logits[lowest(among)] = 0
            among &= among - 1
        if not among:
            return
        self.work += 1
        self.features.look(position)
        start = self.features.head * codes.HEAD_SIZE
        if cython.compiled:
            rows, heads = cython.address(self.rows[0]), cython.address(self.heads[0])
        else:
            rows, heads = self.rows, self.heads
        hidden_layers(rows, self.features.active, self.features.size, heads, start, self.narrow)
        start += codes.OUTPUTS_START
        biases = start + codes.OUTPUTS * codes.NARROW
        while among:
            action = lowest(among)
            among &= among - 1
            own, kind = self.features.output(action), self.features.kind(action)
            self.logits[action] = codes.UNIT * (heads[biases + own] + heads[biases + kind])
            self.logits[action] += weighted_sum(
                self.narrow, heads, start + own * codes.NARROW, start + kind * codes.NARROW
            )

    def weigh(self, position: Position, among: int) -> None:
        """Fills `chances` for the actions in `among`."""
        self.score(position, among)
        total, rest = 0.0, among
        while rest:
            action = lowest(rest)
            rest &= rest - 1
            logit = 1.0 * self.logits[action] / codes.LOGIT_UNIT
            self.chances[action] = exp(max(-LARGEST_POWER, min(LARGEST_POWER, logit)))
            total += self.chances[action]
        while among:
            self.chances[lowest(among)] /= total
            among &= among - 1

    def chance_of(self, among: int, action: int, temperature: float) -> float:
        """The chance of `action`. Call `score` first. A higher temperature evens the chances."""
        total, scale = 1.0, 1 / (temperature * codes.LOGIT_UNIT)
        among ^= bit(action)
        while among:
            lead = scale * (self.logits[lowest(among)] - self.logits[action])
            total += exp(max(-LARGEST_POWER, min(LARGEST_POWER, lead)))
            among &= among - 1
        return 1 / total

    def pick(self, position: Position, among: int, luck: int) -> int:
        """Draws an action.

        The noise depends only on `luck` and the point in the deal, so two play-outs that are
        being compared differ by the move under test and as little else as possible.
        """
        if not among & among - 1:
            return lowest(among)
        is_club = self.club_seats >> position.turn & 1
        if is_club and position.phase == codes.AUCTION:
            among &= stepwise_options(position)
            self.logits[codes.PASS] = 0
            self.logits[highest(among)] = club_logit(position, position.lowest_bid())
            noise = 1
        else:
            self.score(position, among)
            noise = codes.CLUB_TEMPERATURE if is_club else self.noise
        # A number for this point in the deal, so that each decision gets its own noise.
        moment = 2 * position.tricks + position.revealed
        if position.phase != codes.PLAY:
            moment = 64 * position.phase + position.bid + position.stake
        luck += (4 * moment + position.turn) * codes.ACTIONS
        # The action is packed into the low six bits of its score, so `max` finds both at once.
        best = -bit(62)
        while among:
            action = lowest(among)
            among &= among - 1
            level = scramble(luck + action) & codes.NOISE_LEVELS - 1
            score = self.logits[action] + noise * GUMBEL[level]
            best = max(best, score * bit(6) + action)
        return best & 63

    def play_out(self, position: Position, luck: int) -> int:
        """Plays on until the result is settled, and returns the scoring side's game points."""
        while settled_gain(position) == codes.NOT_SETTLED:
            position.apply(self.pick(position, play_out_options(position), luck))
        return settled_gain(position)
