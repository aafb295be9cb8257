"""Facts about a hand that both the rules and the players need."""

import cython

if not cython.compiled:
    from twentynine.kernel import codes as codes
    from twentynine.kernel.cpu import bit, count, highest, in_every_suit


def exposed_cards(hand: int) -> int:
    """How many leads of a single hand could be beaten. With none, the hand cannot lose."""
    exposed = 0
    for suit in range(4):
        held = hand >> 8 * suit & codes.WHOLE_SUIT
        outside = held ^ codes.WHOLE_SUIT
        if held and outside:
            masters = count(held & ~(bit(highest(outside)) - 1))
            exposed += max(0, min(count(held), count(outside)) - masters)
    return exposed


def points_in(cards: int) -> int:
    points = count(cards & in_every_suit(codes.POINT_CARDS))
    points += count(cards & in_every_suit(codes.NINE_AND_JACK))
    return points + count(cards & in_every_suit(codes.JACK))
