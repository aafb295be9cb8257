"""What the seat to act can see, as the numbers of the network's input rows.

This is the only place where a simulated player looks at a position. It reads that seat's own
cards and the public memory, and the call only if the seat knows it.

Each `_add(value, values)` is one fact with `values` possible answers, and a row for each.
Changing any of them means raising FEATURES_VERSION, and training the network again.
"""

import cython

if not cython.compiled:
    from twentynine.kernel import _codes as codes
    from twentynine.kernel._cpu import bit, count, highest, suit_cards
    from twentynine.kernel._position import POINTS, Position


def _bit_patterns(width: int, base: int, step: int) -> list[int]:
    return [int(f"{bits:0{width}b}"[::step], base) for bits in range(1 << width)]


TERNARY = _bit_patterns(4, base=3, step=1)
UPSIDE_DOWN = _bit_patterns(8, base=2, step=-1)


def others(seats: int, me: int) -> int:
    """A mask of seats as three bits: my left, my partner, my right."""
    return ((seats & 15) * 17) >> me + 1 & 7


def bid_level(position: Position, seat: int) -> int:
    return max(0, min(6, position.highest_bids[seat] - position.house.min_bid + 1))


class Features:
    def __init__(self) -> None:
        self.active = [0 for _ in range(codes.MOST_ACTIVE)]
        self.roles, self.keys = [0] * 4, [0] * 4
        self.size = self.head = self.offset = self.flip = self.plain_bid = 0
        self.winners = self.masters = self.lows = 0

    def look(self, position: Position) -> None:
        self.size = 0
        if position.phase >= codes.SINGLE_OFFER:
            self._look_at_play(position)
        else:
            self._look_at_contract(position)

    def output(self, action: int) -> int:
        """Which of the head's outputs scores this action."""
        if action < codes.REVEAL:
            return 8 * self.roles[action >> 3] + (action & 7 ^ self.flip)
        if action >= codes.FIRST_BID:
            return 0
        if action >= codes.CALL_REVERSE_SUIT:
            return 16 + self.roles[action - codes.CALL_REVERSE_SUIT]
        if codes.CALL_SUIT <= action < codes.CALL_SEVENTH:
            return 24 + self.roles[action - codes.CALL_SUIT]
        return 48 if action == codes.REVEAL else action - codes.PAIR

    def kind(self, action: int) -> int:
        """The action's second output, which cards that do the same job share."""
        if action >= codes.FIRST_BID and action > self.plain_bid:
            return codes.JUMPS_START + action - self.plain_bid
        if action >= codes.REVEAL:
            return codes.KINDS_START - 1
        role, card = min(self.roles[action >> 3], codes.PLAIN_ROLE), action ^ self.flip
        job = 4 * (self.winners >> action & 1) + 2 * (self.masters >> card & 1)
        return (
            codes.KINDS_START + 32 * role + 8 * POINTS[action & 7] + job + (self.lows >> card & 1)
        )

    def _add(self, value: int, values: int) -> None:
        self.active[self.size] = self.offset + value
        self.size += 1
        self.offset += values

    def _give_roles(self, hand: int, seen: int, trump: int, led: int) -> None:
        for suit in range(4):
            held = hand >> 8 * suit & codes.WHOLE_SUIT
            key = count(held) << 18 | held << 10 | (seen >> 8 * suit & codes.WHOLE_SUIT) << 2 | suit
            self.keys[suit] = -1 if suit in (trump, led) else key
        for suit in range(4):
            self.roles[suit] = codes.PLAIN_ROLE
            for other in range(4):
                self.roles[suit] += self.keys[other] > self.keys[suit]
        if led != codes.NO_SUIT:
            self.roles[led] = codes.LED_ROLE
        if trump != codes.NO_SUIT:
            self.roles[trump] = codes.TRUMP_ROLE

    def _look_at_play(self, position: Position) -> None:
        me, hand, seen = position.turn, position.hands[position.turn], position.gone
        knows_call = position.revealed == 1 or me == position.bidder
        trump = position.trump if knows_call else codes.NO_SUIT
        if knows_call and position.face_down != codes.NO_CARD:
            hand |= bit(position.face_down)
        for n in range(position.played):
            seen |= bit(position.trick[n])
        self.flip = 7 * position.revealed * position.reverse
        self._give_roles(hand, seen, trump, position.trick[0] >> 3 if position.played else -1)

        if position.phase == codes.SINGLE_OFFER:
            self.head = codes.SINGLE_OFFER_HEAD
        elif position.soloist != codes.NOBODY:
            self.head = codes.SINGLE_PLAY_HEAD
        elif self.flip:
            self.head = codes.REVERSED_HEAD
        else:
            self.head = codes.PLAY_HEAD + 2 * position.revealed + min(position.played, 1)

        self.masters = self.lows = 0
        for suit in range(4):
            self._add_suit(position, suit, hand >> 8 * suit & 255, seen >> 8 * suit & 255)
        self.offset = 6 * codes.PLAY_SUIT_FEATURES
        self._add_partners_card(position)
        self._add_trick(position, seen, trump)
        self._add_call(position, knows_call, seen)
        if position.soloist == codes.NOBODY:
            self._add_race(position)
            self._add_play_rules(position)

    def _add_suit(self, position: Position, suit: int, held: int, seen: int) -> None:
        me = position.turn
        if self.flip:
            held, seen = UPSIDE_DOWN[held], UPSIDE_DOWN[seen]
        outside = (held | seen) ^ codes.WHOLE_SUIT
        above = highest(2 * outside + 1)
        masters = count(held >> above)
        self.masters |= (held >> above) * bit(8 * suit + above)
        self.lows |= (held & -held) * bit(8 * suit)
        voids, discards = position.voids >> 4 * suit, position.discards >> 4 * suit
        first_lead = position.first_leads >> 3 * suit & 7
        by_bidder = 2 if (voids | discards) >> position.bidder & 1 else 0
        if not by_bidder and first_lead == 4 + position.bidder:
            by_bidder = 1

        self.offset = self.roles[suit] * codes.PLAY_SUIT_FEATURES
        self._add(TERNARY[held >> 4] + 2 * TERNARY[seen >> 4], 81)
        self._add(TERNARY[held & 15] + 2 * TERNARY[seen & 15], 81)
        self._add(8 * count(outside) + others(voids, me), 72)
        self._add(8 * (1 + (first_lead - me & 3) if first_lead else 0) + others(discards, me), 40)
        self._add(9 * min(count(held), 5) + 3 * min(masters, 2) + by_bidder, 54)
        fed, ducked = position.fed >> 4 * suit, position.ducked >> 4 * suit
        self._add(8 * others(fed & ~voids, me) + others(ducked & ~voids, me), 64)

    def _add_partners_card(self, position: Position) -> None:
        """With the rank that was led."""
        partners = 16
        if position.played > 1:
            card = position.trick[position.played - 2]
            partners = 2 * (card & 7 ^ self.flip) + (card >> 3 != position.trick[0] >> 3)
        self._add(
            8 * partners + (position.trick[0] & 7 ^ self.flip) if position.played else 136, 137
        )

    def _add_trick(self, position: Position, seen: int, trump: int) -> None:
        me, hand, best = position.turn, position.hands[position.turn], position.best
        winner = winning_card = trump_led = self.winners = 0
        if position.played:
            led = position.trick[0] >> 3
            above = suit_cards(best >> 3) & (bit(best) - 1 if self.flip else -2 * bit(best))
            ruffs = suit_cards(trump) if best >> 3 != trump else 0
            self.winners = above | ruffs * position.revealed
            playable = hand & suit_cards(led) if hand & suit_cards(led) else hand
            winner, trump_led = position.winner - me & 3, 1 if led == trump else 0
            winning_card = 8 * (best & 7 ^ self.flip) + (4 if best >> 3 != led else 0)
            winning_card += 2 if above & ~seen & ~hand else 0
            winning_card += 1 if playable & (above | ruffs) else 0
        self._add(40 * position.played + 10 * winner + min(position.pot, 9), 160)
        self._add(winning_card if position.played else 64, 65)
        self._add(8 * position.tricks + 2 * position.played + trump_led, 64)

    def _add_call(self, position: Position, knows_call: bool, seen: int) -> None:
        if position.soloist != codes.NOBODY:
            self._add(12 * (position.soloist - position.turn & 3) + 10, 48)
            return
        seventh, shown = position.sevenths[position.bidder], 8
        if knows_call:
            kind = 2 + 2 * position.revealed + (position.trump == codes.NO_SUIT)
            if position.call == codes.CALL_SEVENTH and not seen & bit(seventh):
                shown = seventh & 7
        else:
            kind = 1 if position.call == codes.CALL_SEVENTH else 0
        reverse = position.reverse if knows_call else 0
        self._add(12 * (position.bidder - position.turn & 3) + 2 * kind + reverse, 48)
        self._add(shown, 9)
        for n in range(1, 4):
            self._add(bid_level(position, position.turn + n & 3), 7)

    def _add_race(self, position: Position) -> None:
        side = position.bidder & 1
        defending = position.turn & 1 ^ side
        to_make = max(0, position.target - position.points[side])
        to_defeat = max(0, position.house.top_bid + 1 - position.target - position.points[side ^ 1])
        decisive = (4 if position.pot >= to_make else 0) + (2 if position.pot >= to_defeat else 0)
        self._add(2 * min(to_make, 23) + defending, 48)
        self._add(2 * to_defeat + defending, 32)
        self._add(8 * (decisive + position.asked) + others(position.declined, position.turn), 64)

    def _add_play_rules(self, position: Position) -> None:
        me = position.turn
        asking = 8 * position.house.asker + 4 * position.house.forced_reveal
        asking += 2 * position.house.early_trumps + position.house.annul_unrevealed
        self._add(24 if position.revealed else asking, 25)

        pair = relief = 0
        if position.pair != codes.NOBODY:
            pair = 6 + (position.pair - me & 3)
        elif position.house.pair != codes.PAIR_OFF:
            relief = position.bid - position.target_after_pair(position.bidder & 1)
            waited = (position.won_since_reveal * 5) >> (me & 1) & 3
            pair = 5 if position.house.pair == codes.PAIR_AFTER_REVEAL else 1 + waited
        self._add(5 * pair + relief, 50)

        extras = 8 * position.house.last_trick_point + 4 * position.house.under_half
        self._add(extras + 2 * position.house.all_tricks_bonus + min(position.stake - 1, 1), 16)

    def _look_at_contract(self, position: Position) -> None:
        me, hand = position.turn, position.first_four[position.turn]
        # A seventh card has not been dealt yet, so not even the bidder knows its suit.
        call, trump = 0, codes.NO_SUIT
        if position.call == codes.CALL_SEVENTH:
            call = 1
        elif position.call != codes.NO_CALL and me == position.bidder:
            trump = position.trump
            call = 2 + 2 * position.reverse + (trump == codes.NO_SUIT)
        self.head, self.flip = codes.CONTRACT_HEAD, 0
        self._give_roles(hand, 0, trump, codes.NO_SUIT)
        for suit in range(4):
            held, role = hand >> 8 * suit & codes.WHOLE_SUIT, max(0, self.roles[suit] - 1)
            self.offset = codes.CONTRACT_FEATURES_START + role * codes.CONTRACT_SUIT_FEATURES
            self._add(5 * (held >> 4) + count(held & 15), 80)
            self._add(held & 15, 16)

        self.offset = codes.CONTRACT_FEATURES_START + 5 * codes.CONTRACT_SUIT_FEATURES
        holder = 0 if position.bidder == codes.NOBODY else position.bidder - me & 3
        if position.phase == codes.AUCTION:
            self.plain_bid = codes.BID_ZERO + position.lowest_bid()
            self._add(position.lowest_bid() - 15, 15)
            self._add(8 * (position.lowest_bid() - 15) + 2 * holder + position.may_hold, 152)
        else:
            step = 0 if position.phase == codes.CALLING else 1 + position.stake // 2
            self._add(position.bid - 15, 15)
            self._add(120 + 8 * step + 2 * holder + (position.passes if step else 0), 152)
        for n in range(4):
            seat = me + n & 3
            self._add(2 * bid_level(position, seat) + (position.passed >> seat & 1), 14)
        self._add(call, 6)
        self._add_contract_rules(position)

    def _add_contract_rules(self, position: Position) -> None:
        self._add(9 * position.turn + 3 * position.house.auction + position.house.all_pass, 36)
        pair = 2 * position.house.pair + (position.house.pair_from > position.house.min_bid + 1)
        self._add(12 * (position.house.min_bid - 15) + 2 * pair + position.house.top_bid - 28, 36)
        stakes = 8 * (position.house.max_stake // 2) + 4 * position.house.under_half
        self._add(stakes + 2 * position.house.forced_reveal + position.house.bidder_leads, 32)
        calls = 2 * position.house.seventh_card + position.house.no_trump
        self._add(4 * position.house.reverse + calls, 12)
