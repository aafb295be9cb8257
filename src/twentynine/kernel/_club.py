"""A club player's rules of thumb. Self-play alone would never meet such a player."""

import cython

if not cython.compiled:
    from twentynine.kernel import _codes as codes
    from twentynine.kernel._cpu import bit, count, in_every_suit, suit_cards
    from twentynine.kernel._position import Position


def club_logit(position: Position, points: int) -> int:
    """The log of the odds, in LOGIT_UNITs, that the seat to act would bid as high as `points`."""
    hand, longest = position.first_four[position.turn], 0
    for suit in range(4):
        longest = max(longest, count(hand & suit_cards(suit)))
    # In tenths of a point. A lone jack is worth about 15, and a jack and nine of one suit 18.
    worth = 107 + 8 * _points_in(hand) + 18 * longest
    if position.bidder == position.turn ^ 2:
        worth -= 40
    # People differ by about a point either way.
    return (worth - 10 * points) * (codes.LOGIT_UNIT >> 3)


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
    eighths = -2 * strength
    if position.winner == position.turn ^ 2:
        eighths += 6 * _points_in(bit(card))
    elif position.beats(card, position.best):
        eighths += 16
    return eighths * (codes.LOGIT_UNIT >> 3)


def _points_in(cards: int) -> int:
    points = count(cards & in_every_suit(codes.POINT_CARDS))
    return points + count(cards & in_every_suit(0xC0)) + count(cards & in_every_suit(codes.JACK))
