"""The auction: who speaks, what they may bid, and when it ends."""

from typing import NamedTuple

from twentynine.game.actions import BIDS, Action, Bid, Word
from twentynine.game.dealing import Table, seats_from
from twentynine.game.refusals import IllegalAction
from twentynine.game.rules import Rules
from twentynine.game.seats import Seat


class Sold(NamedTuple):
    """A finished auction. There is no bidder when it was passed out."""

    bidder: Seat | None
    bid: int = 0


class Auction(NamedTuple):
    """An auction in progress.

    `waiting` is everyone else who will be asked unless somebody bids first, in order.
    In a duel, `rival` is the other duellist.
    """

    turn: Seat
    waiting: tuple[Seat, ...]
    bidder: Seat | None = None
    bid: int = 0
    rival: Seat | None = None
    may_hold: bool = False

    @classmethod
    def opening(cls, table: Table) -> "Auction":
        order = seats_from(table.opener, table.rules)
        return cls(order[0], order[1:])

    def lowest_bid(self, rules: Rules) -> int:
        if self.bidder is None:
            return rules.min_bid
        return self.bid if self.may_hold else self.bid + 1

    def legal_actions(self, table: Table) -> tuple[Action, ...]:
        return (Word.PASS, *BIDS[self.lowest_bid(table.rules) : table.rules.top_bid + 1])

    def refusal(self, action: Action, table: Table) -> IllegalAction:
        if not isinstance(action, Bid):
            return IllegalAction("bid-or-pass", seat=self.turn)
        if action.points > table.rules.top_bid:
            return IllegalAction("bid-too-high", highest=table.rules.top_bid)
        return IllegalAction("bid-too-low", seat=self.turn, lowest=self.lowest_bid(table.rules))

    def after(self, action: Action, table: Table) -> "Auction | Sold":
        bid = action.points if isinstance(action, Bid) else None
        if self.bidder is None and bid is None:
            return self._after_opening_pass(table)
        if self.bidder is None and bid and self.turn is table.dealer:
            return Sold(self.turn, bid)
        if table.rules.auction == "duel":
            return self._after_duel_call(bid, table.rules)
        return self._after_round_call(bid, table.rules)

    def _after_opening_pass(self, table: Table) -> "Auction | Sold":
        rules = table.rules
        if not self.waiting:
            return Sold(None)
        if self.waiting == (table.dealer,) and rules.all_pass != "dealer-may-pass":
            return Sold(table.dealer, rules.min_bid) if rules.all_pass == "dealer" else Sold(None)
        return Auction(self.waiting[0], self.waiting[1:])

    def _after_round_call(self, bid: int | None, rules: Rules) -> "Auction | Sold":
        if bid is None:
            if not self.waiting:
                return Sold(self.bidder, self.bid)
            return Auction(self.waiting[0], self.waiting[1:], self.bidder, self.bid)
        if bid == rules.top_bid:
            return Sold(self.turn, bid)
        others = seats_from(self.turn, rules)[1:]
        if rules.auction == "round-pass-final":
            others = tuple(seat for seat in others if seat in self.waiting or seat is self.bidder)
        return Auction(others[0], others[1:], self.turn, bid)

    def _after_duel_call(self, bid: int | None, rules: Rules) -> "Auction | Sold":
        if bid is None:
            return self._meet_next_junior(self.bidder, self.bid, rules)
        if self.rival is None:
            return self._meet_next_junior(self.turn, bid, rules)
        is_senior = self.may_hold
        if is_senior and bid == rules.top_bid:
            return Sold(self.turn, bid)
        return Auction(self.rival, self.waiting, self.turn, bid, self.turn, not is_senior)

    def _meet_next_junior(self, senior: Seat | None, bid: int, rules: Rules) -> "Auction | Sold":
        if not self.waiting or bid == rules.top_bid:
            return Sold(senior, bid)
        return Auction(self.waiting[0], self.waiting[1:], senior, bid, rival=senior)
