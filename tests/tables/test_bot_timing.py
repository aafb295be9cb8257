"""Bots on hosts of every speed, with a clock that only their work advances."""

import pytest

from tests.playing import dealt
from twentynine import bots
from twentynine.bots.search import EFFORTS, Searcher, finish
from twentynine.tables.bot_timing import LONGEST_SECONDS, SECONDS_TO_SEARCH, BotTiming

HANDS = {"N": "JS 9S 7S JH 8H AD KC 7C", "E": "AS 9H AH TH JD 9D JC 9C"}
OPENING = dealt(**HANDS).view("N")
LEAD = dealt("16 pass pass pass trump:S", **HANDS).view("N")
FORCED = dealt("16 pass pass pass trump:S JS", **HANDS).view("E")
PACE = 0.9


class Host:
    def __init__(self, longest_search):
        self.evaluations, self.slept = [], 0.0
        self.seconds_a_unit = longest_search / EFFORTS["expert"].work
        host = self

        class Watched(Searcher):
            def evaluation(self, view):
                host.evaluations.append(super().evaluation(view))
                return host.evaluations[-1]

        self.timing = BotTiming(self.clock, lambda _: Watched(EFFORTS["expert"], 1, self.clock))

    def clock(self):
        return self.slept + self.seconds_a_unit * sum(each.work for each in self.evaluations)

    def move(self, view, pace=PACE, waited=0.0):
        """The move, and the seconds from the turn's start until it lands."""
        began = self.clock() - waited
        move = finish(self.timing.moving("expert", view, began, began + pace))
        return move, max(move.lands, self.clock()) - began


@pytest.mark.parametrize(("pace", "seconds"), [(PACE, PACE), (0, SECONDS_TO_SEARCH)])
def test_a_quick_host_keeps_to_the_pace(pace, seconds):
    move, taken = Host(longest_search=0.1).move(LEAD, pace)
    assert (move.is_hurried, taken) == (False, pytest.approx(seconds, abs=0.05))


def test_a_slow_host_takes_longer_and_plays_the_same_card():
    move, taken = Host(longest_search=1.5).move(LEAD)
    assert (move.action, move.is_hurried) == (bots.create("expert", seed=1).choose(LEAD), False)
    assert PACE < taken <= LONGEST_SECONDS


@pytest.mark.parametrize("view", [OPENING, LEAD])
def test_a_host_too_slow_for_the_level_moves_in_time_and_says_so(view):
    move, taken = Host(longest_search=100).move(view)
    assert move.is_hurried
    assert taken <= LONGEST_SECONDS + 1e-6


@pytest.mark.parametrize("longest_search", [0.1, 1.5, 200])
@pytest.mark.parametrize("waited", [0, 1.2])
def test_no_delay_shows_whether_a_card_was_forced(longest_search, waited):
    assert len(FORCED.legal_actions) == 1
    host = Host(longest_search)
    host.move(FORCED)
    delays = [host.move(view, waited=waited)[1] for view in (LEAD, FORCED, FORCED, LEAD, LEAD)]
    assert delays == pytest.approx([delays[0]] * 5)


def test_a_phone_that_sleeps_during_a_search_is_not_taken_for_a_slow_one():
    host = Host(longest_search=0.1)
    host.move(LEAD)
    search = host.timing.moving("expert", OPENING, host.clock(), host.clock() + PACE)
    for _ in range(3):
        next(search)
    host.slept = 60.0
    finish(search)
    assert host.move(LEAD)[1] < 2 * PACE


def test_a_slow_host_does_not_wait_over_the_last_trick():
    deal = dealt("16 pass pass pass trump:S", **HANDS)
    while len(deal.view(None).tricks) < 7:
        deal = deal.apply(deal.legal_actions()[0])
    assert Host(longest_search=2).move(deal.view(deal.turn))[1] == pytest.approx(PACE)


def test_a_level_that_does_not_search_is_given_no_time_to():
    move = finish(BotTiming(lambda: 0.0).moving("basic", LEAD, began=0.0, lands=0.0))
    assert move == (bots.create("basic").choose(LEAD), 0.0, False)
