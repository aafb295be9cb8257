from tests.playing import dealt, random_positions
from twentynine import bots
from twentynine.arena.clock import CONTEST_CLOCK, RESERVE, allowance, choose_on_clock
from twentynine.arena.smartbots.protocol import RULES
from twentynine.game import Seat


def test_a_bot_that_spends_every_allowance_keeps_the_reserve():
    for seed in range(50):
        left = dict.fromkeys(Seat, CONTEST_CLOCK)
        for deal in random_positions(RULES, seed)[:-1]:
            left[deal.turn] -= allowance(deal.view(deal.turn), left[deal.turn])
        assert min(left.values()) >= RESERVE - 1e-9


def test_the_first_lead_gets_much_more_than_a_bid():
    bid = dealt("", "smartbots").view("N")
    lead = dealt("16 pass pass pass trump:S", "smartbots").view("N")
    assert 0 < 5 * allowance(bid, CONTEST_CLOCK) < allowance(lead, CONTEST_CLOCK)


def test_basic_takes_over_when_the_clock_is_nearly_empty():
    class Searcher:
        def choose(self, view, *, time_limit=None):
            return time_limit

    view = dealt("", "smartbots").view("N")
    assert choose_on_clock(Searcher(), view, 1.0) == allowance(view, 1.0)
    assert choose_on_clock(Searcher(), view, RESERVE) == bots.create("basic").choose(view)
