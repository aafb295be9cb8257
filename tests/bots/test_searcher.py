from dataclasses import replace

import pytest
from hypothesis import given, settings

from tests.endings import decisive_endings
from tests.playing import any_rules, dealt, random_positions, seeds
from twentynine import Deal, Rules, bots
from twentynine.bots.search import EFFORTS, Searcher
from twentynine.bots.search.lines import likeliest_action
from twentynine.bots.search.match_chance import MADE


@pytest.mark.slow
@settings(max_examples=12)
@given(any_rules, seeds)
def test_search_gives_a_legal_action_in_any_position_under_any_rules(rules, seed):
    for deal in random_positions(rules, seed)[seed % 2 : -1 : 2]:
        assert bots.create("strong", seed=seed).choose(deal.view(deal.turn)) in deal.legal_actions()


@pytest.mark.parametrize("level", ["strong", "expert"])
def test_a_card_that_wins_whatever_the_unseen_cards_are_is_always_played(level):
    for deal, winning, _ in decisive_endings(20):
        assert bots.create(level, seed=1).choose(deal.view(deal.turn)) in winning


def test_once_the_result_is_settled_it_plays_the_natural_card():
    basic, expert, compared = bots.create("basic"), bots.create("expert", seed=1), 0
    for seed in range(8):
        deal = Deal.shuffled(rules=Rules(pair="off"), seed=seed)
        while deal.turn:
            view = deal.view(deal.turn)
            if view.reveal and view.bidder.side.of(view.card_points) >= view.target:
                assert expert.choose(view) == basic.choose(view)
                compared += len(view.legal_actions) > 1
            deal = deal.apply(basic.choose(view))
    assert compared > 5


def test_it_bids_a_strong_hand_calls_its_suit_and_passes_a_worthless_one():
    expert = bots.create("expert", seed=1)
    assert expert.choose(dealt(N="JH 9H AH JS").view("N")) in ("15", "16", "17")
    assert expert.choose(dealt("17 pass pass pass", N="JH 9H AH 7S").view("N")) == "trump:H"
    assert expert.choose(dealt("18", E="7S 8H QD KC").view("E")) == "pass"


def test_it_goes_single_on_a_near_certainty_and_not_on_a_gamble():
    def choice(hand):
        deal = dealt("pass 16 pass pass pass trump:C", N=hand, single_hand=6)
        return bots.create("expert", seed=1).choose(deal.view("N"))

    assert choice("JS 9S KS QS 8S JH 9H JD") == "single"
    assert choice("JS 7S JH 8H JD 9D JC 9C") == "pass"


def test_the_model_of_a_match_makes_contracts_as_often_as_the_network_does():
    made = []
    for seed in range(800):
        deal = Deal.shuffled(seed=seed)
        while deal.turn:
            deal = deal.apply(likeliest_action(deal))
        if not deal.result.annulled:
            made.append(sum(deal.result.game_points) > 0)
    assert sum(made) / len(made) == pytest.approx(MADE, abs=0.04)


@pytest.mark.parametrize("limit", [0, 0.005, 0.03, 0.1])
def test_search_stops_before_its_time_limit(limit):
    """On a clock that only play-outs advance: a millisecond for a block of eight options."""
    evaluations = []

    def clock():
        return sum(evaluation.play_outs for evaluation in evaluations) / 64_000

    class Watched(Searcher):
        def evaluation(self, view):
            evaluations.append(super().evaluation(view))
            return evaluations[-1]

    view = dealt("16 pass pass pass trump:S", N="JS 9S 7S JH 8H AD KC 7C").view("N")
    expert = Watched(EFFORTS["expert"], 1, clock)
    assert expert.choose(view, time_limit=limit) in view.legal_actions
    assert clock() <= limit
    assert clock() > 0 or limit < 0.01


@pytest.mark.parametrize("kept", [slice(0), slice(4, None)])
def test_a_view_that_no_deal_fits_is_refused(kept):
    view = dealt("16 pass pass pass trump:S").view("N")
    with pytest.raises(ValueError, match="no deal fits"):
        bots.create("expert").choose(replace(view, history=view.history[kept]))
