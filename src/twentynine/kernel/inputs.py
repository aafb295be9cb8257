"""The network's inputs, declared by name. features.py reads their values from a position.

A fact is made of parts, each with a number of possible values, and the network has a row of
weights for every combination of them. Facts take their rows in the order declared. A fact with no
parts has one row, and is used in place of the fact above it when that one does not apply.

Seats are counted from the seat to act, and a part of size OTHERS is a mask of the other three.
Add a new fact at the end: its rows start at zero, and training goes on from the shipped weights.
Any other change needs a higher FEATURES_VERSION in codes.py, and a network trained from nothing.

The build turns each fact into an inline C function, and each number into a C constant. It runs
this file before the package is installed, so this file imports nothing from the package.
"""

from math import prod
from typing import NamedTuple


class Fact(NamedTuple):
    first_row: int
    sizes: dict[str, int]

    def __call__(self, **values: int) -> int:
        """The row for these values. Only an uncompiled kernel runs this, and checks them."""
        row = 0
        for part, size in self.sizes.items():
            if not 0 <= values[part] < size:
                raise ValueError(f"{part} is {values[part]}, outside the sizes {self.sizes}")
            row = row * size + values[part]
        return self.first_row + row


class Rows:
    """Hands out the network's rows in order."""

    def __init__(self) -> None:
        self.used = 0

    def fact(self, **sizes: int) -> Fact:
        fact = Fact(self.used, sizes)
        self.used += prod(sizes.values())
        return fact

    def repeat(self, since: Fact, copies: int) -> int:
        """Makes room for `copies` of the facts from `since` on. Returns the rows in one copy."""
        size = self.used - since.first_row
        self.used = since.first_row + copies * size
        return size


_rows = Rows()
_fact = _rows.fact

FLAG = 2
SEATS = 4
OTHERS = 2**3
RANKS = 8
# Four ranks, each of which is unseen, held or seen.
PATTERNS = 3**4
# From 15 to 29.
LOWEST_BID = 15
BIDS = 15
# 0 for no bid, and then the bids from the house's minimum. The last level has all higher bids.
BID_LEVELS = 7

# Counts above these look the same to the network.
MOST_HELD = 5
MOST_MASTERS = 2
MOST_POT = 9
MOST_TO_MAKE = 23

# In the card play and the offer of a single hand: each suit, in one of six roles.

HIGH_CARDS = _fact(pattern=PATTERNS)
LOW_CARDS = _fact(pattern=PATTERNS)
UNSEEN = _fact(cards=RANKS + 1, voids=OTHERS)
# `leader` is 0 if the suit has not been led, and otherwise 1 more than the seat that led it first.
SUIT_HISTORY = _fact(leader=1 + SEATS, discarded=OTHERS)
# Masters are held cards that no unseen card of the suit beats.
# `bidder` is 2 if the bidder lacks or discarded the suit, 1 if they led it first, and otherwise 0.
HOLDING = _fact(held=MOST_HELD + 1, masters=MOST_MASTERS + 1, bidder=3)
# See Position for `fed` and `ducked`.
FOLLOWING = _fact(fed=OTHERS, ducked=OTHERS)
PLAY_SUIT_ROWS = _rows.repeat(since=HIGH_CARDS, copies=6)

# The current trick

PARTNERS_CARD = _fact(rank=RANKS, off_suit=FLAG, led_rank=RANKS)
SECOND_TO_PLAY = _fact(led_rank=RANKS)
LEADING = _fact()
TRICK = _fact(played=SEATS, winner=SEATS, pot=MOST_POT + 1)
WINNING_CARD = _fact(rank=RANKS, is_ruff=FLAG, higher_unseen=FLAG, can_beat=FLAG)
NO_WINNING_CARD = _fact()
PROGRESS = _fact(tricks=8, played=SEATS, trump_led=FLAG)

