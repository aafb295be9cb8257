import json
import os
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest
from hypothesis import given, settings

from tests.playing import any_rules, dealt, random_positions, seeds
from twentynine import kernel, solver
from twentynine.game import Card, Phase
from twentynine.game.outlook import is_settled
from twentynine.game.scoring import lead
from twentynine.kernel import codes as codes
from twentynine.kernel import inputs as inputs
from twentynine.kernel.bridge import CODE, position_of
from twentynine.kernel.policy import settled_gain
from twentynine.kernel.weights import new_policy

ROOT = Path(__file__).parents[2]
KERNEL = Path(kernel.__file__).parent


def test_every_typed_module_is_compiled():
    """The package installs even if its kernel fails to compile."""
    typed = {".".join(p.relative_to(KERNEL).with_suffix("").parts) for p in KERNEL.rglob("*.pxd")}
    assert "solver.search" in typed
    for name in typed - {"codes", "cpu", "inputs"}:
        assert not import_module(f"twentynine.kernel.{name}").__file__.endswith(".py")


@settings(max_examples=200)
@given(any_rules, seeds)
def test_features_stay_inside_the_network_and_never_share_a_row(rules, seed):
    policy = new_policy()
    for deal in random_positions(rules, seed)[:-1]:
        position = position_of(deal)
        assert sum(policy.instinct(position).values()) == pytest.approx(1)
        active = policy.features.active[: policy.features.size]
        on_four = range(inputs.CONTRACT_START, inputs.CONTRACT_END)
        in_play = position.phase >= codes.SINGLE_OFFER
        assert len(set(active)) == len(active) <= codes.MOST_ACTIVE
        assert all(0 <= row < inputs.FEATURES and (row in on_four) != in_play for row in active)


@given(any_rules, seeds)
def test_a_card_left_out_of_the_options_is_worth_the_same_as_one_left_in(rules, seed):
    for deal in random_positions(rules, seed)[-18:-1]:
        options = new_policy().instinct(position_of(deal))
        if deal.phase == "play" and codes.PAIR not in options and deal.view(None).reveal:
            values = {CODE[a]: v for a, v in solver.solve_actions(deal).items() if type(a) is Card}
            for code, value in values.items():
                assert value == values[max(option for option in options if option <= code)]


@pytest.mark.parametrize(
    ("actions", "hand", "bids"),
    [
        ("", "JS 9S AS JH", [15, 16, 17]),
        ("", "JS 7H 8D QC", [15, 16]),
        ("", "TS 7H 8D QC", [15]),
        ("", "KS QS 8S 7S", [15]),
        ("16", "JS 7S 7H 8D", [17, 18]),
        ("15 pass", "JS 9S AS JH", [16]),
        ("20", "JS 9S AS TS", [21]),
    ],
)
def test_a_jump_needs_the_hand_for_it_and_is_never_over_a_partner(actions, hand, bids):
    deal = dealt(actions, **{dealt(actions).turn: hand})
    options = new_policy().instinct(position_of(deal))
    assert list(options) == [codes.PASS, *(codes.BID_ZERO + bid for bid in bids)]


def test_touching_cards_are_one_option_unless_they_may_be_a_pair():
    def options(**rules):
        deal = dealt("28 trump:H", N="AS TS KS QS 8S 7S JH 9H", **rules)
        chances = new_policy().instinct(position_of(deal))
        return {card for card in deal.legal_actions() if CODE[card] in chances}

    assert options(pair="off") == {"TS", "7S", "JH", "9H"}
    assert options() == {"TS", "QS", "7S", "JH", "9H"}


@settings(max_examples=200)
@given(any_rules, seeds)
def test_the_kernel_and_the_game_agree_on_when_the_result_is_settled(rules, seed):
    deals = random_positions(rules, seed)
    for deal in deals:
        view = deal.view(None)
        # The kernel looks only between tricks.
        if deal.phase is not Phase.PLAY or view.trick:
            continue
        gain = settled_gain(position_of(deal))
        if gain != codes.NOT_SETTLED:
            assert gain == lead(view.bidder.side, deals[-1].result.game_points)
        # It knows a hidden trump, and plays on when a side is sure to finish under half its bid.
        if view.reveal and not rules.under_half:
            assert (gain != codes.NOT_SETTLED) == is_settled(view)


SMALL_SEARCH = """
import json
from twentynine import Deal, Rules, bots
from twentynine.bots.search import finish
from twentynine.bots.search.evaluation import Evaluation
from twentynine.bots.search.match_value import GAME_POINTS
from twentynine.kernel.house import COMPILED
deal = Deal.shuffled(rules=Rules.preset("bangladesh"), seed=4)
while len(deal.view(None).tricks) < 2:
    deal = deal.apply(bots.create("basic").choose(deal.view(deal.turn)))
evaluation = Evaluation(deal.view(deal.turn), GAME_POINTS, worlds=8, seed=1, walk_steps=(1, 1))
finish(evaluation.playing_round(evaluation.instinct))
print(json.dumps([COMPILED, evaluation.work, [evaluation.value(a) for a in evaluation.instinct]]))
"""

# Uncompiled, every fact also checks that its values are within their declared sizes.
RANDOM_FEATURES = """
import json, random
from tests.playing import random_positions, random_rules
from twentynine.kernel.bridge import position_of
from twentynine.kernel.house import COMPILED
from twentynine.kernel.weights import new_policy
policy, rows = new_policy(), []
for seed in range(60):
    for deal in random_positions(random_rules(random.Random(seed)), seed)[:-1]:
        (policy.instinct if COMPILED else policy.features.look)(position_of(deal))
        rows.append(policy.features.active[: policy.features.size])
print(json.dumps([COMPILED, rows]))
"""


@pytest.mark.slow
@pytest.mark.parametrize("script", [SMALL_SEARCH, RANDOM_FEATURES], ids=["search", "features"])
def test_the_same_source_uncompiled_gives_the_same_numbers(script, tmp_path):
    built = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__")
    shutil.copytree(KERNEL.parent, tmp_path / "twentynine", ignore=built)
    compiled, plain = (
        json.loads(subprocess.check_output([sys.executable, "-c", script], env=env, cwd=ROOT))
        for env in (None, os.environ | {"PYTHONPATH": str(tmp_path)})
    )
    assert (compiled[0], plain[0]) == (True, False)
    assert compiled[1:] == plain[1:]
