"""What a seat can prove about where the cards are, in the kernel's numbers."""

from typing import NamedTuple

from twentynine.game import View
from twentynine.game.deductions import Deductions
from twentynine.kernel import codes as codes
from twentynine.kernel.bridge import CODE, house_of, mask_of, seating
from twentynine.kernel.house import House


class Knowledge(NamedTuple):
    """Lists by seat are in the kernel's order."""

    house: House
    seat: int
    actions: list[int]
    placed: list[int]
    """For each of the 32 places in the deal, its card, or NO_CARD."""
    shown: list[int]
    """For each seat, the cards known to be dealt to it, in places unknown."""
    lacking: list[int]
    """For each seat, the unseen cards that it cannot hold."""
    face_down: int
    """The place of an unseen seventh card, or NO_CARD. The bidder's voids do not apply to it."""


def knowledge_in(view: View) -> Knowledge:
    if view.seat is None or view.result:
        raise ValueError("only a seat in an unfinished deal has worlds to imagine")
    seats = seating(view.rules, view.dealer)
    me, placed, face_down = seats.index(view.seat), [codes.NO_CARD] * 32, codes.NO_CARD
    for slot, card in enumerate(view.dealt[view.seat]):
        placed[8 * me + slot] = CODE[card]
    if view.bidder and view.call and view.call.seventh and not view.soloist:
        place = 8 * seats.index(view.bidder) + codes.SEVENTH_SLOT
        if view.seventh_card:
            placed[place] = CODE[view.seventh_card]
        else:
            face_down = place
    in_place = sum(1 << card for card in placed if card != codes.NO_CARD)
    deductions = Deductions(view)
    return Knowledge(
        house_of(view.rules),
        me,
        [CODE[action] for _, action in view.history],
        placed,
        [mask_of(deductions.shown_by(seat)) & ~in_place for seat in seats],
        [mask_of(deductions.lacked_by(seat)) for seat in seats],
        face_down,
    )
