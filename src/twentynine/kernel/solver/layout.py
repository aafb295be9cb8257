"""What the solver can see in the open hands without searching: sure points and likely moves."""

import cython

if not cython.compiled:
    from twentynine.kernel import codes as codes
    from twentynine.kernel.cpu import bit, count, highest, lowest, suit_cards
    from twentynine.kernel.position import POINTS, Position


def _points_of_each_holding() -> list[int]:
    # In a function, because Cython 3.3 miscounts references to None in a module's comprehensions.
    return [sum([POINTS[n] for n in range(8) if ranks >> n & 1]) for ranks in range(256)]


SUIT_POINTS = _points_of_each_holding()

# Moves are tried in order of merit, a sum of these numbers, so they change the time and never the
# answer. They were fitted by coordinate descent on the node count of random deals.
WINNING_LEAD = 30
KILLER_LEAD = 25  # the card that last ended a search early at this depth
PER_SECOND_HAND_REPLY = 6
PER_FOURTH_HAND_REPLY = 10
VOID_REPLIES = 5
WINNING_REPLY = 40
REVEAL_FIRST = 100
TRUMP_SPENT = 20
MASTER_SPENT = 10
# For each point of the card played, by who is likely to take the trick
LEAD_POINT = [2, 6, -2]
REPLY_POINT = [4, 9, -12]
PLAYER = 0
PARTNER = 1
OPPONENT = 2


