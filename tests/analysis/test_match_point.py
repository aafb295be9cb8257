"""Hints and reviews go by the match, where the score changes what a call is worth."""

from dataclasses import replace

import pytest

from tests.analysis.match_point import REDOUBLED, record_at
from tests.bots.test_match_value import EIGHT, RAISES
from tests.playing import dealt
from twentynine import coach, records
from twentynine.analysis.grading import judging
from twentynine.analysis.hint import describe_hint, hint_for
from twentynine.analysis.standing import START, Standing, standings
from twentynine.bots.search import finish
from twentynine.game.actions import as_action
from twentynine.words.language import ENGLISH

SINGLE = dealt(
    "pass 16 pass pass pass trump:C", N="JS 9S AS 7S JH 9H JD AD", single_hand=3, **EIGHT
)
HIGH_BID = dealt("pass pass 18 pass", N="JS 9S 7S 8H", auction="round", double_from=20, **EIGHT)


def last_deal(deal, score):
    return replace(deal.view(deal.turn), score=score, deals_scored=7)


def grade(view, action):
    return finish(judging(view, as_action(action)))


# In these two, the deal decides the match at any stake.
LAST_DEALS = [view for view, _ in RAISES[7:9]]


@pytest.mark.parametrize(("view", "right"), [*RAISES[:7], *RAISES[9:]])
def test_the_right_call_on_the_stake_is_sound_and_the_other_an_error(view, right):
    [wrong] = [action for action in view.legal_actions if action != right]
    assert grade(view, right)["loss"] == 0
    assert grade(view, wrong)["best"] == right
    hint = hint_for(view)
    assert (hint.action, hint.worse) == (right, {wrong})
    assert "as good" not in describe_hint(hint, view, ENGLISH)["reason"]


@pytest.mark.parametrize("view", LAST_DEALS)
def test_neither_call_is_an_error_where_the_stake_cannot_matter(view):
    assert [grade(view, action)["loss"] for action in view.legal_actions] == [0, 0]
    assert not hint_for(view).worse


@pytest.mark.parametrize(
    ("view", "right", "wrong"),
    [
        (last_deal(SINGLE, (0, 2)), "single", "pass"),
        (last_deal(SINGLE, (2, 0)), "pass", "single"),
        (last_deal(HIGH_BID, (0, 2)), "20", "pass"),
        (last_deal(HIGH_BID, (2, 0)), "pass", "20"),
    ],
)
def test_a_single_hand_or_a_bid_that_counts_double_is_judged_by_the_score(view, right, wrong):
    assert grade(view, right)["loss"] == 0
    assert grade(view, wrong)["loss"] > 0
    assert wrong in hint_for(view).worse


def test_a_match_is_reviewed_at_the_score_before_each_deal():
    def redouble(match):
        return next(each for each in coach.review(match).decisions if each.action == "redouble")

    assert redouble(records.loads(record_at(0))).loss == 0
    at_match_point = redouble(records.loads(record_at(2)))
    assert (at_match_point.deal, at_match_point.best) == (3, "pass")
    assert "already wins the match" in at_match_point.reason


@pytest.mark.parametrize(
    ("header", "standing"),
    [("2 -1 after 7", Standing((2, -1), 7)), ("9 9 after 0", START), ("two all", START)],
)
def test_a_record_may_say_at_what_score_it_begins(header, standing):
    record = record_at(0).replace(REDOUBLED, f"Score-Before: {header}\n{REDOUBLED}")
    assert standings(records.loads(record)) == [standing]