# The contract. The values of CALL's `stage` are:
UNKNOWN_CALL = 0
OWN_CALL = 1
REVEALED_CALL = 2
# `no_suit` means no trumps in a call that the seat knows, and a seventh card in an unknown call.
CALL = _fact(bidder=SEATS, stage=3, no_suit=FLAG, reverse=FLAG)
SEVENTH_CARD = _fact(rank=RANKS)
NO_SEVENTH_CARD = _fact()
OTHERS_BID = _fact(other=SEATS - 1, level=BID_LEVELS)
TO_MAKE = _fact(points=MOST_TO_MAKE + 1, defending=FLAG)
TO_DEFEAT = _fact(points=BIDS + 1, defending=FLAG)
URGENCY = _fact(pot_makes=FLAG, pot_defeats=FLAG, asked=FLAG, declined=OTHERS)

# House rules that bear on the card play

REVEAL_RULES = _fact(asker=3, forced=FLAG, early_trumps=FLAG, annul_unrevealed=FLAG)
REVEALED = _fact()
# One of these four is used. `relief` is what a Pair would take off the bidders' target, 0 to 4.
RELIEFS = 5
NO_PAIRS = _fact(relief=RELIEFS)
PAIR_AFTER_WIN = _fact(they_won=FLAG, we_won=FLAG, relief=RELIEFS)
PAIR_AFTER_REVEAL = _fact(relief=RELIEFS)
PAIR_SAID = _fact(seat=SEATS, relief=RELIEFS)
SCORING = _fact(last_trick_point=FLAG, under_half=FLAG, all_tricks_bonus=FLAG, doubled=FLAG)

CONTRACT_START = _rows.used

# In the auction, the call and the doubling: each suit of the first four cards, in one of five
# roles, since no suit has been led. `high` and `low` are masks of four ranks.

FIRST_HIGH_CARDS = _fact(high=2**4, low_count=5)
FIRST_LOW_CARDS = _fact(low=2**4)
CONTRACT_SUIT_ROWS = _rows.repeat(since=FIRST_HIGH_CARDS, copies=5)

# The lowest bid on offer, or after the auction the winning bid.
BID = _fact(bid=BIDS)
# One of these two is used. `step` is 0 for the call, then 1 to 3 for double, redouble and set.
AUCTION = _fact(bid=BIDS, bidder=SEATS, may_hold=FLAG)
AFTER_AUCTION = _fact(step=4, bidder=SEATS, partner_passed=FLAG)
SEAT_BID = _fact(seat=SEATS, level=BID_LEVELS, passed=FLAG)
# One of these two is used.
UNSEEN_CALL = _fact(is_seventh=FLAG)
CHOSEN_CALL = _fact(reverse=FLAG, no_trump=FLAG)

# House rules that bear on the contract. `turn` is counted from the opener.

AUCTION_RULES = _fact(turn=SEATS, auction=3, all_pass=3)
BID_RULES = _fact(min_bid=3, pair=3, pair_needs_high_bid=FLAG, top_is_29=FLAG)
STAKE_RULES = _fact(raises=4, under_half=FLAG, forced_reveal=FLAG, bidder_leads=FLAG)
CALL_RULES = _fact(reverse=3, seventh_card=FLAG, no_trump=FLAG)

CONTRACT_END = _rows.used

# Counting, in the card play. `short` is the points that the seat's side would still need after
# taking the cards named, and `theirs` the same for the other side. None is counted below zero.

MOST_SHORT = 9
MOST_NEAR = 6
MOST_LOSERS = 4
MOST_SURE = 3
MOST_UNSEEN = 11
# The trumps in hand that no opponent can beat.
SURE_TRUMPS = _fact(short=MOST_SHORT + 1, tricks=MOST_SURE + 1)
# The pot and the masters in hand. The other cards in hand are losers.
MASTERS = _fact(short=MOST_SHORT + 1, losers=MOST_LOSERS + 1, may_be_ruffed=FLAG)
# The pot, and the points that the losers may add to it.
AT_RISK = _fact(theirs=MOST_SHORT + 1, losers_points=MOST_NEAR + 1)
# The pot alone.
AFTER_POT = _fact(short=MOST_NEAR + 1, theirs=MOST_NEAR + 1, partner_is_winning=FLAG)
# The pot and the whole hand, beside the points in the other hands.
STILL_OUT = _fact(short=MOST_NEAR + 1, unseen_points=MOST_UNSEEN + 1)

FEATURES = _rows.used
