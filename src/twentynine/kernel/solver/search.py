"""The exact value of a position with every card known. docs/develop/solver.md explains the method.

The search measures *gain*: the card points that the bidding side has yet to take, with those on
the table, plus what a Pair has yet to take off its target.
"""

import cython

if not cython.compiled:
    from twentynine.kernel import codes as codes
    from twentynine.kernel.cpu import bit, count, lowest
    from twentynine.kernel.position import Position
    from twentynine.kernel.solver.layout import Layout
    from twentynine.kernel.solver.single_hand import soloist_wins
    from twentynine.kernel.solver.transpositions import Table

# The bits of a state
REVEALED = 1
PAIR_TO_COME = 2
ASKED = 4

# Stands for infinity: more than all the card points and a Pair together.
BEYOND_ANY_GAIN = 40


class Solver:
    """Reusable, by one thread at a time. `nodes` counts the positions of the latest call."""

    def __init__(self) -> None:
        self._layout, self._table = Layout(), Table()
        self._killers = [0] * 33
        self.nodes = 0

    def value(self, position: Position) -> int:
        """The bidding side's final points less its final target; 0 or -1 in a single hand."""
        _check(position)
        with cython.nogil:
            value = self.exact(position)
        return value  # noqa: RET504 - a Python integer needs the GIL

    def reaches(self, position: Position, margin: int) -> bool:
        """Whether the value is at least `margin`, which is far cheaper to learn."""
        _check(position)
        with cython.nogil:
            reached = self.at_least(position, margin)
        return reached  # noqa: RET504

    def exact(self, position: Position) -> int:
        """`value` for compiled callers. Each search starts from the bound that the last proved."""
        self._start(position)
        least, most = -BEYOND_ANY_GAIN, BEYOND_ANY_GAIN
        margin = self._banked + self._layout.points(self._live | self._on_table) // 2
        while least < most:
            bound = self._bound(position, margin)
            if bound >= margin:
                least, margin = bound, bound + 1
            else:
                most = margin = bound
        return least

    def at_least(self, position: Position, margin: int) -> bool:
        """`reaches` for compiled callers."""
        self._start(position)
        margin = max(-BEYOND_ANY_GAIN, min(margin, BEYOND_ANY_GAIN))
        return self._bound(position, margin) >= margin

    def _start(self, position: Position) -> None:
        self.nodes, self._side = 0, position.bidder & 1
        self._forced, self._early = position.house.forced_reveal, position.house.early_trumps
        self._asker, self._pair_rule = position.house.asker, position.house.pair
        self._last_point = position.house.last_trick_point
        self._banked = position.points[self._side] - position.target
        self._state = REVEALED * position.revealed | ASKED * position.asked
        self._find_pair(position)
        self._layout.start(position, self._pair_cards)
        for depth in range(33):
            self._killers[depth] = codes.NO_CARD
        self._live = self._on_table = 0
        for seat in range(4):
            self._live |= self._layout.hands[seat]
        for n in range(position.played):
            self._on_table |= bit(position.trick[n])
        self._table.start(self._live, self._layout.kinds, count(self._live))

    def _find_pair(self, position: Position) -> None:
        """Counts a Pair once it is allowed, since its holder can say it before playing again."""
        self._pair_cards = self._pair_gain = self._pair_side = 0
        if self._pair_rule == codes.PAIR_OFF or position.trump < 0 or position.pair >= 0:
            return
        cards = codes.KING_AND_QUEEN * bit(8 * position.trump)
        for seat in range(4):
            hand = position.hands[seat]
            if seat == position.bidder and position.face_down != codes.NO_CARD:
                hand |= bit(position.face_down)
            if hand & cards == cards:
                self._pair_side = seat & 1
                self._pair_gain = position.target - position.target_after_pair(seat & 1)
        has_won = position.won_since_reveal >> self._pair_side & 1
        if position.revealed and (has_won or self._pair_rule == codes.PAIR_AFTER_REVEAL):
            self._banked += self._pair_gain
        elif self._pair_gain:
            self._pair_cards = cards
            self._state |= PAIR_TO_COME

    def _bound(self, position: Position, margin: int) -> int:
        """A lower bound on the value that is at least `margin`, or an upper bound below it."""
        self.nodes += 1
        if position.soloist != codes.NOBODY:
            return soloist_wins(position) - 1
        if position.phase == codes.OVER:
            return self._banked
        need, seat = margin - self._banked, position.turn
        if not position.played:
            return self._banked + self._from_lead(self._live, seat, self._state & ~ASKED, need)
        led = codes.WHOLE_SUIT * bit(position.trick[0] & 24)
        gain = self._search(self._live, seat, self._state, need, self._on_table, led, position.best)
        return self._banked + gain

    def _from_lead(self, live: int, leader: int, state: int, need: int) -> int:
        """`_search` at the start of a trick, unless sure points or the table settle it."""
        revealed, at_stake = state & REVEALED, self._layout.points(live) + self._last_point
        least, most = 0, at_stake
        if state & PAIR_TO_COME:
            least, most = min(self._pair_gain, 0), at_stake + max(self._pair_gain, 0)
        floor, ceiling = least, most
        least += self._layout.in_sure_trumps(live, self._side, revealed)
        most -= self._layout.in_sure_trumps(live, self._side ^ 1, revealed)
        if least >= need or most < need:
            return least if least >= need else most

        key = self._table.key(live, leader, state)
        self._table.find(key)
        least, most = max(least, self._table.least), min(most, self._table.most)
        if least >= need or most < need:
            return least if least >= need else most

        sure = self._layout.cashed(live, leader, revealed)
        if leader & 1 == self._side:
            least = max(least, floor + sure)
        else:
            most = min(most, ceiling - sure)
        if least >= need or most < need:
            return least if least >= need else most

        gain = self._search(live, leader, state, need, 0, 0, 0)
        if gain >= need:
            self._table.store(key, gain, most)
        else:
            self._table.store(key, least, gain)
        return gain

    def _search(
        self, live: int, seat: int, state: int, need: int, table: int, led: int, best: int
    ) -> int:
        """A lower bound on the gain that is at least `need`, or an upper bound below it."""
        revealed, depth = state & REVEALED, count(live)
        actions = self._legal(live, seat, state, led, best)
        start = 9 * (2 * depth + revealed)  # room for eight cards and the reveal at each level
        end = start + 1
        if not actions & actions - 1:
            self._layout.moves[start] = lowest(actions)
        elif table:
            # Before the reveal, any card on the table may yet turn out to be winning.
            actions = self._layout.distinct(actions, live | (bit(best) if revealed else table))
            end = self._layout.order_replies(start, actions, live, seat, revealed, led, best)
        else:
            killer = self._killers[depth]
            end = self._layout.order_leads(start, live, seat, revealed, killer)

        is_bidding = seat & 1 == self._side
        bound = -BEYOND_ANY_GAIN if is_bidding else BEYOND_ANY_GAIN
        for n in range(start, end):
            action = self._layout.moves[n] & 63
            self.nodes += 1
            if action == codes.REVEAL:
                gain = self._after_reveal(live, seat, state, need, table, led)
            else:
                gain = self._after_card(live, seat, state & ~ASKED, need, table, led, best, action)
            if (gain >= need) == is_bidding:
                self._killers[depth] = action
                return gain
            bound = max(bound, gain) if is_bidding else min(bound, gain)
        return bound

    def _legal(self, live: int, seat: int, state: int, led: int, best: int) -> int:
        hand = live & self._layout.hands[seat]
        if not state & REVEALED:
            hand &= ~self._layout.face_down
        following = hand & led if led else hand
        if following:
            return following
        if not state & REVEALED:
            return bit(codes.REVEAL) | (0 if self._forced else hand)
        trumps = hand & self._layout.trumps
        if not (state & ASKED and trumps) or self._asker == codes.ASKER_FREE:
            return hand
        if self._asker == codes.MUST_OVERTRUMP and (self._layout.owners[best] ^ seat) & 1:
            higher = trumps & self._layout.beaters[32 + best]
            return higher if higher else trumps
        return trumps

    def _after_reveal(
        self, live: int, seat: int, state: int, need: int, table: int, led: int
    ) -> int:
        """The reveal can change who is winning the trick in progress."""
        best = gain = 0
        if table:
            ruffs = table & self._layout.trumps if self._early else 0
            best = self._layout.strongest(ruffs if ruffs else table & led, 1)
        if state & PAIR_TO_COME and self._pair_rule == codes.PAIR_AFTER_REVEAL:
            state ^= PAIR_TO_COME
            gain = self._pair_gain
        state |= REVEALED | ASKED
        return gain + self._search(live, seat, state, need - gain, table, led, best)

    def _after_card(
        self,
        live: int,
        seat: int,
        state: int,
        need: int,
        table: int,
        led: int,
        best: int,
        card: int,
    ) -> int:
        if not table:
            led, best = codes.WHOLE_SUIT * bit(card & 24), card
        elif self._layout.beaters[32 * (state & REVEALED) + best] >> card & 1:
            best = card
        live, table = live ^ bit(card), table | bit(card)
        if self._pair_cards >> card & 1:
            state &= ~PAIR_TO_COME
        if count(live) & 3:
            return self._search(live, (seat + 1) & 3, state, need, table, led, best)

        winner, gain = self._layout.owners[best], 0
        if winner & 1 == self._side:
            gain = self._layout.points(table) + (0 if live else self._last_point)
        if state == REVEALED | PAIR_TO_COME and winner & 1 == self._pair_side:
            state, gain = REVEALED, gain + self._pair_gain
        return gain + self._from_lead(live, winner, state, need - gain) if live else gain


def _check(position: Position) -> None:
    if position.phase < codes.PLAY or (position.annulled and position.tricks < 8):
        raise ValueError("the solver needs a position that has reached the card play")
