"""Doubles and single hands that a player is not asked about, and deals that are dealt again."""

from dataclasses import replace

import pytest

from tests.tables.playing import Sitting
from twentynine import Deal, Rules
from twentynine.bots.basic import natural_action
from twentynine.game import Phase
from twentynine.tables import events, next_deal, parts_played, schedule
from twentynine.tables.questions import QUESTIONS, nobody_would_call

WEAK, STRONG = "7S 8H QD KC 8S 7H KD QC", "JS JH 9S 9H AS AH JD 7C"
HANDS = {"S": WEAK, "W": STRONG, "N": "TS KS TH KH 9D AD JC 9C", "E": "QS QH TD 8D 7D AC TC 8C"}
OPTIONS = {"max_stake": 6, "single_hand": 3}


def table(solo=True, swap=False, **options):
    """South passes and West bids 17, so North and then South may double."""
    hands = HANDS | {"S": STRONG, "W": WEAK} if swap else HANDS
    sitting = Sitting(solo, deals=[{"dealer": "E", "hands": hands}], options=OPTIONS | options)
    if not solo:
        sitting.do("rafi", "sit", seat="N")
        sitting.do("mita", "start")
    sitting.do("mita", "act", action="pass")
    bots(sitting, "17 pass pass")
    sitting.do("mita", "act", action="pass")
    bots(sitting, "trump:S pass")
    return sitting


def bots(sitting, actions):
    sitting.store(*(events.Acted(action, by_bot=True) for action in actions.split()))


def skip(sitting):
    assert sitting.seen_by("mita")["notes"]["skippable"]
    sitting.do("mita", "act", action="pass", unasked=True)


def skipped_to_the_first_lead():
    sitting = table()
    skip(sitting)
    skip(sitting)
    bots(sitting, "pass pass pass")
    return sitting


def test_a_likely_hand_is_asked_both_questions():
    sitting = table(swap=True)
    for phase in QUESTIONS:
        state = sitting.seen_by("mita")
        assert (state["view"]["phase"], state["notes"]["skippable"]) == (phase, False)
        sitting.do("mita", "act", action="pass")


def test_the_table_itself_still_waits_and_takes_the_call_on_any_hand():
    sitting = table()
    assert sitting.seen_by("mita")["notes"]["skippable"]
    assert not sitting.seen_by("watcher")["notes"]["skippable"]
    assert sitting.table.wait is None
    assert sitting.send("mita", "act", action="double", unasked=True) == "malformed"
    sitting.do("mita", "act", action="double")


def test_among_people_nothing_is_skipped():
    assert not table(solo=False).seen_by("mita")["notes"]["skippable"]


def test_whoever_plays_on_from_a_question_is_asked_it():
    sitting = table()
    sitting.table = sitting.table.but(played_on=True, own_moves=range(0))
    assert not sitting.seen_by("mita")["notes"]["skippable"]


@pytest.mark.parametrize(
    ("options", "score", "scored", "is_asked"),
    [
        ({}, (0, 4), 9, False),
        ({}, (0, 5), 9, True),
        ({"double_from": 17}, (0, 4), 9, True),
        ({"match_deals": 4}, (0, 1), 2, False),
        ({"match_deals": 4}, (0, 1), 3, True),
        ({"match_deals": 4}, (3, 1), 3, False),
    ],
)
def test_a_double_that_can_cost_nothing_is_asked_on_any_cards(options, score, scored, is_asked):
    view = table(**options).table.match.view("S")
    assert nobody_would_call(replace(view, score=score, deals_scored=scored)) is not is_asked


def test_few_questions_are_left_and_they_include_every_call_of_basic():
    asked = []
    for seed in range(300):
        deal = Deal.shuffled(rules=Rules.preset("kolkata"), seed=seed)
        while deal.phase not in (Phase.PLAY, Phase.OVER):
            view = deal.view(deal.turn)
            action = natural_action(view)
            if deal.phase in QUESTIONS:
                asked.append(not nobody_would_call(view))
                assert asked[-1] or action == "pass"
            deal = deal.apply(action)
    assert 0 < sum(asked) < len(asked) / 6


def test_undo_goes_past_passes_that_were_made_for_the_player():
    sitting = skipped_to_the_first_lead()
    sitting.do("mita", "act", action="7S")
    sitting.do("mita", "undo")
    assert sitting.table.match.deal.phase is Phase.PLAY
    sitting.do("mita", "undo")
    assert sitting.table.match.deal.phase is Phase.AUCTION


def test_a_skipped_single_hand_can_be_reopened_until_the_first_card():
    sitting = skipped_to_the_first_lead()
    assert sitting.seen_by("mita")["you"]["can_reopen_single"]
    assert sitting.send("watcher", "undo", to="single") == "not-seated"
    sitting.do("mita", "undo", to="single")
    sitting.do("mita", "act", action="single")

    sitting = skipped_to_the_first_lead()
    sitting.do("mita", "act", action="7S")
    assert not sitting.seen_by("mita")["you"]["can_reopen_single"]
    assert sitting.send("mita", "undo", to="single") == "not-now"


def test_nothing_is_reopened_where_results_are_compared():
    sitting = skipped_to_the_first_lead()
    sitting.store(events.Attempted("2027-01-02", 1))
    assert not sitting.seen_by("mita")["you"]["can_reopen_single"]
    assert sitting.send("mita", "undo", to="single") == "not-now"


def test_a_pass_made_for_the_player_is_not_among_their_moves():
    sitting = skipped_to_the_first_lead()
    sitting.finish_deal()
    assert parts_played(sitting.table, 1, {"mita"})[1].by_others == (7, 8)


def test_bots_answer_without_a_pause_except_after_a_raise():
    sitting = table()
    sitting.do("mita", "act", action="double")
    pauses = []
    for action in ["pass"] * 6:
        pauses.append(sitting.table.wait and sitting.table.wait.seconds)
        bots(sitting, action)
    assert pauses == [0.9, 0, None, 0, 0, 0]


def annulled(solo, *before):
    sitting = Sitting(solo, pace="instant", options={"all_pass": "redeal"})
    if not solo:
        sitting.do("mita", "start")
    sitting.store(*before)
    bots(sitting, "pass pass pass")
    return sitting


@pytest.mark.parametrize("solo", [True, False])
def test_an_annulled_deal_says_why_and_is_dealt_again_after_time_to_read(solo):
    sitting = annulled(solo)
    assert sitting.seen_by("mita")["notes"]["outcome"] == ["The deal is thrown in: nobody bid."]
    assert (sitting.table.wait.then, schedule.seconds_until_due(sitting.table, 0)) == ("deal", 4)
    sitting.store(next_deal(sitting.table, sitting.shuffle))
    assert sitting.seen_by("mita")["summary"]["remark"] == "Dealt again: nobody bid."


def test_a_table_of_one_deal_keeps_its_annulment():
    sitting = annulled(True, events.Attempted("2027-01-02", 1))
    assert (sitting.table.status, sitting.table.wait) == ("finished", None)
