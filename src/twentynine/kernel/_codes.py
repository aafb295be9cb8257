"""The kernel's numbers. The build turns this file into C constants.

Seats are numbered in the order of play: the opener is 0 and the dealer 3, so `seat & 1` is the
side. A card is `8 * suit + strength`, and a set of cards or actions is a mask of those bits.
"""

NOBODY = -1
NO_SUIT = -1
NO_CARD = -1
DEALER = 3
SEVENTH_SLOT = 6
PACK_POINTS = 28
PAIR_VALUE = 4

# One suit's byte: 7 8 Q K T A 9 J from the lowest bit.
WHOLE_SUIT = 0xFF
KING_AND_QUEEN = 0x0C
POINT_CARDS = 0xF0
JACK = 0x80

# Actions 0 to 31 are the cards.
REVEAL = 32
PAIR = 33
PASS = 34
RAISE = 35  # double, redouble or set: only one of them is ever on offer
SINGLE = 36
CALL_SUIT = 37
CALL_SEVENTH = 41
CALL_NONE = 42
CALL_REVERSE = 43
CALL_REVERSE_SUIT = 44
BID_ZERO = 33  # a bid of n points is BID_ZERO + n, from 48 for 15 to 62 for 29
FIRST_BID = 48
ACTIONS = 64
SECRET_CALL = 63  # in a history, a call that the seat has not seen
NO_CALL = -1

# Phases
AUCTION = 0
CALLING = 1
DOUBLING = 2
SINGLE_OFFER = 3
PLAY = 4
OVER = 5

# Option values, numbered in the order that the options declare them.
ROUND = 0
ROUND_PASS_FINAL = 1
DUEL = 2
DEALER_MUST_BID = 0
ALL_PASS_REDEALS = 1
DEALER_MAY_PASS = 2
REVERSE_NO_TRUMP = 1
REVERSE_WITH_TRUMP = 2
ASKER_FREE = 0
MUST_TRUMP = 1
MUST_OVERTRUMP = 2
PAIR_OFF = 0
PAIR_AFTER_WIN = 1
PAIR_AFTER_REVEAL = 2
POINTLESS_OPENER = 1
POINTLESS_SECOND = 2
POINTLESS_HAND = 4
FOUR_JACKS = 8
NO_TRUMPS = 16
LONE_SEVENTH = 32

# The most that one deal can win or lose: a set contract, lost under half.
MOST_GAME_POINTS = 12

# The policy network's shape. The widths and the unit are repeated in _layers.h.
WIDE = 256
NARROW = 64
FEATURES = 3921
MOST_ACTIVE = 40
# Raise this whenever a feature or an output changes its meaning, so that old weights are refused.
FEATURES_VERSION = 3
# An action is scored by two outputs: one for the action itself, and one for its kind.
KINDS_START = 64
OUTPUTS = 160
# A jump of n points over the lowest bid has output JUMPS_START + n.
JUMPS_START = 40
# Every head has a dense layer and an output layer, each followed by its biases.
OUTPUTS_START = NARROW * WIDE + NARROW
HEAD_SIZE = OUTPUTS_START + OUTPUTS * NARROW + OUTPUTS
# Weights and activations are in 32nds.
UNIT = 32
LOGIT_UNIT = UNIT * UNIT

# Heads: one for each kind of decision.
CONTRACT_HEAD = 0
PLAY_HEAD = 1  # four of them: leading or following, before or after the reveal
REVERSED_HEAD = 5
SINGLE_PLAY_HEAD = 6
SINGLE_OFFER_HEAD = 7
HEADS = 8

# The network sees suits by their role, not their name: trump, led, then the rest by length.
TRUMP_ROLE = 0
LED_ROLE = 1
PLAIN_ROLE = 2
PLAY_SUIT_FEATURES = 392
CONTRACT_SUIT_FEATURES = 96
CONTRACT_FEATURES_START = 3091

# A club player's choices are this many times noisier than the network's.
CLUB_TEMPERATURE = 4
# In a play-out, a bid this high ends the auction.
UNCONTESTED_BID = 22
# The bots bid at most this much more than they must.
LONGEST_JUMP = 2
# The lowest `club_logit` of a jump. That is a point and a half more than the hand counts for.
BOLDEST_JUMP = -15 * (LOGIT_UNIT >> 3)

NOT_SETTLED = 99
