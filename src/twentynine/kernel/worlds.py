"""Samples the deals that fit a seat's view, in proportion to how well they explain the moves.

A world is the cards in the order dealt, and the call. Each world takes a Metropolis walk: two
unseen cards change places, or all are dealt afresh, and the change is kept by how much better
or worse it explains the history. The likelihood is kept in eight parts, a seat's moves on four
cards (part `seat`) and on eight (part `4 + seat`), so a swap weighs only what it touched.
"""

from array import array
from typing import TYPE_CHECKING

import cython

if not cython.compiled:
    from twentynine.kernel import codes as codes
    from twentynine.kernel.club import club_logit, habit_logit
    from twentynine.kernel.cpu import bit, count, exp, highest, lowest
    from twentynine.kernel.masks import exposed_cards
    from twentynine.kernel.policy import Policy, distinct_cards, options
    from twentynine.kernel.position import Position
    from twentynine.kernel.sampler import Sampler
if TYPE_CHECKING:
    from twentynine.kernel.knowledge import Knowledge

# Each seat is modelled as a mixture of two styles, and its moves show which fits: a good player,
# who chooses much as the network does, or a club player. In both, any move may be a whim, which
# is a choice made at random. A temperature divides the network's logits, so a higher one trusts
# it less. The numbers are fitted to recorded deals of bots, with whims raised to allow for people.
CLUB_SHARE = 0.3
# The temperature for the call, the stake and a single hand.
TEMPERATURE = 1.1
# The chance of a whim outside the auction, before any trick has been played.
WHIM = 0.005
# The network predicts a good player's first cards well and the last ones badly, so the temperature
# and the chance of a whim rise with each trick.
CARD_TEMPERATURE = 0.45
TEMPERATURE_PER_TRICK = 0.28
WHIM_PER_TRICK = 0.016
CLUB_CARD_TEMPERATURE = 3.0
# Outside the auction, a club player's whims are this many times as frequent.
CLUB_WHIMS = 4.0
# Everybody favours the cards that `habit_logit` does, and a club player this many times as much.
CLUB_HABIT = 3.0
BID_TEMPERATURE = 1.0
BID_WHIM = 0.02
# Added to the log of the odds of a bid. Players outbid a partner more readily than the network.
EAGERNESS_OVER_PARTNER = 1.5
CLUB_EAGERNESS = -1.25
CLUB_BID_TEMPERATURE = 0.5
# This share of good players make the lowest bid where the network would jump.
STEPWISE_SHARE = 0.5
# A jump on a whim is this many times as likely as the lowest bid on a whim.
JUMP = 0.1
# The chance that a secret call was made at random.
ODD_CALL = 0.02
# The chance that a player who may say a Pair plays a card instead.
UNSAID_PAIR = 0.1
EVERY_PART = 0xFF
# Swaps alone can leave a walk stuck, so one step in this many deals all the cards afresh. That
# costs as much as several swaps and is seldom accepted.
STEPS_PER_FRESH_DEAL = 8
# A real view needs only a few draws. This limit stops the search for an impossible history.
MOST_DRAWS = 5000


