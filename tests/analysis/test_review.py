import json
import math
from types import SimpleNamespace

import pytest

from tests.endings import decisive_endings
from tests.playing import dealt
from twentynine import Deal, Rules, bots
from twentynine.analysis.coach import CoachError
from twentynine.analysis.grading import _measuring
from twentynine.analysis.report import report_on
from twentynine.analysis.review import review_step, review_steps
from twentynine.bots.search import Gap, finish
from twentynine.game import Card
from twentynine.words.language import ENGLISH


def finished(deal, level="basic"):
    bot = bots.create(level, seed=1)
    while deal.turn:
        deal = deal.apply(bot.choose(deal.view(deal.turn)))
    return deal


def step_for(deal, action):
    return review_step(finished(deal.apply(action)), len(deal.actions))


@pytest.mark.slow
def test_a_card_that_loses_whatever_is_unseen_is_flagged_and_the_winner_named():
    for deal, winning, losing in decisive_endings(20):
        step = step_for(deal, min(losing))
        assert step["grade"]["loss"] >= 2
        assert step["grade"]["best"] in winning
        assert winning <= set(step["winners"])
        assert not losing & set(step["winners"])


def test_a_card_that_wins_whatever_is_unseen_is_never_blamed():
    for deal, winning, _ in decisive_endings(20):
        for card in winning:
            grade = step_for(deal, card)["grade"]
            assert (grade["loss"], grade["best"]) == (0, card)


def test_a_grade_depends_only_on_what_the_player_could_see():
    north = "JS 9S AS JH 8S 9H 7D 7C"
    one, other = dealt(N=north, E="JD 9D JC 9C"), dealt(N=north, S="JD 9D JC 9C")
    assert step_for(one, "22")["grade"] == step_for(other, "22")["grade"]
    assert step_for(one, "22")["chance"] != step_for(other, "22")["chance"]


def test_a_wild_jump_is_graded_as_the_bid_it_was():
    grade = step_for(dealt(N="JS 9S 7H 8D"), "27")["grade"]
    assert grade["loss"] > 0.5
    assert grade["chance"] < 0.1


@pytest.mark.parametrize("hand", ["TC 7D 7C 9C", "TC QD JC AC"])
def test_the_lowest_bid_is_no_error_where_a_jump_gains_a_little(hand):
    assert step_for(dealt("15", E=hand), "16")["grade"]["loss"] == 0


def test_equal_cards_are_never_a_mistake_for_each_other():
    deal = dealt("16 pass pass pass trump:D JH", N="JH", E="8H 7H JS 9S AS TS KS QS")
    assert [step_for(deal, card)["grade"]["loss"] for card in ("7H", "8H")] == [0, 0]


def test_a_deal_still_being_played_is_not_reviewed():
    with pytest.raises(CoachError, match="once it is over"):
        review_step(dealt("16"), 0)


@pytest.mark.slow
def test_a_report_leads_with_the_costliest_moments_and_ends_at_the_result():
    deal = finished(Deal.shuffled(rules=Rules.preset("bangladesh"), seed=4).apply("22"))
    report = json.loads(json.dumps(report_on(deal, review_steps(deal), ENGLISH)))
    moves, positions = report["moves"], report["positions"]
    assert len(positions) == len(moves) + 1 == len(deal.actions) + 1
    assert positions[-1]["chance"] == (sum(deal.result.game_points) > 0)
    assert 1 <= len(report["moments"]) <= 3
    worst = max(move["grade"]["loss"] for move in moves if move["grade"])
    assert moves[report["moments"][0]["move"]]["grade"]["loss"] == worst > 0
    for n, move in enumerate(moves):
        assert (move["grade"] is None) == (len(deal.rewound(n).legal_actions()) == 1)


@pytest.mark.parametrize(
    "deal",
    [
        dealt(N="KS QS 8S 7S", redeals=["pointless-opener"]),
        dealt("pass pass pass", all_pass="redeal"),
        dealt("28 trump:S single 9S JS 7S", N="9S", E="JS", W="7S", single_hand=3),
    ],
)
def test_a_deal_that_ended_early_has_a_report_too(deal):
    report = report_on(deal, review_steps(deal), ENGLISH)
    assert report["outcome"]
    assert len(report["moves"]) == len(deal.actions)


@pytest.mark.parametrize(
    ("values", "best"),
    [
        ({"7H": 0.0, "AH": 0.0, "9H": 0.08}, "7H"),
        ({"7H": 0.0, "AH": 0.0, "9H": 0.3}, "9H"),
        ({"7H": 0.3, "AH": 0.0, "9H": 0.35}, "7H"),
    ],
)
def test_feeding_the_opponents_is_called_better_only_for_a_clear_gain(values, best):
    view = dealt("16 pass pass pass trump:S 8H KH JH", N="8H", E="KH", S="JH", W="9H AH 7H").view(
        "W"
    )
    played = Card("AH" if values["7H"] else "7H")
    rivals = [Card(card) for card in values if card != played]
    evaluation = SimpleNamespace(
        instinct=dict.fromkeys(map(Card, values), 1 / 3),
        work=math.inf,
        is_always_annulled=lambda action: False,
        option_for=lambda action: action,
        playing_round=lambda actions: (),
        gap=lambda action, other: Gap(values[action] - values[other], 0.001),
        chance=lambda action: 0.5 + values[action] / 2,
    )
    assert finish(_measuring(view, played, rivals, evaluation))["best"] == best
