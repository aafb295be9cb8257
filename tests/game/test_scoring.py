import pytest

from tests.playing import dealt, refusal
from twentynine import Rules
from twentynine.game.outlook import stake_in
from twentynine.game.scoring import target_after_pair

ONE_SUIT_EACH = {
    seat: " ".join(rank + suit for rank in "J9ATKQ87")
    for seat, suit in zip("NESW", "SHDC", strict=True)
}


def played_out(actions, **options):
    """North leads spades; whoever has the trump suit takes every trick."""
    deal = dealt(actions, **ONE_SUIT_EACH, pair="off", **options)
    while deal.turn:
        deal = deal.apply(deal.legal_actions()[-1])
    return deal


@pytest.mark.parametrize(
    ("bid", "by_bidding_side", "options", "target"),
    [
        (22, True, {}, 18),
        (17, True, {}, 15),
        (17, True, {"min_bid": 16}, 16),
        (18, True, {"pair_from": 19}, 18),
        (19, True, {"pair_from": 19}, 15),
        (16, False, {"pair_from": 19}, 20),
        (26, False, {}, 28),
        (26, False, {"last_trick_point": True}, 29),
    ],
)
def test_a_pair_moves_the_target_four_points_within_limits(bid, by_bidding_side, options, target):
    assert target_after_pair(bid, by_bidding_side=by_bidding_side, rules=Rules(**options)) == target


def test_reaching_the_target_exactly_gains_the_stake():
    result = played_out("28 trump:S double", max_stake=2).result
    assert (result.card_points, result.target, result.game_points) == ((28, 0), 28, (2, 0))


def test_falling_short_loses_the_stake_and_the_defenders_score_never_moves():
    assert played_out("28 trump:H").result.game_points == (-1, 0)


def test_the_last_trick_scores_a_point_only_by_option():
    assert played_out("28 trump:H").result.card_points == (0, 28)
    assert played_out("29 trump:H", last_trick_point=True).result.card_points == (0, 29)


def test_all_tricks_add_one_point_whatever_the_stake():
    deal = played_out("28 trump:S double", max_stake=2, all_tricks_bonus=True)
    assert deal.result.game_points == (3, 0)


def test_under_half_loses_twice_the_stake():
    deal = played_out("28 trump:H double", max_stake=2, under_half=True)
    assert deal.result.game_points == (-4, 0)


@pytest.mark.parametrize(
    ("actions", "options", "points"),
    [
        ("28 trump:S", {}, (2, 0)),
        ("28 trump:H", {}, (-2, 0)),
        ("21 pass pass pass trump:S", {}, (2, 0)),
        ("20 pass pass pass trump:S", {}, (1, 0)),
        ("28 trump:S double", {"max_stake": 2, "all_tricks_bonus": True}, (5, 0)),
        ("28 trump:H double", {"max_stake": 2, "under_half": True}, (-8, 0)),
        ("28 trump:H single", {"single_hand": 2, "single_must_risk": False}, (2, 0)),
    ],
)
def test_a_high_bid_doubles_the_stake_but_not_the_bonus_or_a_single_hand(actions, options, points):
    assert played_out(actions, double_from=21, **options).result.game_points == points


def test_a_high_bid_doubles_what_is_at_stake_but_not_the_stake_shown():
    view = dealt("21 pass pass pass trump:S double", max_stake=2, double_from=21).view(None)
    assert (view.stake, stake_in(view)) == (2, 4)


def test_the_defenders_can_gain_what_the_bidders_would_lose():
    options = {"lost_bid": "defenders-gain", "under_half": True}
    assert played_out("28 trump:H", **options).result.game_points == (0, 2)
    assert played_out("28 trump:S", **options).result.game_points == (1, 0)


def test_the_defenders_can_gain_what_a_soloist_would_lose():
    options = {"lost_bid": "defenders-gain", "single_hand": 2}
    deal = dealt("28 trump:S single 9S JS 7S", N="9S", E="JS", W="7S", **options)
    assert deal.result.game_points == (0, 2)


def test_a_trump_never_revealed_annuls_the_deal_or_not_by_option():
    annulled = played_out("28 trump:H", reveal="optional").result
    assert annulled.to_dict() == {
        "annulled": "never-revealed",
        "card_points": [0, 0],
        "target": None,
        "game_points": [0, 0],
    }
    scored = played_out("28 trump:H", reveal="optional", never_revealed="score").result
    assert scored.game_points == (1, 0)


def test_nothing_can_be_done_once_the_deal_is_over():
    assert refusal(played_out("28 trump:S"), "pass") == "deal-over"
