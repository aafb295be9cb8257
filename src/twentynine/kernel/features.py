"""What the seat to act can see, as the numbers of the network's input rows.

This is the only place where a simulated player looks at a position. It reads that seat's own
cards and the public memory, and the call only if the seat knows it.

inputs.py declares the facts. Changing what one means here also needs a new FEATURES_VERSION, and
a newly trained network.
"""

import cython

if not cython.compiled:
    from twentynine.kernel import codes as codes
    from twentynine.kernel import inputs as inputs
    from twentynine.kernel.cpu import bit, count, highest, suit_cards
    from twentynine.kernel.masks import points_in
    from twentynine.kernel.position import POINTS, Position


def _bit_patterns(width: int, base: int, step: int) -> list[int]:
    return [int(f"{bits:0{width}b}"[::step], base) for bits in range(1 << width)]


# A mask of four ranks, with its bits read as digits in base 3.
TERNARY = _bit_patterns(4, base=3, step=1)
# A suit's byte with the order of its ranks reversed.
UPSIDE_DOWN = _bit_patterns(8, base=2, step=-1)


def others(seats: int, me: int) -> int:
    """A mask of seats as three bits: my left, my partner, my right."""
    twice_round = (seats & 15) * 0x11
    return twice_round >> me + 1 & 7


def within(value: int, most: int) -> int:
    return max(0, min(most, value))


def bid_level(position: Position, seat: int) -> int:
    level = position.highest_bids[seat] - position.house.min_bid + 1
    return within(level, inputs.BID_LEVELS - 1)


