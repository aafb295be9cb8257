"""What holds for every level: its name, its legality, its seed and its strength."""

import os
import random
import subprocess
import sys

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from tests.bots.positions import SPADES_BY_NORTH, position
from tests.playing import any_rules
from twentynine import Deal, Rules, bots
from twentynine.bots.basic import natural_action
from twentynine.bots.levels import DEFAULT_LEVEL

PLAY_A_DEAL = """
from twentynine import Deal, bots
deal = Deal.shuffled(seed=3)
while deal.result is None:
    deal = deal.apply(bots.create("random", seed=5).choose(deal.view(deal.turn)))
print(*deal.actions)
"""


def played_out(deal, north_south, east_west):
    while deal.result is None:
        bot = north_south if deal.turn.side == "NS" else east_west
        deal = deal.apply(bot.choose(deal.view(deal.turn)))
    return deal


def test_levels_run_from_the_weakest_and_include_the_default():
    assert bots.LEVELS[:2] == ("random", "basic")
    assert DEFAULT_LEVEL in bots.LEVELS


def test_a_mistyped_level_gets_the_nearest():
    with pytest.raises(ValueError, match=r'no level "basci"\. Did you mean basic\?'):
        bots.create("basci")


@pytest.mark.slow
@pytest.mark.parametrize("level", bots.LEVELS)
def test_a_view_with_nothing_to_choose_says_why(level):
    bot, deal = bots.create(level), Deal.shuffled(dealer="W", seed=1)
    for onlooker in ("E", None):
        with pytest.raises(ValueError, match="it is North's turn"):
            bot.choose(deal.view(onlooker))
    with pytest.raises(ValueError, match="the deal is over"):
        bot.choose(played_out(deal, bot, bot).view("N"))


@seed(29)
@settings(max_examples=150, deadline=None, database=None)
@given(rules=any_rules, number=st.integers(0, 2**32))
def test_bots_make_only_legal_moves_under_any_rules(rules, number):
    players = [bots.create(level, seed=number) for level in ("random", "basic")]
    deal, chance = Deal.shuffled(rules=rules, seed=number), random.Random(number)
    while deal.result is None:
        view = deal.view(deal.turn)
        actions = [bot.choose(view) for bot in players]
        assert set(actions) <= set(view.legal_actions)
        among = chance.sample(view.legal_actions, chance.randint(1, len(view.legal_actions)))
        assert natural_action(view, among) in among
        deal = deal.apply(chance.choice(actions))


def test_the_natural_action_is_the_best_of_those_offered():
    view = position(f"{SPADES_BY_NORTH} JC", N="JC", E="9C AC 7C")
    assert natural_action(view, among=["9C", "AC"]) == "AC"
    with pytest.raises(ValueError, match="none of the actions offered is legal"):
        natural_action(view, among=["JC"])


def test_a_seeded_bot_repeats_itself_after_an_undo():
    bot = bots.create("random", seed=1)
    deal = played_out(Deal.shuffled(seed=2), bot, bot)
    assert played_out(deal.rewound(5), bot, bot) == deal


def test_different_seeds_choose_differently():
    view = position()
    assert len({bots.create("random", seed=number).choose(view) for number in range(20)}) > 1


def test_a_seeded_bot_plays_the_same_in_every_process():
    def play(hash_seed):
        env = os.environ | {"PYTHONHASHSEED": hash_seed}
        return subprocess.check_output([sys.executable, "-c", PLAY_A_DEAL], env=env)

    assert play("1") == play("2")


@pytest.mark.parametrize("preset", ["classic", "bangladesh", "kolkata", "smartbots"])
def test_basic_wins_most_duplicate_deals_against_random(preset):
    basic, aimless = bots.create("basic"), bots.create("random", seed=1)
    margins = []
    for number in range(60):
        deal = Deal.shuffled(rules=Rules.preset(preset), seed=number)
        ours, theirs = played_out(deal, basic, aimless).result.game_points
        margins.append(ours - theirs)
        theirs, ours = played_out(deal, aimless, basic).result.game_points
        margins.append(ours - theirs)
    decided = [margin for margin in margins if margin]
    assert sum(margin > 0 for margin in decided) >= 0.7 * len(decided) > 0


def test_basic_outplays_random_in_the_same_contract():
    """Random overbids so wildly that whole deals say little about the card play."""
    basic, aimless = bots.create("basic"), bots.create("random", seed=1)
    gain = 0
    for number in range(60):
        deal = Deal.shuffled(seed=number)
        while deal.phase != "play":
            deal = deal.apply(basic.choose(deal.view(deal.turn)))
        gain += played_out(deal, basic, aimless).result.card_points[0]
        gain -= played_out(deal, aimless, basic).result.card_points[0]
    assert gain >= 3 * 60
