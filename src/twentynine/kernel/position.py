"""A fast copy of the rules, on bit masks that change in place. It is tested against `game`."""

from collections.abc import Sequence

import cython

if not cython.compiled:
    from twentynine.kernel import codes as codes
    from twentynine.kernel.cpu import bit, count, highest, in_every_suit, suit_cards
    from twentynine.kernel.house import House
    from twentynine.kernel.masks import exposed_cards

POINTS = [0, 0, 0, 0, 1, 1, 2, 3]


class Position:
    """A deal with every card known. `hands` holds all eight cards from the start.

    In a duel, the junior is the later of the two seats, who must raise. The earlier seat
    `may_hold` by matching the bid. `rival` is the one of the two who is waiting.

    Some fields only record what everybody has seen, for the network. `declined` is a mask of the
    seats that chose not to ask for the trump. `first_leads` has three bits for each suit: 0, or 4
    plus the seat that led it first. These four have bit `4 * suit + seat`:

    - `voids`: the seat has none of the suit.
    - `discards`: it played the suit when it could not follow another.
    - `fed`: it followed with points while the opponents were winning, so is probably short.
    - `ducked`: it did not play the suit's top card when that would have helped.
    """

    def __init__(self, house: House, cards: Sequence[int], actions: Sequence[int] = ()) -> None:
        self.house = house
        self.hands, self.first_four = [0] * 4, [0] * 4
        self.sevenths, self.highest_bids = [0] * 4, [0] * 4
        self.trick, self.points = [0] * 4, [0] * 2
        self._dealt = list(cards)
        self.deal(self._dealt)
        for action in actions:
            if not self.legal() >> action & 1:
                raise ValueError(f"action {action} is not legal in the kernel")
            self.apply(action)

    def legal_mask(self) -> int:
        return self.legal()

    def deal(self, cards: Sequence[int]) -> None:
        """Starts again, with card `8 * seat + n` as the seat's n-th."""
        for seat in range(4):
            self.hands[seat] = self.highest_bids[seat] = 0
            for slot in range(8):
                self.hands[seat] |= bit(cards[8 * seat + slot])
                if slot == 3:
                    self.first_four[seat] = self.hands[seat]
            self.sevenths[seat] = cards[8 * seat + codes.SEVENTH_SLOT]
        self.phase, self.turn, self.stake = codes.AUCTION, 0, 1
        self.bidder = self.rival = self.soloist = self.pair = self.winner = codes.NOBODY
        self.call, self.trump = codes.NO_CALL, codes.NO_SUIT
        self.face_down = self.best = codes.NO_CARD
        self.bid = self.target = self.passed = self.passes = self.next_junior = self.may_hold = 0
        self.reverse = self.revealed = self.asked = self.won_since_reveal = self.won_any = 0
        self.tricks = self.played = self.leader = self.pot = self.points[0] = self.points[1] = 0
        self.gone = self.voids = self.discards = self.first_leads = self.declined = 0
        self.fed = self.ducked = self.annulled = self.gain = 0
        for seat in range(2):
            pointless = not self.first_four[seat] & in_every_suit(codes.POINT_CARDS)
            if pointless and self.house.redeals & codes.POINTLESS_OPENER << seat:
                self._annul()

    def copy(self, other: "Position") -> None:
        for n in range(4):
            self.hands[n], self.first_four[n] = other.hands[n], other.first_four[n]
            self.sevenths[n], self.highest_bids[n] = other.sevenths[n], other.highest_bids[n]
            self.trick[n] = other.trick[n]
        self.points[0], self.points[1] = other.points[0], other.points[1]
        self.phase, self.turn, self.stake = other.phase, other.turn, other.stake
        self.bidder, self.bid, self.target = other.bidder, other.bid, other.target
        self.passed, self.passes, self.rival = other.passed, other.passes, other.rival
        self.next_junior, self.may_hold = other.next_junior, other.may_hold
        self.call, self.trump, self.reverse = other.call, other.trump, other.reverse
        self.soloist, self.face_down, self.pair = other.soloist, other.face_down, other.pair
        self.revealed, self.asked, self.gone = other.revealed, other.asked, other.gone
        self.won_since_reveal, self.won_any = other.won_since_reveal, other.won_any
        self.tricks, self.played, self.leader = other.tricks, other.played, other.leader
        self.winner, self.best, self.pot = other.winner, other.best, other.pot
        self.voids, self.discards, self.declined = other.voids, other.discards, other.declined
        self.first_leads, self.annulled, self.gain = other.first_leads, other.annulled, other.gain
        self.fed, self.ducked = other.fed, other.ducked

    def legal(self) -> int:
        if self.phase == codes.PLAY:
            return self.legal_in_play()
        if self.phase == codes.AUCTION:
            top = bit(codes.BID_ZERO + self.house.top_bid)
            return bit(codes.PASS) | top | top - bit(codes.BID_ZERO + self.lowest_bid())
        if self.phase == codes.CALLING:
            return self.calls()
        if self.phase == codes.DOUBLING:
            return bit(codes.PASS) | bit(codes.RAISE)
        if self.phase == codes.OVER:
            return 0
        if self.house.single_must_risk and not exposed_cards(self.hands[self.turn]):
            return bit(codes.PASS)
        return bit(codes.PASS) | bit(codes.SINGLE)

    def lowest_bid(self) -> int:
        return self.house.min_bid if self.bidder == codes.NOBODY else self.bid + 1 - self.may_hold

    def calls(self) -> int:
        calls = 15 * bit(codes.CALL_SUIT)
        if self.house.seventh_card:
            calls |= bit(codes.CALL_SEVENTH)
        if self.house.no_trump:
            calls |= bit(codes.CALL_NONE)
        if self.house.reverse == codes.REVERSE_NO_TRUMP:
            calls |= bit(codes.CALL_REVERSE)
        if self.house.reverse == codes.REVERSE_WITH_TRUMP:
            calls |= 15 * bit(codes.CALL_REVERSE_SUIT)
        return calls

    def legal_in_play(self) -> int:
        hand = self.hands[self.turn]
        following = hand & suit_cards(self.trick[0] >> 3) if self.played else hand
        if not self.revealed:
            if following or self.soloist != codes.NOBODY:
                return following if following else hand
            return bit(codes.REVEAL) | (0 if self.house.forced_reveal else hand)
        if not following:
            following = self.askers_duty(hand) if self.asked else hand
        return following | bit(codes.PAIR) if self.may_say_pair() else following

    def askers_duty(self, hand: int) -> int:
        """The cards open to a seat that has just asked for the trump and cannot follow suit."""
        trumps = hand & suit_cards(self.trump)
        if not trumps or self.house.asker == codes.ASKER_FREE:
            return hand
        opponent_ruffed = (self.winner ^ self.turn) & 1 and self.best >> 3 == self.trump
        if self.house.asker == codes.MUST_OVERTRUMP and opponent_ruffed:
            below = bit(self.best) - 1
            higher = trumps & (below if self.reverse else ~below)
            return higher if higher else trumps
        return trumps

    def may_say_pair(self) -> bool:
        if self.house.pair == codes.PAIR_OFF or self.pair != codes.NOBODY or self.trump < 0:
            return False
        if ~self.hands[self.turn] >> 8 * self.trump & codes.KING_AND_QUEEN:
            return False
        has_won = self.won_since_reveal >> (self.turn & 1) & 1
        return self.house.pair == codes.PAIR_AFTER_REVEAL or has_won == 1

    def beats(self, card: int, best: int) -> bool:
        if card >> 3 == best >> 3:
            return card < best if self.revealed and self.reverse else card > best
        return self.revealed == 1 and card >> 3 == self.trump

    def target_after_pair(self, side: int) -> int:
        if side != self.bidder & 1:
            return min(self.bid + codes.PAIR_VALUE, self.house.top_bid)
        if self.bid < self.house.pair_from:
            return self.bid
        return max(self.bid - codes.PAIR_VALUE, self.house.min_bid)

    def bid_worth(self) -> int:
        """The game points that the contract is played for."""
        return 2 * self.stake if 0 < self.house.double_from <= self.bid else self.stake

    def needs(self, side: int) -> int:
        """The card points that the side still needs, to make the contract or to defeat it."""
        goal = self.target if side == self.bidder & 1 else self.house.top_bid + 1 - self.target
        return max(0, goal - self.points[side])

    def scoring_side(self) -> int:
        """The side that wins `gain`, or loses it if it is negative. `lost_bid` does not matter."""
        return (self.bidder if self.soloist == codes.NOBODY else self.soloist) & 1

    def apply(self, action: int) -> None:
        if action < codes.REVEAL:
            self._after_card(action)
        elif action == codes.REVEAL:
            self._after_reveal()
        elif action == codes.PAIR:
            self.pair, self.target = self.turn, self.target_after_pair(self.turn & 1)
        elif action >= codes.FIRST_BID:
            self._after_bid(action - codes.BID_ZERO)
        elif self.phase == codes.AUCTION:
            self._after_pass()
        elif self.phase == codes.CALLING:
            self._after_call(action)
        elif self.phase == codes.DOUBLING:
            self._after_doubling(action)
        else:
            self._after_single_offer(action)

    def _after_bid(self, points: int) -> None:
        seat, is_first = self.turn, self.bidder == codes.NOBODY
        self.bidder, self.bid, self.highest_bids[seat], self.passes = seat, points, points, 0
        is_junior = self.house.auction == codes.DUEL and not is_first and not self.may_hold
        if (is_first and seat == codes.DEALER) or (points == self.house.top_bid and not is_junior):
            self._sell(seat, points)
        elif self.house.auction != codes.DUEL:
            self._next_in_round()
        elif is_first:
            self.next_junior = seat + 1
            self._meet_next_junior()
        else:
            self.turn, self.rival, self.may_hold = self.rival, seat, is_junior

    def _after_pass(self) -> None:
        self.passed |= 1 << self.turn
        self.passes += 1
        if self.bidder != codes.NOBODY:
            if self.house.auction == codes.DUEL:
                self._meet_next_junior()
            else:
                self._next_in_round()
        elif self.passes < 3 or (self.passes == 3 and self.house.all_pass == codes.DEALER_MAY_PASS):
            self.turn += 1
        elif self.house.all_pass == codes.DEALER_MUST_BID:
            self._sell(codes.DEALER, self.house.min_bid)
        else:
            self._annul()

    def _next_in_round(self) -> None:
        self.turn = (self.turn + 1) & 3
        while self.house.auction == codes.ROUND_PASS_FINAL and self.passed >> self.turn & 1:
            self.turn = (self.turn + 1) & 3
        if self.turn == self.bidder:
            self._sell(self.bidder, self.bid)

    def _meet_next_junior(self) -> None:
        if self.next_junior > codes.DEALER or self.bid == self.house.top_bid:
            self._sell(self.bidder, self.bid)
        else:
            self.turn, self.rival, self.may_hold = self.next_junior, self.bidder, 0
            self.next_junior += 1

    def _sell(self, bidder: int, bid: int) -> None:
        """Ends the auction."""
        self.phase, self.turn, self.bidder = codes.CALLING, bidder, bidder
        self.bid = self.target = bid

    def _after_call(self, call: int) -> None:
        self.call, self.reverse = call, call >= codes.CALL_REVERSE
        if call == codes.CALL_SEVENTH:
            self.trump = self.sevenths[self.bidder] >> 3
        elif call < codes.CALL_SEVENTH:
            self.trump = call - codes.CALL_SUIT
        elif call >= codes.CALL_REVERSE_SUIT:
            self.trump = call - codes.CALL_REVERSE_SUIT
        self._offer_stake()

    def _offer_stake(self) -> None:
        if self.stake >= self.house.max_stake:
            self._deal_second_four()
        else:
            self.phase, self.passes = codes.DOUBLING, 0
            self.turn = self.bidder if self.stake == 2 else (self.bidder + 1) & 3

    def _after_doubling(self, action: int) -> None:
        if action == codes.RAISE:
            self.stake = 2 if self.stake == 1 else self.stake + 2
            self._offer_stake()
        elif self.passes:
            self._deal_second_four()
        else:
            self.turn, self.passes = self.turn ^ 2, 1

    def _deal_second_four(self) -> None:
        if self.house.redeals and self._is_thrown_in():
            self._annul()
        elif self.house.single_hand:
            self.phase, self.turn = codes.SINGLE_OFFER, 0
        else:
            self._start_play()

    def _is_thrown_in(self) -> bool:
        reasons, trumps = 0, suit_cards(self.trump)
        for seat in range(4):
            if not self.hands[seat] & in_every_suit(codes.POINT_CARDS):
                reasons |= codes.POINTLESS_HAND
            if not ~self.hands[seat] & in_every_suit(codes.JACK):
                reasons |= codes.FOUR_JACKS
        if trumps and not (self.hands[self.bidder ^ 1] | self.hands[self.bidder ^ 3]) & trumps:
            reasons |= codes.NO_TRUMPS
        if self.call == codes.CALL_SEVENTH and count(self.hands[self.bidder] & trumps) == 1:
            reasons |= codes.LONE_SEVENTH
        return reasons & self.house.redeals != 0

    def _after_single_offer(self, action: int) -> None:
        if action == codes.SINGLE:
            self.phase, self.soloist, self.leader = codes.PLAY, self.turn, self.turn
            self.trump, self.reverse, self.stake = codes.NO_SUIT, 0, 1
        elif self.turn == codes.DEALER:
            self._start_play()
        else:
            self.turn += 1

    def _start_play(self) -> None:
        self.phase = codes.PLAY
        self.turn = self.leader = self.bidder if self.house.bidder_leads else 0
        if self.call == codes.CALL_SEVENTH:
            self.face_down = self.sevenths[self.bidder]
            self.hands[self.bidder] ^= bit(self.face_down)

    def _after_reveal(self) -> None:
        self.revealed = self.asked = 1
        if self.face_down != codes.NO_CARD:
            self.hands[self.bidder] |= bit(self.face_down)
            self.face_down = codes.NO_CARD
        # The reveal can change who is winning the trick in progress.
        self.best, self.winner = self.trick[0], self.leader
        for n in range(1, self.played):
            follows = self.trick[n] >> 3 == self.trick[0] >> 3
            if (follows or self.house.early_trumps) and self.beats(self.trick[n], self.best):
                self.best, self.winner = self.trick[n], (self.leader + n) & 3

    def _after_card(self, card: int) -> None:
        seat, suit = self.turn, card >> 3
        if not self.played or self.beats(card, self.best):
            self.best, self.winner = card, seat
        if not self.played:
            if not self.first_leads >> 3 * suit & 7:
                self.first_leads |= (4 + seat) << 3 * suit
        elif suit != self.trick[0] >> 3:
            self.voids |= 1 << 4 * (self.trick[0] >> 3) + seat
            self.discards |= 1 << 4 * suit + seat
            if not self.revealed:
                self.declined |= 1 << seat
            elif self.asked and self.house.asker and self.trump >= 0 and suit != self.trump:
                self.voids |= 1 << 4 * self.trump + seat
        if not self.played or suit == self.trick[0] >> 3:
            self._remember_following(card)
        self.hands[seat] ^= bit(card)
        self.trick[self.played] = card
        self.played += 1
        self.pot += POINTS[card & 7]
        self.asked = 0
        self.turn = (seat + 1) & 3
        if self.turn ^ 2 == self.soloist:
            self.turn = (self.turn + 1) & 3
        if self.turn == self.leader:
            self._finish_trick()

    def _remember_following(self, card: int) -> None:
        """Updates `fed` and `ducked`. Playing a suit's top card clears its `ducked` bits."""
        suit, is_losing = card >> 3, (self.winner ^ self.turn) & 1
        top = highest(suit_cards(suit) & ~self.gone)
        is_beatable = (self.best >> 3 == suit) & (self.best != top) & (self.winner != self.turn ^ 2)
        self.fed |= (is_losing & (POINTS[card & 7] > 0)) << 4 * suit + self.turn
        self.ducked |= is_beatable << 4 * suit + self.turn
        self.ducked &= ~(15 * (card == top) << 4 * suit)

    def _finish_trick(self) -> None:
        side = self.winner & 1
        for n in range(self.played):
            self.gone |= bit(self.trick[n])
        self.points[side] += self.pot
        self.won_any |= 1 << side
        self.won_since_reveal |= self.revealed << side
        self.turn = self.leader = self.winner
        self.played = self.pot = 0
        self.tricks += 1
        if self.soloist != codes.NOBODY:
            if self.winner != self.soloist or self.tricks == 8:
                self.phase = codes.OVER
                self.gain = self.house.single_hand * (1 if self.winner == self.soloist else -1)
        elif self.tricks == 8:
            self.points[side] += self.house.last_trick_point
            self._score()

    def _score(self) -> None:
        side, self.phase = self.bidder & 1, codes.OVER
        if not self.revealed and self.house.annul_unrevealed:
            self._annul()
        elif self.points[side] >= self.target:
            bonus = self.house.all_tricks_bonus and self.won_any == 1 << side
            self.gain = self.bid_worth() + bonus
        elif self.house.under_half and 2 * self.points[side] < self.bid:
            self.gain = -2 * self.bid_worth()
        else:
            self.gain = -self.bid_worth()

    def _annul(self) -> None:
        self.phase, self.annulled = codes.OVER, 1
