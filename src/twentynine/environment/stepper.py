"""The loops of `Batch`, on the kernel's positions. The C types are in stepper.pxd.

Seats are the kernel's, with the opener as 0, except where a name says "compass".
"""

from array import array
from typing import Any

import cython

from twentynine.environment import layout
from twentynine.game.contract import STAKE_AFTER
from twentynine.kernel.bridge import CODE

if not cython.compiled:
    from twentynine.kernel import codes as codes
    from twentynine.kernel.cpu import bit, lowest, scramble
    from twentynine.kernel.house import House
    from twentynine.kernel.position import Position

# The longest auction has 15 bids with 2 passes before each. The rest of a deal takes at most 45
# actions too: a call, 6 over the stake, 4 over a single hand, a reveal, a Pair and 32 cards.
LONGEST_DEAL = 120  # with room to spare
SIZE = layout.SIZE
ACTION_COUNT = len(layout.ACTIONS)
LOWEST_BID = layout.LOWEST_BID
MOST_POINTS = layout.MOST_POINTS
HAND = layout.FIELDS["hand"].start
TRICK = layout.FIELDS["trick"].start
PLAYED = layout.FIELDS["played"].start
TRICKS = layout.FIELDS["tricks"].start
VOIDS = layout.FIELDS["voids"].start
PHASE = layout.FIELDS["phase"].start
DEALER = layout.FIELDS["dealer"].start
TURN = layout.FIELDS["turn"].start
BIDS = layout.FIELDS["bids"].start
PASSED = layout.FIELDS["passed"].start
BIDDER = layout.FIELDS["bidder"].start
BID = layout.FIELDS["bid"].start
TARGET = layout.FIELDS["target"].start
STAKE = layout.FIELDS["stake"].start
SOLOIST = layout.FIELDS["soloist"].start
CALL = layout.FIELDS["call"].start
TRUMP = layout.FIELDS["trump"].start
SEVENTH_CARD = layout.FIELDS["seventh_card"].start
ASKER = layout.FIELDS["asker"].start
REVEAL_TRICK = layout.FIELDS["reveal_trick"].start
PAIR = layout.FIELDS["pair"].start
CARD_POINTS = layout.FIELDS["card_points"].start
STATE_SIZE = layout.STATE_SIZE
OBSERVER = layout.STATE_FIELDS["observer"].start
UNPLAYED = layout.STATE_FIELDS["unplayed"].start
FIRST_FOUR = layout.STATE_FIELDS["first_four"].start
SEVENTHS = layout.STATE_FIELDS["sevenths"].start
TRUE_CALL = layout.STATE_FIELDS["true_call"].start
TRUE_TRUMP = layout.STATE_FIELDS["true_trump"].start


