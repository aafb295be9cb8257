import pickle

import pytest

from tests.playing import dealt, random_match
from twentynine import Deal, Match, Rules
from twentynine.game import DealError
from twentynine.game.match import winner_at

SPADES = "JS 9S AS TS KS QS 8S 7S"
HEARTS = "JH 9H AH TH KH QH 8H 7H"


def finished(actions, **setup):
    deal = dealt(actions, **setup)
    while deal.turn:
        deal = deal.apply(deal.legal_actions()[0])
    return deal


def test_the_first_dealer_is_drawn_at_random():
    assert {Match().deal_next(seed=seed).deal.dealer for seed in range(40)} == set("NESW")


@pytest.mark.parametrize(("direction", "dealer"), [("clockwise", "N"), ("anticlockwise", "S")])
def test_the_deal_passes_on_after_a_scored_deal(direction, dealer):
    deal = finished("28 trump:S", N=SPADES, direction=direction)
    assert Match(deal.rules, [deal]).deal_next().deal.dealer == dealer


def test_the_same_dealer_deals_again_after_an_annulled_deal():
    deal = dealt("pass pass pass", all_pass="redeal")
    assert Match(deal.rules, [deal]).deal_next().deal.dealer == "W"


@pytest.mark.parametrize(("trump", "score", "winner"), [("S", (2, 0), "NS"), ("H", (-2, 0), "EW")])
def test_a_match_ends_at_or_beyond_its_points_either_way(trump, score, winner):
    deal = finished(f"28 trump:{trump} double", N=SPADES, E=HEARTS, max_stake=2, match_points=1)
    match = Match(deal.rules, [deal])
    assert (match.score, match.winner) == (score, winner)
    with pytest.raises(DealError, match="already won"):
        match.deal_next()


@pytest.mark.parametrize(("reveal", "annulled"), [("reveal", None), ("", "never-revealed")])
def test_stake_pair_and_trump_do_not_carry_into_the_next_deal(reveal, annulled):
    options = {"max_stake": 2, "reveal": "optional"}
    deal = dealt(f"28 trump:S double JS {reveal}", N=SPADES, **options)
    while deal.turn:
        deal = deal.apply("pair" if "pair" in deal.legal_actions() else deal.legal_actions()[-1])
    assert deal.result.annulled == annulled
    assert deal.view(None).pair == (None if annulled else "N")
    view = Match(deal.rules, [deal]).deal_next(seed=1).view("N")
    assert (view.stake, view.pair, view.trump, view.call, view.reveal) == (1, *[None] * 4)


@pytest.mark.parametrize(
    ("score", "scored", "winner"),
    [
        ((3, 0), 7, None),
        ((1, 0), 8, "NS"),
        ((-2, -1), 8, "EW"),
        ((1, 1), 8, None),
        ((0, 1), 9, "EW"),
        ((6, 0), 3, "NS"),
        ((6, 7), 0, "EW"),
    ],
)
def test_a_match_of_so_many_deals_goes_to_the_higher_score_or_ends_sooner(score, scored, winner):
    assert winner_at(score, Rules(match_deals=8), scored) == winner


def test_only_scored_deals_count_towards_the_length_of_a_match():
    options = {"all_pass": "redeal", "match_deals": 1}
    annulled = dealt("pass pass pass", **options)
    match = Match(annulled.rules, [annulled])
    assert (match.deals_scored, match.winner) == (0, None)
    match = match.with_deal(finished("28 trump:S", N=SPADES, **options))
    assert (match.view("N").deals_scored, match.winner, match.next_dealer) == (1, "NS", None)
    assert match.rewound(-1).view("N").deals_scored == match.deal.view("N").deals_scored == 0


def test_level_scores_after_the_last_deal_bring_exactly_one_more():
    matches = [random_match(Rules(match_deals=2), seed=seed) for seed in range(20)]
    assert {match.deals_scored for match in matches} == {2, 3}
    for match in matches:
        before = Match(match.rules, match.deals[:-1]).score
        assert match.deals_scored == 2 or before[0] == before[1]


def test_a_deal_that_cannot_come_next_is_refused():
    first = finished("28 trump:S", N=SPADES)
    with pytest.raises(DealError, match="North's turn to deal, not West's"):
        Match(Rules(), [first, first])
    with pytest.raises(DealError, match="not finished"):
        Match().deal_next().deal_next()
    with pytest.raises(DealError, match="other rules"):
        Match().with_deal(Deal.shuffled(rules=Rules(min_bid=16)))


def test_a_match_is_a_value():
    match = random_match(Rules(), seed=3)
    assert match == Match(match.rules, match.deals) == pickle.loads(pickle.dumps(match))
    assert match.view("N").score == match.score
    assert match.rewound(0).deals[:-1] == match.deals[:-1]
    assert match.rewound(0).deal.history == ()
