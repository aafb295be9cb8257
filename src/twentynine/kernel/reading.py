"""How likely a move is, given the cards that its seat would have held.

Each seat is modelled as a mixture of two styles, and its moves show which fits: a good player,
who chooses much as the network does, or a club player. In both, any move may be a whim, which is
a choice made at random. A temperature divides the network's logits, so a higher one trusts it less.
"""

from array import array

import cython

if not cython.compiled:
    from twentynine.kernel import codes as codes
    from twentynine.kernel.club import club_logit, habit_logit
    from twentynine.kernel.cpu import bit, count, exp, highest, lowest, scramble
    from twentynine.kernel.masks import exposed_cards
    from twentynine.kernel.policy import Policy, distinct_cards, options
    from twentynine.kernel.position import Position

# How many readings are remembered. It must be a power of two.
SLOTS = 1 << 14


class Reader:
    """Reads the moves of one history. `read` leaves a move's chance in `as_network` and `as_club`.

    training/fit_reading.py fits the numbers to recorded deals. Change none after the first `read`.
    """

    def __init__(self, policy: Policy) -> None:
        self.policy, self.as_network, self.as_club = policy, 1.0, 1.0
        self.keys, self.chances = array("q", [0]) * SLOTS, array("d", [0.0]) * (2 * SLOTS)
        # The sum of the stakes at which the match score, and not the cards, decides a raise.
        self.unread_stakes = 0
        # The chance that a seat is a club player, before it has made a move.
        self.club_share = 0.3
        # The temperature for the call, the stake and a single hand.
        self.temperature = 1.1
        # The chance of a whim outside the auction, before any trick has been played.
        self.whim = 0.005
        # The network predicts a good player's first cards well and the last ones badly, so the
        # temperature and the chance of a whim rise with each trick.
        self.card_temperature = 0.45
        self.temperature_per_trick = 0.28
        self.whim_per_trick = 0.016
        self.club_card_temperature = 3.0
        # Outside the auction, a club player's whims are this many times as frequent.
        self.club_whims = 4.0
        # Everybody favours the cards that `habit_logit` does, and a club player this many times so.
        self.club_habit = 3.0
        self.bid_temperature = 1.0
        self.bid_whim = 0.02
        # Added to the log of the odds of a bid. Players outbid partners more than the network does.
        self.eagerness_over_partner = 1.5
        self.club_eagerness = -1.25
        self.club_bid_temperature = 0.5
        # This share of good players make the lowest bid where the network would jump.
        self.stepwise_share = 0.5
        # A jump on a whim is this many times as likely as the lowest bid on a whim.
        self.jump = 0.1
        # The chance that a secret call was made at random.
        self.odd_call = 0.02
        # The chance that a player who may say a Pair plays a card instead.
        self.unsaid_pair = 0.1

    def read(self, position: Position, action: int, number: int) -> None:
        """`number` is the move's place. Many worlds give a seat the same hand, so it remembers."""
        key = scramble(_own_knowledge(position) + number) | SLOTS
        slot = key & SLOTS - 1
        if self.keys[slot] != key:
            self._read(position, action)
            self.keys[slot] = key
            self.chances[2 * slot], self.chances[2 * slot + 1] = self.as_network, self.as_club
        self.as_network, self.as_club = self.chances[2 * slot], self.chances[2 * slot + 1]

    def _read(self, position: Position, action: int) -> None:
        self.as_network = self.as_club = 1.0
        if position.phase == codes.DOUBLING and position.stake & self.unread_stakes:
            return
        among = options(position)
        if position.phase == codes.AUCTION:
            self._read_auction(position, among, action)
        elif action == codes.SINGLE and not among & bit(codes.SINGLE):
            # Each card that could be beaten makes a single hand eight times less likely.
            chance = 1.0 / bit(3 * exposed_cards(position.hands[position.turn]))
            self._weigh(chance, chance)
        elif action < codes.REVEAL and among == bit(codes.PAIR):
            self._weigh(self.unsaid_pair, self.unsaid_pair)
            among = distinct_cards(position, position.legal() ^ among)
            self._read_choice(position, among, action)
        else:
            self._read_choice(position, among, action)

    def _read_auction(self, position: Position, among: int, action: int) -> None:
        plain = codes.BID_ZERO + position.lowest_bid()
        points = max(action, plain) - codes.BID_ZERO
        by_count = club_logit(position, points) / (self.club_bid_temperature * codes.LOGIT_UNIT)
        odds = exp(by_count + self.club_eagerness)
        club = (1.0 if action == codes.PASS else odds) / (1 + odds)
        network = self._chance_in_auction(position, among, action, plain)
        whim = self.bid_whim * (self.jump if action > plain else 1.0)
        self._weigh((1 - whim) * network + whim / 2, (1 - whim) * club + whim / 2)

    def _chance_in_auction(self, position: Position, among: int, action: int, plain: int) -> float:
        """The chance that a good player takes this action: 0 for a jump that is not an option."""
        if not among & bit(action):
            return 0.0
        self.policy.score(position, among)
        if position.bidder == position.turn ^ 2:
            self._lean(codes.PASS, -self.eagerness_over_partner * codes.LOGIT_UNIT)
        passes = self.policy.chance_of(among, codes.PASS, self.bid_temperature)
        if action == codes.PASS:
            return passes
        stepwise = 1 - passes if action == plain else 0.0
        jumping = self.policy.chance_of(among, action, self.bid_temperature)
        return self.stepwise_share * stepwise + (1 - self.stepwise_share) * jumping

    def _read_choice(self, position: Position, among: int, action: int) -> None:
        if count(among) == 1:
            return
        self.policy.score(position, among)
        # `options` keeps only the lowest of equal cards, so find the one that stands for this card.
        option = highest(among & (2 * bit(action) - 1))
        temperature, whim = self.temperature, self.whim + self.whim_per_trick * position.tricks
        if position.phase == codes.PLAY:
            temperature = self.card_temperature + self.temperature_per_trick * position.tricks
        # `chance_of` divides by the temperature, so multiply by it to keep the habit's strength.
        self._lean_to_habit(position, among, temperature)
        network = self.policy.chance_of(among, option, temperature)
        self._lean_to_habit(
            position, among, self.club_habit * self.club_card_temperature - temperature
        )
        club = self.policy.chance_of(among, option, self.club_card_temperature)
        network = (1 - whim) * network + whim / count(among)
        whim *= self.club_whims
        self._weigh(network, (1 - whim) * club + whim / count(among))

    def _lean_to_habit(self, position: Position, among: int, weight: float) -> None:
        cards = among & bit(codes.REVEAL) - 1
        while cards:
            self._lean(lowest(cards), weight * habit_logit(position, lowest(cards)))
            cards &= cards - 1

    def _lean(self, action: int, logit: float) -> None:
        self.policy.logits[action] = self.policy.logits[action] + cython.cast(cython.int, logit)

    def _weigh(self, network: float, club: float) -> None:
        self.as_network *= network
        self.as_club *= club


def _own_knowledge(position: Position) -> int:
    """A hash of what the seat to act knows and the table does not."""
    me, on_four = position.turn, position.phase < codes.SINGLE_OFFER
    hand = position.first_four[me] if on_four else position.hands[me]
    if me == position.bidder and position.call != codes.NO_CALL:
        seventh = position.sevenths[me] if position.call == codes.CALL_SEVENTH else 0
        return scramble((hand * codes.ACTIONS + position.call) * 32 + seventh)
    if not on_four or position.phase == codes.CALLING:
        return scramble(hand)
    # No suit has been named yet, so hands that differ only by the names of suits are alike.
    total = 0
    for suit in range(4):
        total += scramble(hand >> 8 * suit & codes.WHOLE_SUIT) >> 2
    return total
