"""The kernel's numbers. The build turns this file into C constants.

Seats are numbered in the order of play: the opener is 0 and the dealer 3, so `seat & 1` is the
side. A card is `8 * suit + strength`, and a set of cards or actions is a mask of those bits.
"""

NOBODY = -1
NO_SUIT = -1
NO_CARD = -1
DEALER = 3
SEVENTH_SLOT = 6  # the seventh card dealt to a seat, counted from 0
PACK_POINTS = 28
PAIR_VALUE = 4

# One suit's byte: 7 8 Q K T A 9 J from the lowest bit.
WHOLE_SUIT = 0xFF
KING_AND_QUEEN = 0x0C
POINT_CARDS = 0xF0
JACK = 0x80
NINE_AND_JACK = 0xC0
TEN = 0x10
QUEEN = 0x04
POINTLESS_CARDS = 0x0F
EIGHT_TO_KING = 0x0E

# Actions 0 to 31 are the cards.
REVEAL = 32
PAIR = 33
PASS = 34
RAISE = 35  # double, redouble or set: only one of them is ever on offer
SINGLE = 36
CALL_SUIT = 37  # plus the suit
CALL_SEVENTH = 41
CALL_NONE = 42
CALL_REVERSE = 43
CALL_REVERSE_SUIT = 44  # plus the suit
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
# The reasons for a redeal, as bits of a mask.
POINTLESS_OPENER = 1
POINTLESS_SECOND = 2
POINTLESS_HAND = 4
FOUR_JACKS = 8
NO_TRUMPS = 16
LONE_SEVENTH = 32

# The most that one deal can win or lose: a set contract that counts double, lost under half.
MOST_GAME_POINTS = 24

# The policy network's shape. The widths and the unit are repeated in layers.h.
WIDE = 256
NARROW = 64
# Room for the input rows that one position uses. inputs.py declares them.
MOST_ACTIVE = 44
# Raise this whenever a feature or an output changes its meaning, so that old weights are refused.
FEATURES_VERSION = 3
# An action's score is the sum of two outputs: one for the action itself, and one for its kind.
# A card's own output is 8 * role + rank. Cards and calls are scored by different heads, so their
# outputs can overlap. A call of a suit adds the suit's role to its start.
BID_OUTPUT = 0
REVERSE_SUITS_START = 16
SUIT_CALLS_START = 24
REVEAL_OUTPUT = 48
# A jump of n points over the lowest bid has the kind JUMPS_START + n.
JUMPS_START = 40
NO_KIND = 63
# A card's kind is its role (trump, led or plain), its points (0 to 3), and three flags.
KINDS_START = 64
KINDS_PER_POINT = 2**3
KINDS_PER_ROLE = 4 * KINDS_PER_POINT
OUTPUTS = KINDS_START + 3 * KINDS_PER_ROLE
# Every head has a dense layer and an output layer, each followed by its biases.
OUTPUTS_START = NARROW * WIDE + NARROW
HEAD_SIZE = OUTPUTS_START + OUTPUTS * NARROW + OUTPUTS
# Weights and activations are fixed-point numbers, in which UNIT stands for 1.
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

# The noise in a choice is drawn from a table of this many values. It must be a power of two.
NOISE_LEVELS = 1024

# A club player is a simulated amateur (see club.py), who values a hand in tenths of a point.
# With these values a lone jack is worth a bid of about 15, and a jack and nine of one suit 18.
EMPTY_HAND_TENTHS = 107
TENTHS_PER_POINT = 8
TENTHS_PER_TRUMP = 18
TENTHS_OFF_OVER_PARTNER = 40
# Each tenth changes the log of the odds of a bid by an eighth, so they vary by about a point.
LOGIT_PER_TENTH = LOGIT_UNIT // 8
# How natural a card looks when following: less for each step of strength, more for each point
# given to a partner, and more if it takes the trick.
HABIT_PER_STRENGTH = -LOGIT_UNIT // 4
HABIT_PER_POINT_GIVEN = 3 * LOGIT_UNIT // 4
HABIT_OF_WINNING = 2 * LOGIT_UNIT
# A club player's choices are this many times noisier than the network's.
CLUB_TEMPERATURE = 4
# In a play-out, a bid this high ends the auction.
UNCONTESTED_BID = 22
# The bots bid at most this much more than they must.
LONGEST_JUMP = 2
# The lowest `club_logit` at which a bot may jump: a bid 1.5 points above the hand's value.
BOLDEST_JUMP = -15 * LOGIT_PER_TENTH

# In place of a number of game points, while the play can still change them.
NOT_SETTLED = 99
