"""A single hand with open cards, which needs no search."""

import cython

if not cython.compiled:
    from twentynine.kernel import codes as codes
    from twentynine.kernel.cpu import bit, count, highest, suit_cards
    from twentynine.kernel.position import Position


def soloist_wins(position: Position) -> bool:
    if position.phase == codes.OVER:
        return position.gain > 0
    soloist = position.soloist
    if position.played and position.winner != soloist:
        return False
    for step in range(1, 4, 2):
        hand = position.hands[(soloist + step) & 3]
        following = hand & suit_cards(position.best >> 3) if position.played else 0
        if following and count(hand) > count(position.hands[soloist]):
            if highest(following) > position.best:
                return False
            hand ^= following & -following
        if has_stopper(hand, position.hands[soloist]):
            return False
    return True


def has_stopper(hand: int, soloists_hand: int) -> bool:
    """Whether a defender's top card in some suit must win a trick.

    It does if the soloist has a lower card of that suit to lead, and the defender has a spare card
    to play under each higher one. The defender can always keep those cards: they are no more than
    the soloist's cards in the suit, so while other suits are led there is something else to throw.
    """
    for suit in range(4):
        held, to_lead = hand & suit_cards(suit), soloists_hand & suit_cards(suit)
        if held and count(to_lead & -bit(highest(held))) < min(count(held), count(to_lead)):
            return True
    return False
