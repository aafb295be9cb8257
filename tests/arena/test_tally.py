import pytest

from tests.playing import random_deal
from twentynine import Deal, Rules
from twentynine.arena.match import Played, play_deal
from twentynine.arena.plan import Plan, read_team
from twentynine.arena.tally import Tally, _gains
from twentynine.arena.watchdogs import interrupting
from twentynine.game import Seat, Side, Word

RAISES = (Word.DOUBLE, Word.REDOUBLE, Word.SET)


def play_pair(plan, pair):
    return tuple(play_deal(plan, 2 * pair + n, {}, interrupting) for n in range(2))


def test_a_pair_gives_each_side_the_others_cards():
    plan = Plan((read_team("basic+random"), read_team("random")), Rules(), seed=1)
    first, second = play_pair(plan, 0)
    assert first.deal.dealt == second.deal.dealt
    assert list(first.players.values()) == ["basic", "random", "random", "random"]
    assert list(second.players.values()) == ["random", "basic", "random", "random"]
    assert [play_pair(plan, number)[0].deal.dealer for number in range(4)] == list(Seat)


def test_equal_sides_come_out_level():
    tally = Tally(Plan((read_team("random"),) * 2, Rules.preset("kolkata"), seed=1))
    for number in range(20):
        tally.add(play_pair(tally.plan, number))
    report = tally.to_dict()
    assert (report["a_share"], report["a_points"]) == (0.5, 0)
    assert report["a"]["wagers"] == report["b"]["wagers"]


def without(word, deal):
    """The same deal and play, had the stake stopped before `word`."""
    rules = deal.rules.replace(max_stake=(1, 2, 4)[RAISES.index(word)])
    other, moves = Deal.from_hands(deal.dealt, rules=rules, dealer=deal.dealer), deal.history
    for seat, action in moves:
        if other.turn is seat and action in other.legal_actions():
            other = other.apply(action)
    return other


@pytest.mark.parametrize("options", [{}, {"double_from": 17, "lost_bid": "defenders-gain"}])
@pytest.mark.parametrize("word", RAISES)
def test_a_raise_gains_what_the_engine_scores_beyond_the_stake_before(word, options):
    rules = Rules(max_stake=6, under_half=True, all_tricks_bonus=True, **options)
    deals = [deal for seed in range(60) if word in (deal := random_deal(rules, seed)).actions]
    assert deals
    for deal in deals:
        side = next(seat.side for seat, action in deal.history if action is word)
        played, lower = (Played(each, Side.NS, {}, {}) for each in (deal, without(word, deal)))
        assert dict(_gains(played, side))[word] == played.net(side) - lower.net(side)
