"""The rules of thumb of a club player: a simulated amateur.

Training and search include such players, because people do not play as the network does.
"""

import cython

if not cython.compiled:
    from twentynine.kernel import codes as codes
    from twentynine.kernel.cpu import bit, count, suit_cards
    from twentynine.kernel.masks import points_in
    from twentynine.kernel.position import Position


def club_logit(position: Position, points: int) -> int:
    """The log of the odds, in LOGIT_UNITs, that the seat to act would bid as high as `points`."""
    hand, longest = position.first_four[position.turn], 0
    for suit in range(4):
        longest = max(longest, count(hand & suit_cards(suit)))
    worth = codes.EMPTY_HAND_TENTHS + codes.TENTHS_PER_POINT * points_in(hand)
    worth += codes.TENTHS_PER_TRUMP * longest
    if position.bidder == position.turn ^ 2:
        worth -= codes.TENTHS_OFF_OVER_PARTNER
    return (worth - 10 * points) * codes.LOGIT_PER_TENTH


def habit_logit(position: Position, card: int) -> int:
    """How natural a card looks, in LOGIT_UNITs.

    Players lead a top card, win a trick, give points to a partner, and otherwise play low.
    """
    strength, above = card & 7, -2 * bit(card)
    if position.revealed and position.reverse:
        strength, above = 7 - strength, bit(card) - 1
    if not position.played:
        higher = above & suit_cards(card >> 3) & ~position.gone & ~position.hands[position.turn]
        return 0 if higher else codes.LOGIT_UNIT
    logit = codes.HABIT_PER_STRENGTH * strength
    if position.winner == position.turn ^ 2:
        logit += codes.HABIT_PER_POINT_GIVEN * points_in(bit(card))
    elif position.beats(card, position.best):
        logit += codes.HABIT_OF_WINNING
    return logit