class Layout:
    """Who was dealt what. This is fixed for a search, and `live` says which cards are left.

    Cards of one kind have the same suit, owner and points, and no part in a Pair or a seventh.
    `beaters[32 * revealed + card]` are the cards that take a trick from `card`.
    """

    def __init__(self) -> None:
        self.hands, self.beaters = [0] * 4, [0] * 64
        self.owners, self.kinds, self.moves = [0] * 32, [0] * 32, [0] * 640

    def start(self, position: Position, pair_cards: int) -> None:
        self.trumps, self.reverse = suit_cards(position.trump), position.reverse
        self.face_down = 0 if position.face_down == codes.NO_CARD else bit(position.face_down)
        for card in range(32):
            suit = whole_suit(card)
            higher, lower = suit & -bit(card + 1), suit & bit(card) - 1
            self.beaters[card], self.kinds[card] = higher, -1
            self.beaters[32 + card] = (lower if self.reverse else higher) | self.trumps & ~suit
        for seat in range(4):
            cards = position.hands[seat] | (self.face_down if seat == position.bidder else 0)
            self.hands[seat] = cards
            while cards:
                card = lowest(cards)
                cards &= cards - 1
                self.owners[card] = seat
                self.kinds[card] = 32 + 16 * (card >> 3) + 4 * seat + POINTS[card & 7]
                if (pair_cards | self.face_down) >> card & 1:
                    self.kinds[card] = card
        for n in range(position.played):
            seat = (position.leader + n) & 3
            self.owners[position.trick[n]] = seat

    def points(self, cards: int) -> int:
        low = SUIT_POINTS[cards & 255] + SUIT_POINTS[cards >> 8 & 255]
        return low + SUIT_POINTS[cards >> 16 & 255] + SUIT_POINTS[cards >> 24]

    def strongest(self, cards: int, revealed: int) -> int:
        """The best of some cards of one suit."""
        return lowest(cards) if revealed & self.reverse else highest(cards)

    def _masters(self, cards: int, rivals: int) -> int:
        """Those of `cards` that beat all `rivals` in their suit, once the call is shown."""
        return cards & self.beaters[32 + self.strongest(rivals, 1)] if rivals else cards

    def _sure_trumps(self, live: int, seat: int, revealed: int) -> int:
        """Trumps above all of the other side's. Their owner can always ask before playing one."""
        if self.reverse and not revealed:
            return 0
        ours = live & self.trumps & (self.hands[seat] | self.hands[seat ^ 2])
        return self._masters(ours, live & self.trumps ^ ours)

    def in_sure_trumps(self, live: int, seat: int, revealed: int) -> int:
        return self.points(self._sure_trumps(live, seat, revealed))

    def cashed(self, live: int, leader: int, revealed: int) -> int:
        """Points that the leader is sure of by leading masters, trumps first.

        A side suit is led only while everybody who still has a trump must follow it.
        """
        if not revealed and (self.reverse or self.face_down):
            return 0
        hand, others = live & self.hands[leader], live & ~self.hands[leader]
        drawn = self._masters(hand & self.trumps, others & self.trumps)
        taken = self._collected(live, leader, drawn) if drawn else 0
        ruffers = 0
        for step in range(1, 4):
            if count(live & self.trumps & self.hands[leader ^ step]) > count(drawn):
                ruffers |= 1 << step
        hand &= ~self.trumps
        while hand:
            suit = whole_suit(lowest(hand))
            masters = self._masters(hand & suit, others & suit)
            hand &= ~suit
            if masters:
                for step in range(1, 4):
                    if ruffers >> step & 1:
                        masters = top_cards(masters, count(live & suit & self.hands[leader ^ step]))
            if masters:
                taken |= self._collected(live, leader, masters)
        return self.points(taken | self._sure_trumps(live, leader, revealed))

    def _collected(self, live: int, leader: int, masters: int) -> int:
        """The masters, the partner's richest cards of that suit and the opponents' poorest."""
        suit, rounds = live & whole_suit(lowest(masters)), count(masters)
        left, right = suit & self.hands[leader ^ 1], suit & self.hands[leader ^ 3]
        kept_left, kept_right = left, right
        for _ in range(rounds):
            kept_left &= kept_left - 1
            kept_right &= kept_right - 1
        given = top_cards(suit & self.hands[leader ^ 2], rounds)
        return masters | given | left ^ kept_left | right ^ kept_right

    def distinct(self, cards: int, in_play: int) -> int:
        """Drops a card if the next lower card `in_play` is in `cards` too and of the same kind."""
        rest = cards & cards - 1 & in_play
        kept = cards
        while rest:
            card = lowest(rest)
            rest &= rest - 1
            below = highest(in_play & bit(card) - 1)
            if cards >> below & 1 and self.kinds[below] == self.kinds[card]:
                kept ^= bit(card)
        return kept

    def _power(self, card: int, led: int, revealed: int) -> int:
        """A number that orders the cards of one trick."""
        rank = card & 7 ^ 7 * (revealed & self.reverse)
        if revealed and self.trumps >> card & 1:
            return 16 + rank
        return 8 + rank if led >> card & 1 else 0

    def _reach(self, hand: int, led: int, revealed: int) -> int:
        """The `_power` of the best card that a hand can play to a trick."""
        if hand & led:
            return self._power(self.strongest(hand & led, revealed), led, revealed)
        if hand & self.trumps:
            return self._power(self.strongest(hand & self.trumps, 1), led, 1)
        return 0

    def order_leads(self, start: int, live: int, seat: int, revealed: int, killer: int) -> int:
        """Lists the leads in `moves` from `start`, likeliest first, and returns where they end."""
        end, hand = start, live & self.hands[seat]
        second, fourth = live & self.hands[(seat + 1) & 3], live & self.hands[(seat + 3) & 3]
        cards = self.distinct(hand if revealed else hand & ~self.face_down, live)
        while cards:
            led = whole_suit(lowest(cards))
            ours = self._reach(live & self.hands[seat ^ 2], led, revealed)
            theirs = max(self._reach(second, led, revealed), self._reach(fourth, led, revealed))
            # A lead that leaves few replies has a smaller tree to search.
            cost = PER_SECOND_HAND_REPLY * (count(second & led) if second & led else VOID_REPLIES)
            cost += PER_FOURTH_HAND_REPLY * (count(fourth & led) if fourth & led else VOID_REPLIES)
            while cards & led:
                card = lowest(cards)
                cards &= cards - 1
                taker = PARTNER if ours > theirs else OPPONENT
                if self._power(card, led, revealed) > theirs:
                    taker = PLAYER
                merit = LEAD_POINT[taker] * POINTS[card & 7] - cost
                merit += WINNING_LEAD * (taker != OPPONENT) + KILLER_LEAD * (card == killer)
                self._insert(start, end, merit, card)
                end += 1
        return end

    def order_replies(
        self, start: int, actions: int, live: int, seat: int, revealed: int, led: int, best: int
    ) -> int:
        """As `order_leads`, for a trick that `best` is winning so far."""
        to_come, power = (count(live) - 1) & 3, self._power(best, led, revealed)
        theirs = power if (self.owners[best] ^ seat) & 1 else 0
        ours = power - theirs
        if to_come:
            theirs = max(theirs, self._reach(live & self.hands[(seat + 1) & 3], led, revealed))
        if to_come == 2:
            ours = self._reach(live & self.hands[seat ^ 2], led, revealed)
        end = start
        while actions:
            action = lowest(actions)
            actions &= actions - 1
            if action == codes.REVEAL:
                merit = REVEAL_FIRST
            else:
                taker = PLAYER if self._power(action, led, revealed) > theirs else OPPONENT
                if ours > theirs:
                    taker = PARTNER
                merit = REPLY_POINT[taker] * POINTS[action & 7] + WINNING_REPLY * (taker == PLAYER)
                merit -= self._cost(action, live, seat, led)
            self._insert(start, end, merit, action)
            end += 1
        return end

    def _cost(self, card: int, live: int, seat: int, led: int) -> int:
        """How much a seat would rather keep a card. Discards come from its shortest suit."""
        suit, cost = live & whole_suit(card), card & 7
        if not suit & self.beaters[32 + card] & (self.hands[seat ^ 1] | self.hands[seat ^ 3]):
            cost += MASTER_SPENT
        if not suit & led:
            cost += count(suit & self.hands[seat]) + (TRUMP_SPENT if suit & self.trumps else 0)
        return cost

    def _insert(self, start: int, end: int, merit: int, action: int) -> None:
        """Packs a move into one number: its merit, then six bits for its action."""
        move = 64 * merit + action
        while end > start and self.moves[end - 1] < move:
            self.moves[end] = self.moves[end - 1]
            end -= 1
        self.moves[end] = move


def whole_suit(card: int) -> int:
    return codes.WHOLE_SUIT * bit(card & 24)


def top_cards(cards: int, most: int) -> int:
    for _ in range(count(cards) - most):
        cards &= cards - 1
    return cards
