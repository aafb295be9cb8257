"""House rules as plain numbers."""

import cython

from twentynine.game import Rules
from twentynine.game.rules import OPTIONS

COMPILED: bool = cython.compiled


class House:
    def __init__(self, rules: Rules) -> None:
        self.min_bid = rules.min_bid
        self.top_bid = rules.top_bid
        self.auction = _number("auction", rules.auction)
        self.all_pass = _number("all_pass", rules.all_pass)
        self.seventh_card = rules.seventh_card
        self.no_trump = rules.no_trump
        self.reverse = _number("reverse", rules.reverse)
        self.max_stake = rules.max_stake
        self.single_hand = rules.single_hand
        self.single_must_risk = rules.single_must_risk
        self.redeals = sum([1 << _number("redeals", reason) for reason in rules.redeals])
        self.bidder_leads = rules.first_lead == "bidder"
        self.forced_reveal = rules.reveal == "forced"
        self.asker = _number("asker", rules.asker)
        self.early_trumps = rules.early_trumps
        self.annul_unrevealed = rules.never_revealed == "annul"
        self.pair = _number("pair", rules.pair)
        self.pair_from = rules.pair_from
        self.last_trick_point = rules.last_trick_point
        self.under_half = rules.under_half
        self.double_from = rules.double_from
        self.all_tricks_bonus = rules.all_tricks_bonus


def _number(option: str, value: str) -> int:
    return OPTIONS[option].choices.index(value)
