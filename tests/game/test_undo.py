import pytest

from tests.playing import dealt
from twentynine.game import Seat
from twentynine.game.undo import last_choice

HANDS = {"N": "JS 9S AS TS KS QS 8S JH", "E": "7S 9H AH TH KH QH 8H 7H"}
# East's pass is a choice, and the seven is East's only spade.
EAST_FOLLOWS = "16 pass pass pass trump:S JS 7S"


def test_a_seat_that_has_not_moved_has_nothing_to_take_back():
    assert last_choice(dealt("16", **HANDS), Seat.E) is None


def test_the_latest_of_a_seats_choices_is_taken_back():
    assert last_choice(dealt(EAST_FOLLOWS, **HANDS), Seat.N) == 5


def test_a_forced_move_is_taken_back_with_the_choice_before_it():
    assert last_choice(dealt(EAST_FOLLOWS, **HANDS), Seat.E) == 1


@pytest.mark.parametrize(("since", "kept"), [(1, 1), (2, None), (99, None)])
def test_moves_before_since_stand(since, kept):
    assert last_choice(dealt(EAST_FOLLOWS, **HANDS), Seat.E, since) == kept
