import json
import pickle
import random
from dataclasses import asdict, replace

import pytest

import twentynine
from tests.playing import dealt, random_positions, random_rules
from tests.running import run
from twentynine import Match, coach, records
from twentynine.game import Card
from twentynine.words.labels import percent

HANDS = {
    "N": "JS 9S AS JH 8S 9H 7D 7C",
    "E": "KS 7H JD 8C 8H 9D TD QC",
    "S": "TS AH KD JC 7S TH 9C KC",
    "W": "QS KH AD AC QH QD 8D TC",
}
LEAD = dealt("16 pass pass pass trump:S", **HANDS)
LOST_SINGLE = dealt("pass pass pass trump:H single 7D JD 8D", single_hand=3, **HANDS)


def test_a_hint_is_that_of_the_command(tmp_path):
    records.write(LEAD, tmp_path / "lead.29")
    told = json.loads(run("hint", tmp_path / "lead.29", "--json", "--lang", "bn").stdout)
    hint = twentynine.coach.hint(LEAD.view("N"), lang="bn")
    assert isinstance(hint.action, Card)
    assert (hint.action, hint.reason) == (told["action"], f"{told['reason']} {told['numbers']}")
    assert list(hint.themes) == told["themes"]
    options = [(option.action, option.chance) for option in hint.options]
    assert options == [(option["action"], option["chance"]) for option in told["options"]]


def test_a_hint_follows_its_seed():
    first, again, other = (coach.hint(LEAD.view("N"), seed=seed) for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.slow
def test_a_review_has_the_decisions_of_the_command(tmp_path):
    match = Match(LOST_SINGLE.rules, [LOST_SINGLE]).deal_next(seed=1)
    records.write(match, tmp_path / "match.29")
    told = json.loads(run("review", tmp_path / "match.29", "--json").stdout)
    review = coach.review(match)
    assert json.loads(json.dumps(asdict(review)))["decisions"] == told["decisions"]
    assert any(decision.action == "single" and decision.loss for decision in review.decisions)


def test_a_decision_leads_to_its_position_and_weighs_every_legal_action():
    decisions = coach.review(LOST_SINGLE).decisions
    for decision in decisions:
        position = LOST_SINGLE.rewound(decision.index)
        assert LOST_SINGLE.history[decision.index] == (position.turn, decision.action)
        assert sorted(option.action for option in decision.options) == sorted(
            position.legal_actions()
        )
        assert decision.options[0].action == decision.best
        assert (decision.grade == "sound") == (decision.loss == 0)
    [single] = [decision for decision in decisions if decision.action == "single"]
    better, worse = (percent(option.chance) for option in single.options)
    assert single.grade == "blunder"
    assert f"{better}% of the time against {worse}%" in single.reason


def test_options_are_searched_for_only_when_read_and_survive_a_copy():
    decision = coach.review(dealt("pass pass pass", all_pass="redeal", **HANDS)).decisions[0]
    copied = pickle.loads(pickle.dumps(decision))
    assert (copied, hash(copied)) == (decision, hash(decision))
    assert b"Option" not in pickle.dumps(decision)
    assert copied.options == decision.options == replace(decision, deal=2).options
    assert b"Option" in pickle.dumps(decision)


def test_a_lone_deal_is_the_first():
    [decision] = coach.review(dealt("pass pass pass", all_pass="redeal", **HANDS)).decisions[:1]
    assert (decision.deal, decision.seat, decision.action) == (1, "N", "pass")


def test_under_any_rules_a_possible_deal_gives_the_same_view():
    for seed in range(30):
        chance = random.Random(seed)
        for deal in random_positions(random_rules(chance), seed)[::-1][seed % 4 :: 4]:
            view = deal.view(chance.choice("NESW"))
            found = coach.possible_deals(view, 2, seed=seed)
            assert [other.view(view.seat) for other in found] == [view, view]


def test_possible_deals_follow_the_seed_and_differ_from_each_other():
    first, again, other = (coach.possible_deals(LEAD.view("E"), 5, seed=n) for n in (1, 1, 2))
    assert first == again
    assert len({*first, *other, *coach.possible_deals(LEAD.view("E"), 5)}) == 15
    assert coach.possible_deals(LEAD.view("E"), 0) == []


def test_a_seat_that_bid_is_dealt_more_jacks_than_one_that_passed():
    deals = coach.possible_deals(dealt("17 pass", **HANDS).view("S"), 200, seed=1)
    jacks = {s: sum(c.rank == "J" for deal in deals for c in deal.dealt[s][:4]) for s in "NE"}
    assert jacks["N"] > 1.5 * jacks["E"]


@pytest.mark.parametrize(
    ("slip", "told"),
    [
        (lambda: coach.hint(LEAD), "deal.view(deal.turn)"),
        (lambda: coach.hint(LEAD.view("E")), "North's turn"),
        (lambda: coach.hint(LEAD.view("N"), lang="fr"), "Choose one of: en"),
        (lambda: coach.review(LEAD), "only once it is over"),
        (lambda: coach.review("friday.29"), "a Deal or a Match"),
        (lambda: coach.possible_deals(LEAD, 5), "deal.view(deal.turn)"),
        (lambda: coach.possible_deals(LEAD.view(None), 5), "not a spectator's"),
        (lambda: coach.possible_deals(LEAD.view("N"), 10**9), "from 0 to 100,000"),
    ],
)
def test_a_slip_is_told_what_was_wanted(slip, told):
    with pytest.raises((TypeError, ValueError)) as caught:
        slip()
    assert told in str(caught.value)