class Worlds:
    """Without `reads_players`, every possible world is equally likely.

    `club_share` is the chance that a seat is a club player, before it has made a move.
    """

    def __init__(self, knowledge: "Knowledge", policy: Policy, size: int, seed: int) -> None:
        self.size, self.seat, self.policy = size, knowledge.seat, policy
        self.sampler = Sampler(knowledge, seed)
        self.position = Position(knowledge.house, range(32))
        self.actions, self.length = array("i", [*knowledge.actions, 0]), len(knowledge.actions)
        self.dealt, self.calls = array("i", [0]) * (32 * size), array("i", [0]) * size
        self.likelihoods = array("d", [0.0]) * (8 * size)
        self.cards, self.places, self.fresh = [0] * 32, [0] * 32, [0.0] * 8
        self.as_network, self.as_club = [0.0] * 8, [0.0] * 8
        self.places_count = self.secret_parts = 0
        self.call, self.reads_players, self.club_share = codes.NO_CALL, True, CLUB_SHARE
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

    def cards_and_actions(self, world: int) -> tuple[list[int], list[int]]:
        """A world's cards and actions, from which a Position can be made."""
        self._recall(world)
        actions = [self.actions[n] for n in range(self.length)]
        return list(self.cards), [self.call if a == codes.SECRET_CALL else a for a in actions]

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
        a = self.places[self.sampler.below(self.places_count)]
        b = self.places[self.sampler.below(self.places_count)]
        if not self.sampler.may_lie(self.cards[a], b) or not self.sampler.may_lie(self.cards[b], a):
            return 0
        self.cards[a], self.cards[b] = self.cards[b], self.cards[a]
        # A place is 8 * seat + slot, so `a & 4` means that it is not among the first four.
        parts = (0 if a & 4 else 1 << (a >> 3)) | (0 if b & 4 else 1 << (b >> 3))
        if self.sampler.home_of(a) != self.sampler.home_of(b):
            parts |= 16 << (a >> 3) | 16 << (b >> 3)
        # A secret call is guessed again with the bidder's first four, and affects all their play.
        return parts | self.secret_parts if parts & self.secret_parts & 15 else parts

    def _keep(self, world: int, parts: int) -> None:
        for place in range(32):
            self.dealt[32 * world + place] = self.cards[place]
        self.calls[world] = self.call
        for part in range(8):
            if parts >> part & 1:
                self.likelihoods[8 * world + part] = self.fresh[part]

    def _replay(self, parts: int, bar: float) -> bool:
        """Whether the history is legal in `cards`, with `parts` together likelier than `bar`."""
        product = 1.0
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
                self._read(part, action)
                product *= self.fresh[part]
                if product < bar:
                    return False
            self.position.apply(action)
        return self.position.phase != codes.OVER

    def _guess_call(self) -> int:
        """Draws a call with the bidder's own chances, so it needs no weight in the likelihood."""
        among = self.position.calls() & ~bit(codes.CALL_SEVENTH)
        if self.sampler.fraction() >= ODD_CALL:
            return self.policy.pick(self.position, among, self.sampler.luck())
        for _ in range(self.sampler.below(count(among))):
            among &= among - 1
        return lowest(among)

    def _read(self, part: int, action: int) -> None:
        """Weighs the part by this action's chance. It only falls, so a replay can stop early."""
        among = options(self.position)
        if self.position.phase == codes.AUCTION:
            self._read_auction(part, among, action)
        elif action == codes.SINGLE and not among & bit(codes.SINGLE):
            # Each card that could be beaten makes a single hand eight times less likely.
            chance = 1.0 / bit(3 * exposed_cards(self.position.hands[self.position.turn]))
            self._weigh(part, chance, chance)
        elif action < codes.REVEAL and among == bit(codes.PAIR):
            self._weigh(part, UNSAID_PAIR, UNSAID_PAIR)
            among = distinct_cards(self.position, self.position.legal() ^ among)
            self._read_choice(part, among, action)
        else:
            self._read_choice(part, among, action)

    def _read_auction(self, part: int, among: int, action: int) -> None:
        plain = codes.BID_ZERO + self.position.lowest_bid()
        points = max(action, plain) - codes.BID_ZERO
        by_count = club_logit(self.position, points) / (CLUB_BID_TEMPERATURE * codes.LOGIT_UNIT)
        odds = exp(by_count + CLUB_EAGERNESS)
        club = (1.0 if action == codes.PASS else odds) / (1 + odds)
        network = self._chance_in_auction(among, action, plain)
        whim = BID_WHIM * (JUMP if action > plain else 1.0)
        self._weigh(part, (1 - whim) * network + whim / 2, (1 - whim) * club + whim / 2)

    def _chance_in_auction(self, among: int, action: int, plain: int) -> float:
        """The chance that a good player takes this action: 0 for a jump that is not an option."""
        if not among & bit(action):
            return 0.0
        self.policy.score(self.position, among)
        if self.position.bidder == self.position.turn ^ 2:
            self._lean(codes.PASS, -EAGERNESS_OVER_PARTNER * codes.LOGIT_UNIT)
        passes = self.policy.chance_of(among, codes.PASS, BID_TEMPERATURE)
        if action == codes.PASS:
            return passes
        stepwise = 1 - passes if action == plain else 0.0
        jumping = self.policy.chance_of(among, action, BID_TEMPERATURE)
        return STEPWISE_SHARE * stepwise + (1 - STEPWISE_SHARE) * jumping

    def _read_choice(self, part: int, among: int, action: int) -> None:
        if count(among) == 1:
            return
        self.policy.score(self.position, among)
        # `options` keeps only the lowest of equal cards, so find the one that stands for this card.
        option = highest(among & (2 * bit(action) - 1))
        temperature, whim = TEMPERATURE, WHIM + WHIM_PER_TRICK * self.position.tricks
        if self.position.phase == codes.PLAY:
            temperature = CARD_TEMPERATURE + TEMPERATURE_PER_TRICK * self.position.tricks
        # `chance_of` divides by the temperature, so multiply by it to keep the habit's strength.
        self._lean_to_habit(among, temperature)
        network = self.policy.chance_of(among, option, temperature)
        self._lean_to_habit(among, CLUB_HABIT * CLUB_CARD_TEMPERATURE - temperature)
        club = self.policy.chance_of(among, option, CLUB_CARD_TEMPERATURE)
        network = (1 - whim) * network + whim / count(among)
        whim *= CLUB_WHIMS
        self._weigh(part, network, (1 - whim) * club + whim / count(among))

    def _lean_to_habit(self, among: int, weight: float) -> None:
        cards = among & bit(codes.REVEAL) - 1
        while cards:
            self._lean(lowest(cards), weight * habit_logit(self.position, lowest(cards)))
            cards &= cards - 1

    def _lean(self, action: int, logit: float) -> None:
        self.policy.logits[action] = self.policy.logits[action] + cython.cast(cython.int, logit)

    def _weigh(self, part: int, network: float, club: float) -> None:
        self.as_network[part] *= network
        self.as_club[part] *= club
        as_network = (1 - self.club_share) * self.as_network[part]
        self.fresh[part] = as_network + self.club_share * self.as_club[part]
