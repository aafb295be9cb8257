"""West deals, so North opens."""

import pytest

from tests.playing import dealt, legal, refusal


def contract(deal):
    view = deal.view(None)
    return view.phase, view.bidder, view.bid


def bids(low, high=28):
    return {"pass", *map(str, range(low, high + 1))}


def test_the_opener_is_next_after_the_dealer_in_the_direction_of_play():
    assert dealt().turn == "N"
    assert dealt(direction="anticlockwise").turn == "S"


def test_bids_run_from_the_minimum_to_the_top_bid():
    assert legal(dealt()) == bids(15)
    assert legal(dealt(min_bid=17, last_trick_point=True)) == bids(17, 29)
    assert refusal(dealt(), 14) == "bid-too-low"
    assert refusal(dealt(), 29) == "bid-too-high"
    assert refusal(dealt(), "JS") == "bid-or-pass"


def test_three_passes_put_the_dealer_on_the_minimum_without_speaking():
    assert contract(dealt("pass pass pass")) == ("trump", "W", 15)


def test_three_passes_can_annul_the_deal():
    assert dealt("pass pass pass", all_pass="redeal").result.annulled == "all-pass"


def test_a_dealer_who_may_pass_ends_the_auction_either_way():
    assert contract(dealt("pass pass pass 17", all_pass="dealer-may-pass")) == ("trump", "W", 17)
    assert dealt("pass pass pass pass", all_pass="dealer-may-pass").result.annulled == "all-pass"


def test_a_round_ends_on_three_passes_in_a_row():
    assert contract(dealt("15 pass pass")) == ("auction", "N", 15)
    assert contract(dealt("15 pass pass pass")) == ("trump", "N", 15)


def test_a_player_who_passed_may_bid_again_and_overbid_partner():
    assert contract(dealt("pass pass 16 pass 20 pass pass pass")) == ("trump", "N", 20)


@pytest.mark.parametrize("auction", ["round", "round-pass-final", "duel"])
def test_opening_with_the_top_bid_ends_the_auction(auction):
    assert contract(dealt("28", auction=auction)) == ("trump", "N", 28)


def test_a_final_pass_is_skipped_even_when_it_came_before_the_first_bid():
    assert dealt("pass 15 16 pass", auction="round-pass-final").turn == "E"
    assert contract(dealt("pass 15 16 pass pass", auction="round-pass-final")) == ("trump", "S", 16)


def test_the_junior_must_go_higher_and_the_senior_may_hold():
    assert legal(dealt("16", auction="duel")) == bids(17)
    assert legal(dealt("16 17", auction="duel")) == bids(17)
    assert contract(dealt("16 17 17", auction="duel")) == ("auction", "N", 17)
    assert legal(dealt("16 17 17", auction="duel")) == bids(18)


def test_the_survivor_of_a_duel_is_senior_against_the_next_seat():
    deal = dealt("16 17 pass 18", auction="duel")
    assert (deal.turn, legal(deal)) == ("E", bids(18))
    assert contract(dealt("16 17 pass 18 18 pass pass", auction="duel")) == ("trump", "E", 18)


def test_a_bid_of_28_can_be_held_in_a_duel():
    assert legal(dealt("16 28", auction="duel")) == {"pass", "28"}
    assert contract(dealt("16 28 28", auction="duel")) == ("trump", "N", 28)


def test_a_junior_who_becomes_senior_on_the_top_bid_ends_the_auction():
    assert contract(dealt("16 28 pass", auction="duel")) == ("trump", "E", 28)
