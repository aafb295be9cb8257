"""How `basic` judges its cards before the play."""

import pytest

from tests.bots.positions import SPADES_BY_NORTH, choice

STRONG = "JS 9S AS JH"
WEAK = "7S 8H QD KC"
NORTH_BOUGHT_IT = "16 pass pass pass"


def test_opens_at_the_minimum_with_a_jack_a_nine_and_length():
    assert choice(N="JS 9S 7S 8H") == "15"


def test_passes_without_jacks_nines_or_length():
    assert choice(N=WEAK) == "pass"


def test_aces_and_tens_are_no_reason_to_bid():
    assert choice(N="AS TH AD TC") == "pass"


def test_outbids_an_opponent_by_one():
    assert choice("16", E=STRONG) == "17"


def test_stops_at_what_the_hand_is_worth():
    assert choice("24", E=STRONG) == "pass"


def test_never_fights_partner():
    assert choice("15 pass", S=STRONG) == "pass"


def test_holds_in_a_duel_instead_of_raising():
    assert choice("16 17", N=STRONG, auction="duel") == "17"


def test_calls_its_long_suit_rather_than_a_lone_jack():
    assert choice(NORTH_BOUGHT_IT, N="JS 9H KH 7H") == "trump:H"


def test_calls_the_seventh_card_without_a_suit():
    assert choice(NORTH_BOUGHT_IT, N=WEAK, seventh_card=True) == "trump:seventh"


def test_calls_no_trump_with_jacks_all_round():
    assert choice(NORTH_BOUGHT_IT, N="JS JH JD 9C", no_trump=True) == "trump:none"


@pytest.mark.parametrize(
    ("reverse", "hand", "call"),
    [
        ("with-trump", "7S 8S QS 7H", "trump:reverse-S"),
        ("no-trump", "7S 7H 7D 8C", "trump:reverse"),
    ],
)
def test_reverses_the_ranks_with_sevens_and_eights(reverse, hand, call):
    assert choice(NORTH_BOUGHT_IT, N=hand, reverse=reverse) == call


@pytest.mark.parametrize(("hand", "word"), [("JH JD JC 9H", "double"), (WEAK, "pass")])
def test_doubles_a_high_bid_only_with_high_cards(hand, word):
    assert choice("20 pass pass pass trump:S", E=hand, max_stake=2) == word


@pytest.mark.parametrize(("hand", "word"), [(STRONG, "redouble"), (WEAK, "pass")])
def test_redoubles_only_with_points_in_hand(hand, word):
    assert choice(f"{SPADES_BY_NORTH} double", N=hand, max_stake=4) == word


@pytest.mark.parametrize(("hand", "word"), [("JH JD JC 9H", "set"), ("JH 7D 8C 9H", "pass")])
def test_sets_only_with_more_than_a_double(hand, word):
    assert choice("22 pass pass pass trump:S double redouble", E=hand, max_stake=6) == word


def test_goes_alone_when_its_suits_will_very_likely_run():
    assert choice(SPADES_BY_NORTH, N="JS 9S TS KS QS JH 9H JD", single_hand=3) == "single"


def test_does_not_go_alone_with_a_loser():
    assert choice(SPADES_BY_NORTH, N="JS 9S AS TS KS JH 9H 7D", single_hand=3) == "pass"