class Features:
    """After `look`, the first `size` numbers in `active` are the rows, and `head` scores them.

    `flip` is 7 while ranks are reversed and otherwise 0, so `rank ^ flip` is a card's strength.
    `winners` are the cards that would now be winning the trick, `masters` the held cards that no
    unseen card of their suit beats, and `lows` the weakest held card of each suit. Those two are
    by strength, and `tops` is the masters by rank.
    """

    def __init__(self) -> None:
        self.active = [0 for _ in range(codes.MOST_ACTIVE)]
        self.roles, self.keys = [0] * 4, [0] * 4
        self.size = self.head = self.flip = self.plain_bid = 0
        self.winners = self.masters = self.tops = self.lows = 0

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
            return codes.BID_OUTPUT
        if action >= codes.CALL_REVERSE_SUIT:
            return codes.REVERSE_SUITS_START + self.roles[action - codes.CALL_REVERSE_SUIT]
        if codes.CALL_SUIT <= action < codes.CALL_SEVENTH:
            return codes.SUIT_CALLS_START + self.roles[action - codes.CALL_SUIT]
        return codes.REVEAL_OUTPUT if action == codes.REVEAL else action - codes.PAIR

    def kind(self, action: int) -> int:
        """The action's second output, which cards that do the same job share."""
        if action >= codes.FIRST_BID and action > self.plain_bid:
            return codes.JUMPS_START + action - self.plain_bid
        if action >= codes.REVEAL:
            return codes.NO_KIND
        role, card = min(self.roles[action >> 3], codes.PLAIN_ROLE), action ^ self.flip
        flags = 4 * (self.winners >> action & 1) + 2 * (self.masters >> card & 1)
        first = codes.KINDS_START + codes.KINDS_PER_ROLE * role
        return first + codes.KINDS_PER_POINT * POINTS[action & 7] + flags + (self.lows >> card & 1)

    def _add(self, row: int) -> None:
        self.active[self.size] = row
        self.size += 1

    def _give_roles(self, hand: int, seen: int, trump: int, led: int) -> None:
        """Plain suits are ordered by length, then by the cards held, then by those seen."""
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

        self.masters = self.tops = self.lows = 0
        for suit in range(4):
            self._add_suit(position, suit, hand >> 8 * suit & 255, seen >> 8 * suit & 255)
        self._add_partners_card(position)
        self._add_trick(position, seen, trump)
        self._add_call(position, knows_call, seen)
        if position.soloist == codes.NOBODY:
            self._add_race(position)
            self._add_play_rules(position)
            self._add_counts(position, hand, seen, trump)

    def _add_suit(self, position: Position, suit: int, held: int, seen: int) -> None:
        me = position.turn
        if self.flip:
            held, seen = UPSIDE_DOWN[held], UPSIDE_DOWN[seen]
        outside = (held | seen) ^ codes.WHOLE_SUIT
        above = highest(2 * outside + 1)
        masters = count(held >> above)
        top = held >> above << above
        self.masters |= top * bit(8 * suit)
        self.tops |= (UPSIDE_DOWN[top] if self.flip else top) * bit(8 * suit)
        self.lows |= (held & -held) * bit(8 * suit)
        voids, discards = position.voids >> 4 * suit, position.discards >> 4 * suit
        first_lead = position.first_leads >> 3 * suit & 7
        by_bidder = 2 if (voids | discards) >> position.bidder & 1 else 0
        if not by_bidder and first_lead == 4 + position.bidder:
            by_bidder = 1

        first = self.roles[suit] * inputs.PLAY_SUIT_ROWS
        self._add(first + inputs.HIGH_CARDS(pattern=TERNARY[held >> 4] + 2 * TERNARY[seen >> 4]))
        self._add(first + inputs.LOW_CARDS(pattern=TERNARY[held & 15] + 2 * TERNARY[seen & 15]))
        self._add(first + inputs.UNSEEN(cards=count(outside), voids=others(voids, me)))
        leader = 1 + (first_lead - me & 3) if first_lead else 0
        self._add(first + inputs.SUIT_HISTORY(leader=leader, discarded=others(discards, me)))
        length, masters = min(count(held), inputs.MOST_HELD), min(masters, inputs.MOST_MASTERS)
        self._add(first + inputs.HOLDING(held=length, masters=masters, bidder=by_bidder))
        fed = others(position.fed >> 4 * suit & ~voids, me)
        ducked = others(position.ducked >> 4 * suit & ~voids, me)
        self._add(first + inputs.FOLLOWING(fed=fed, ducked=ducked))

    def _add_partners_card(self, position: Position) -> None:
        led_rank = position.trick[0] & 7 ^ self.flip
        if position.played > 1:
            card = position.trick[position.played - 2]
            rank, off_suit = card & 7 ^ self.flip, card >> 3 != position.trick[0] >> 3
            self._add(inputs.PARTNERS_CARD(rank=rank, off_suit=off_suit, led_rank=led_rank))
        elif position.played:
            self._add(inputs.SECOND_TO_PLAY(led_rank=led_rank))
        else:
            self._add(inputs.LEADING())

    def _add_trick(self, position: Position, seen: int, trump: int) -> None:
        me, hand, best = position.turn, position.hands[position.turn], position.best
        played, pot = position.played, min(position.pot, inputs.MOST_POT)
        winner = trump_led = self.winners = 0
        winning_card = inputs.NO_WINNING_CARD()
        if played:
            led = position.trick[0] >> 3
            above = suit_cards(best >> 3) & (bit(best) - 1 if self.flip else -2 * bit(best))
            ruffs = suit_cards(trump) if best >> 3 != trump else 0
            self.winners = above | ruffs * position.revealed
            playable = hand & suit_cards(led) if hand & suit_cards(led) else hand
            winner, trump_led = position.winner - me & 3, 1 if led == trump else 0
            winning_card = inputs.WINNING_CARD(
                rank=best & 7 ^ self.flip,
                is_ruff=best >> 3 != led,
                higher_unseen=above & ~seen & ~hand != 0,
                can_beat=playable & (above | ruffs) != 0,
            )
        self._add(inputs.TRICK(played=played, winner=winner, pot=pot))
        self._add(winning_card)
        self._add(inputs.PROGRESS(tricks=position.tricks, played=played, trump_led=trump_led))

    def _add_call(self, position: Position, knows_call: bool, seen: int) -> None:
        me = position.turn
        if position.soloist != codes.NOBODY:
            # A single hand is shown as a revealed call of no trumps, made by the soloist.
            soloist = position.soloist - me & 3
            self._add(inputs.CALL(bidder=soloist, stage=inputs.REVEALED_CALL, no_suit=1, reverse=0))
            return
        bidder, seventh = position.bidder - me & 3, position.sevenths[position.bidder]
        is_seventh = position.call == codes.CALL_SEVENTH
        if knows_call:
            stage = inputs.REVEALED_CALL if position.revealed else inputs.OWN_CALL
            no_suit, reverse = position.trump == codes.NO_SUIT, position.reverse
        else:
            stage, no_suit, reverse = inputs.UNKNOWN_CALL, is_seventh, 0
        self._add(inputs.CALL(bidder=bidder, stage=stage, no_suit=no_suit, reverse=reverse))
        if knows_call and is_seventh and not seen & bit(seventh):
            self._add(inputs.SEVENTH_CARD(rank=seventh & 7))
        else:
            self._add(inputs.NO_SEVENTH_CARD())
        for other in range(3):
            self._add(inputs.OTHERS_BID(other=other, level=bid_level(position, me + 1 + other & 3)))

    def _add_race(self, position: Position) -> None:
        """The card points that each side still needs."""
        side = position.bidder & 1
        defending = position.turn & 1 ^ side
        to_make, to_defeat = position.needs(side), position.needs(side ^ 1)
        self._add(inputs.TO_MAKE(points=min(to_make, inputs.MOST_TO_MAKE), defending=defending))
        self._add(inputs.TO_DEFEAT(points=to_defeat, defending=defending))
        self._add(
            inputs.URGENCY(
                pot_makes=position.pot >= to_make,
                pot_defeats=position.pot >= to_defeat,
                asked=position.asked,
                declined=others(position.declined, position.turn),
            )
        )

    def _add_counts(self, position: Position, hand: int, seen: int, trump: int) -> None:
        me, pot = position.turn, position.pot
        ours, theirs = position.needs(me & 1), position.needs(me & 1 ^ 1) - pot
        unseen, trumps = bit(32) - 1 & ~seen & ~hand, suit_cards(trump)
        may_be_ruffed = not position.revealed
        if trumps:
            # Both opponents are void if the first and third of the other seats are.
            may_be_ruffed = (
                unseen & trumps != 0 and others(position.voids >> 4 * trump, me) & 5 != 5
            )
        sure, losers = trumps & (self.tops if may_be_ruffed else hand), hand & ~self.tops
        short = within(ours - points_in(sure), inputs.MOST_SHORT)
        self._add(inputs.SURE_TRUMPS(short=short, tricks=min(count(sure), inputs.MOST_SURE)))
        self._add(
            inputs.MASTERS(
                short=within(ours - pot - points_in(self.tops), inputs.MOST_SHORT),
                losers=min(count(losers), inputs.MOST_LOSERS),
                may_be_ruffed=may_be_ruffed,
            )
        )
        self._add(
            inputs.AT_RISK(
                theirs=within(theirs, inputs.MOST_SHORT),
                losers_points=min(points_in(losers), inputs.MOST_NEAR),
            )
        )
        self._add(
            inputs.AFTER_POT(
                short=within(ours - pot, inputs.MOST_NEAR),
                theirs=within(theirs, inputs.MOST_NEAR),
                partner_is_winning=position.played != 0 and position.winner == me ^ 2,
            )
        )
        self._add(
            inputs.STILL_OUT(
                short=within(ours - pot - points_in(hand), inputs.MOST_NEAR),
                unseen_points=min(points_in(unseen), inputs.MOST_UNSEEN),
            )
        )

    def _add_play_rules(self, position: Position) -> None:
        if position.revealed:
            self._add(inputs.REVEALED())
        else:
            self._add(
                inputs.REVEAL_RULES(
                    asker=position.house.asker,
                    forced=position.house.forced_reveal,
                    early_trumps=position.house.early_trumps,
                    annul_unrevealed=position.house.annul_unrevealed,
                )
            )
        self._add(self._pair_row(position))
        self._add(
            inputs.SCORING(
                last_trick_point=position.house.last_trick_point,
                under_half=position.house.under_half,
                all_tricks_bonus=position.house.all_tricks_bonus,
                doubled=position.stake > 1,
            )
        )

    def _pair_row(self, position: Position) -> int:
        if position.pair != codes.NOBODY:
            return inputs.PAIR_SAID(seat=position.pair - position.turn & 3, relief=0)
        if position.house.pair == codes.PAIR_OFF:
            return inputs.NO_PAIRS(relief=0)
        relief = position.bid - position.target_after_pair(position.bidder & 1)
        if position.house.pair == codes.PAIR_AFTER_REVEAL:
            return inputs.PAIR_AFTER_REVEAL(relief=relief)
        won, side = position.won_since_reveal, position.turn & 1
        they_won, we_won = won >> (side ^ 1) & 1, won >> side & 1
        return inputs.PAIR_AFTER_WIN(they_won=they_won, we_won=we_won, relief=relief)

    def _look_at_contract(self, position: Position) -> None:
        me, hand = position.turn, position.first_four[position.turn]
        # A seventh card has not been dealt yet, so not even the bidder knows its suit.
        is_seventh, trump = position.call == codes.CALL_SEVENTH, codes.NO_SUIT
        call = inputs.UNSEEN_CALL(is_seventh=is_seventh)
        if me == position.bidder and position.call != codes.NO_CALL and not is_seventh:
            trump = position.trump
            call = inputs.CHOSEN_CALL(reverse=position.reverse, no_trump=trump == codes.NO_SUIT)
        self.head, self.flip = codes.CONTRACT_HEAD, 0
        self._give_roles(hand, 0, trump, codes.NO_SUIT)
        for suit in range(4):
            high, low = hand >> 8 * suit + 4 & 15, hand >> 8 * suit & 15
            # No suit has LED_ROLE yet, so the plain roles move down by one.
            first = max(0, self.roles[suit] - 1) * inputs.CONTRACT_SUIT_ROWS
            self._add(first + inputs.FIRST_HIGH_CARDS(high=high, low_count=count(low)))
            self._add(first + inputs.FIRST_LOW_CARDS(low=low))

        bidder = 0 if position.bidder == codes.NOBODY else position.bidder - me & 3
        if position.phase == codes.AUCTION:
            bid = position.lowest_bid() - inputs.LOWEST_BID
            self.plain_bid = codes.FIRST_BID + bid
            self._add(inputs.BID(bid=bid))
            self._add(inputs.AUCTION(bid=bid, bidder=bidder, may_hold=position.may_hold))
        else:
            step = 0 if position.phase == codes.CALLING else 1 + position.stake // 2
            passes = position.passes if step else 0
            self._add(inputs.BID(bid=position.bid - inputs.LOWEST_BID))
            self._add(inputs.AFTER_AUCTION(step=step, bidder=bidder, partner_passed=passes))
        for n in range(4):
            seat = me + n & 3
            passed = position.passed >> seat & 1
            self._add(inputs.SEAT_BID(seat=n, level=bid_level(position, seat), passed=passed))
        self._add(call)
        self._add_contract_rules(position)

    def _add_contract_rules(self, position: Position) -> None:
        self._add(
            inputs.AUCTION_RULES(
                turn=position.turn, auction=position.house.auction, all_pass=position.house.all_pass
            )
        )
        self._add(
            inputs.BID_RULES(
                min_bid=position.house.min_bid - inputs.LOWEST_BID,
                pair=position.house.pair,
                pair_needs_high_bid=position.house.pair_from > position.house.min_bid + 1,
                top_is_29=position.house.top_bid - codes.PACK_POINTS,
            )
        )
        self._add(
            inputs.STAKE_RULES(
                raises=position.house.max_stake // 2,
                under_half=position.house.under_half,
                forced_reveal=position.house.forced_reveal,
                bidder_leads=position.house.bidder_leads,
            )
        )
        self._add(
            inputs.CALL_RULES(
                reverse=position.house.reverse,
                seventh_card=position.house.seventh_card,
                no_trump=position.house.no_trump,
            )
        )