class Stepper:
    """`direction` is what the next seat adds to a compass number: 1 or 3."""

    def __init__(self, house: "House", size: int, direction: int, seed: int) -> None:
        self.size, self.direction, self.counter = size, direction, seed
        self.positions = [Position(house, range(32)) for _ in range(size)]
        self.cards = array("i", [0]) * (32 * size)
        self.actions = array("b", [0]) * (LONGEST_DEAL * size)
        self.actors = array("b", [0]) * (LONGEST_DEAL * size)
        self.lengths, self.dealers = array("b", [0]) * size, array("b", [0]) * size
        self.code_of = array("b", [CODE[action] for action in layout.ACTIONS])
        # The kernel has one code for all three raises, so each is told by the stake before it.
        before: dict[Any, int] = dict(zip(STAKE_AFTER, layout.STAKES, strict=False))
        self.stake_for = array("b", [before.get(action, 0) for action in layout.ACTIONS])
        self.pack = list(range(32))
        for row in range(self.size):
            self.deal_afresh(row, self.positions[row])

    def step(self, numbers: Any, rewards: Any, ended: Any) -> int:
        """Returns the first row whose action is illegal, having changed nothing, or else -1."""
        for row in range(self.size):
            position = self.positions[row]
            if not self.allows(position.legal(), position.stake, numbers[row]):
                return row
        for row in range(self.size):
            position = self.positions[row]
            self.take(row, position, self.code_of[numbers[row]])
            if position.phase == codes.OVER:
                for seat in range(4):
                    gain = position.gain if seat & 1 == position.scoring_side() else -position.gain
                    rewards[4 * row + self.compass(row, seat)] = gain
                ended[row] = 1
                self.deal_afresh(row, position)
        return -1

    def observe(self, observations: Any, masks: Any, seats: Any) -> None:
        """Sets the ones in arrays of zeros."""
        self.out = observations
        for row in range(self.size):
            position = self.positions[row]
            legal = position.legal()
            for number in range(ACTION_COUNT):
                masks[ACTION_COUNT * row + number] = self.allows(legal, position.stake, number)
            seats[row] = self.compass(row, position.turn)
            self.start = SIZE * row
            self.mark_history(row, position)
            self.mark_public(position)
            self.mark_private(position)

    def mark_secrets(self, states: Any) -> None:
        """Sets the ones that a state has after its observation."""
        self.out = states
        for row in range(self.size):
            position = self.positions[row]
            self.start = STATE_SIZE * row
            self.mark(OBSERVER + self.compass(row, position.turn))
            for seat in range(4):
                offset = 32 * ((seat - position.turn) & 3)
                self.mark_cards(UNPLAYED + offset, position.hands[seat])
                self.mark_cards(FIRST_FOUR + offset, position.first_four[seat])
                self.mark_cards(SEVENTHS + offset, bit(position.sevenths[seat]))
            if position.face_down != codes.NO_CARD:
                offset = 32 * ((position.bidder - position.turn) & 3)
                self.mark_cards(UNPLAYED + offset, bit(position.face_down))
            if position.call != codes.NO_CALL:
                self.mark(TRUE_CALL + position.call - codes.CALL_SUIT)
            if position.trump != codes.NO_SUIT:
                self.mark(TRUE_TRUMP + position.trump)

    def load(self, row: int, dealer: int, cards: list[int], actions: list[int]) -> None:
        """The reverse of `record`. The actions must be legal, and leave the deal unfinished."""
        position = self.positions[row]
        self.dealers[row], self.lengths[row] = dealer, 0
        for n in range(32):
            self.pack[n] = self.cards[32 * row + n] = cards[n]
        position.deal(self.pack)
        for action in actions:
            self.take(row, position, action)

    def record(self, row: int) -> tuple[int, list[int], list[int]]:
        """The dealer's compass number, the cards as dealt, and the actions."""
        cards = [self.cards[32 * row + n] for n in range(32)]
        actions = [self.actions[LONGEST_DEAL * row + n] for n in range(self.lengths[row])]
        return self.dealers[row], cards, actions

    def take(self, row: int, position: "Position", action: int) -> None:
        at = LONGEST_DEAL * row + self.lengths[row]
        self.actions[at], self.actors[at] = action, position.turn
        self.lengths[row] += 1
        position.apply(action)

    def below(self, limit: int) -> int:
        self.counter += 1
        return (scramble(self.counter) >> 32) * limit >> 30

    def deal_afresh(self, row: int, position: "Position") -> None:
        """Deals again for as long as the rules throw the cards in before anybody acts."""
        self.dealers[row], self.lengths[row] = self.below(4), 0
        while True:
            for n in range(31):
                other = n + self.below(32 - n)
                self.pack[n], self.pack[other] = self.pack[other], self.pack[n]
            position.deal(self.pack)
            if position.phase != codes.OVER:
                break
        for n in range(32):
            self.cards[32 * row + n] = self.pack[n]

    def allows(self, legal: int, stake: int, number: int) -> bool:
        needed = self.stake_for[number]
        return legal >> self.code_of[number] & 1 == 1 and (needed == 0 or needed == stake)

    def compass(self, row: int, seat: int) -> int:
        return (self.dealers[row] + (seat + 1) * self.direction) & 3

    def mark(self, offset: int) -> None:
        self.out[self.start + offset] = 1

    def mark_cards(self, field: int, cards: int) -> None:
        while cards:
            self.mark(field + (lowest(cards) ^ 7))
            cards &= cards - 1

    def mark_seat(self, field: int, seat: int, position: "Position") -> None:
        if seat != codes.NOBODY:
            self.mark(field + ((seat - position.turn) & 3))

    def mark_history(self, row: int, position: "Position") -> None:
        trick_size = 4 if position.soloist == codes.NOBODY else 3
        trick = played = led = is_sold = 0
        for at in range(LONGEST_DEAL * row, LONGEST_DEAL * row + self.lengths[row]):
            action, place = self.actions[at], (self.actors[at] - position.turn) & 3
            if action < codes.REVEAL:
                # The kernel counts a suit from the seven up, and ACTIONS from the jack down.
                card = action ^ 7
                if trick == position.tricks:
                    self.mark(TRICK + 32 * place + card)
                else:
                    self.mark(PLAYED + 32 * place + card)
                    self.mark(TRICKS + 32 * trick + card)
                if not played:
                    led = card >> 3
                elif card >> 3 != led:
                    self.mark(VOIDS + 4 * place + led)
                played += 1
                if played == trick_size:
                    trick, played = trick + 1, 0
            elif action >= codes.FIRST_BID:
                self.mark(BIDS + 15 * place + action - codes.FIRST_BID)
            elif action >= codes.CALL_SUIT:
                is_sold = 1
            elif action == codes.PASS and not is_sold:
                self.mark(PASSED + place)
            elif action == codes.REVEAL:
                self.mark(ASKER + place)
                self.mark(REVEAL_TRICK + trick)

    def mark_public(self, position: "Position") -> None:
        side = position.turn & 1
        self.mark(PHASE + position.phase)
        self.mark(STAKE + (position.stake >> 1))
        self.mark(CARD_POINTS + position.points[side])
        self.mark(CARD_POINTS + MOST_POINTS + 1 + position.points[1 - side])
        self.mark_seat(DEALER, codes.DEALER, position)
        self.mark_seat(TURN, position.turn, position)
        self.mark_seat(BIDDER, position.bidder, position)
        self.mark_seat(SOLOIST, position.soloist, position)
        self.mark_seat(PAIR, position.pair, position)
        if position.bidder != codes.NOBODY:
            self.mark(BID + position.bid - LOWEST_BID)
        if position.phase != codes.AUCTION and position.soloist == codes.NOBODY:
            self.mark(TARGET + position.target - LOWEST_BID)

    def mark_private(self, position: "Position") -> None:
        has_eight = position.phase >= codes.SINGLE_OFFER
        hand = position.hands[position.turn] if has_eight else position.first_four[position.turn]
        knows_call = position.turn == position.bidder or position.revealed == 1
        if position.call == codes.CALL_SEVENTH:
            self.mark(CALL + codes.CALL_SEVENTH - codes.CALL_SUIT)
            if knows_call and has_eight and position.soloist == codes.NOBODY:
                seventh = position.sevenths[position.bidder]
                self.mark(SEVENTH_CARD + (seventh ^ 7))
                self.mark(TRUMP + position.trump)
                if not position.revealed:
                    hand &= ~bit(seventh)
        elif knows_call and position.call != codes.NO_CALL:
            self.mark(CALL + position.call - codes.CALL_SUIT)
            if position.trump != codes.NO_SUIT:
                self.mark(TRUMP + position.trump)
        self.mark_cards(HAND, hand)
