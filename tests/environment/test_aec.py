import hashlib
import random
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from tests.playing import dealt, random_positions, random_rules
from tests.redealing import redealt
from twentynine import IllegalAction, Rules, bots
from twentynine.environment import ACTIONS, FIELDS, STATE_FIELDS, env, observe

THROWN_IN = Rules(redeals=("pointless-opener", "pointless-second"))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("rules", ["classic", "bangladesh", random_rules(random.Random(1))])
def test_it_passes_pettingzoos_own_tests(rules):
    api_test(env(rules=rules), num_cycles=100)
    seed_test(lambda: env(rules=rules))


def test_no_observation_changes_when_the_unseen_cards_are_dealt_again():
    table, changed = env(), 0
    table.reset(seed=0)
    for seed in range(16):
        chance = random.Random(seed)
        for deal in random_positions(random_rules(chance), seed)[seed % 3 : -1 : 3]:
            number = chance.randrange(4)
            other, seen = redealt(deal, "NESW"[number], chance, swaps=4), []
            for table.unwrapped.deal in (deal, other):
                seen.append({k: v.tolist() for k, v in table.observe(f"player_{number}").items()})
            assert seen[0] == seen[1]
            changed += other != deal
    assert changed > 100


def test_an_observation_says_what_the_page_says():
    hands = {
        "N": "JS 9S AS JH 8S 9H 7D 7C",
        "E": "KS 7H JD 8C 8H 9D TD QC",
        "S": "TS 7S",
        "W": "QS",
    }
    deal = dealt("16 pass pass pass trump:H JS KS 7S QS 9S reveal 7H", "smartbots", **hands)
    seen = observe(deal.view("S"))
    ones = {name: [*np.flatnonzero(seen["observation"][field])] for name, field in FIELDS.items()}
    card = ACTIONS.index
    assert ones == {
        "hand": sorted(map(card, deal.view("S").hand)),
        "trick": [64 + card("9S"), 96 + card("7H")],
        "played": [card("7S"), 32 + card("QS"), 64 + card("JS"), 96 + card("KS")],
        "tricks": [*map(card, ["JS", "KS", "QS", "7S"])],
        "voids": [12],
        "phase": [4],
        "dealer": [1],
        "turn": [0],
        "bids": [31],
        "passed": [0, 1, 3],
        "bidder": [2],
        "bid": [1],
        "target": [1],
        "stake": [0],
        "soloist": [],
        "call": [1],
        "trump": [1],
        "seventh_card": [],
        "asker": [3],
        "reveal_trick": [1],
        "pair": [],
        "card_points": [3, 30],
    }
    assert [ACTIONS[n] for n in np.flatnonzero(seen["action_mask"])] == ["TS"]


def test_a_state_has_the_observation_of_the_seat_to_act_and_then_the_secrets():
    deal, table = dealt("16 pass pass pass trump:seventh JS", seventh_card=True), env()
    table.reset(options={"deal": deal})
    state, card = table.state(), ACTIONS.index
    ones = {name: [*np.flatnonzero(state[field])] for name, field in STATE_FIELDS.items()}
    hands = [(32 * place, deal.dealt[seat]) for place, seat in enumerate("ESWN")]
    assert table.state_space.contains(state)
    assert np.array_equal(state[: STATE_FIELDS["observer"].start], table.last()[0]["observation"])
    assert {name: ones[name] for name in ones if name not in FIELDS} == {
        "observer": [1],
        "unplayed": sorted(at + card(c) for at, hand in hands for c in hand if c != "JS"),
        "first_four": sorted(at + card(c) for at, hand in hands for c in hand[:4]),
        "sevenths": [at + card(hand[6]) for at, hand in hands],
        "true_call": [4],
        "true_trump": ["SHDC".index(deal.dealt["N"][6].suit)],
    }
    assert not ones["trump"]


def test_an_episode_starts_from_a_given_deal_and_the_next_is_fresh():
    *_, deal, end = random_positions(Rules(min_bid=17), 1)
    table = env()
    table.reset(options={"deal": deal})
    assert table.agent_selection == f"player_{'NESW'.index(deal.turn)}"
    table.step(ACTIONS.index(end.actions[-1]))
    assert (table.deal, all(table.terminations.values())) == (end, True)
    assert table.state_space.contains(table.state())
    for slip, told in [(end, "deal.rewound"), (deal.view("N"), "must be a Deal")]:
        with pytest.raises((TypeError, ValueError), match=told):
            table.reset(options={"deal": slip})
    table.reset()
    assert (table.deal.rules, table.deal.actions) == (Rules(), ())


def test_the_layout_that_trained_agents_rely_on_never_changes():
    layout = [*ACTIONS, *(f"{name} {field.start} {field.stop}" for name, field in FIELDS.items())]
    assert hashlib.sha256(" ".join(layout).encode()).hexdigest()[:12] == "1e67431077d9"


def test_a_reward_is_the_sides_game_points_less_its_opponents():
    table, bot, rewards = env("kolkata"), bots.create("basic"), {}
    table.reset(seed=2)
    for agent in table.agent_iter():
        _, rewards[agent], ended, _, _ = table.last()
        table.step(None if ended else ACTIONS.index(bot.choose(table.deal.view(table.deal.turn))))
    north_south, east_west = table.deal.result.game_points
    assert (net := north_south - east_west)
    assert [rewards[f"player_{n}"] for n in range(4)] == [net, -net, net, -net]


def test_a_seed_fixes_the_deals_that_follow_and_each_has_a_first_step():
    def deals(seed):
        table = env(THROWN_IN)
        table.reset(seed=seed)
        return [table.reset() or table.deal for _ in range(40)]

    assert deals(1) == deals(np.int64(1)) != deals(2)
    assert len({deal for deal in deals(1) if deal.turn}) == 40


@pytest.mark.parametrize(
    ("action", "error"),
    [
        (0, IllegalAction),
        (-1, ValueError),
        (65, ValueError),
        ("pass", TypeError),
        (None, TypeError),
    ],
)
def test_a_refused_action_changes_nothing(action, error):
    table = env(render_mode="ansi")
    table.reset(seed=1)
    before = table.render()
    with pytest.raises(error):
        table.step(action)
    assert table.render() == before == str(table.deal)


def test_without_the_extra_it_says_what_to_install_and_nothing_else_needs_numpy():
    program = "import sys; sys.modules['numpy'] = None; from twentynine import *; print('loaded')\n"
    command = [sys.executable, "-c", program + "import twentynine; twentynine.environment"]
    finished = subprocess.run(command, capture_output=True, text=True)
    assert finished.stdout == "loaded\n"
    assert "pip install 'twentynine[rl]'" in finished.stderr


def test_the_page_lists_every_field_with_its_size():
    page = (Path(__file__).parents[2] / "docs/develop/environment.md").read_text("utf-8")
    rows = re.findall(r"^\| `(\w+)` \| (?:(\d) x )?(\d+) \|", page, re.MULTILINE)
    listed = [(name, int(times or 1) * int(size)) for name, times, size in rows]
    assert listed == [(name, field.stop - field.start) for name, field in FIELDS.items()]
    secrets = re.findall(r"^\| `(\w+)` \| [^|]+ \| (?:(\d) x )?(\d+) \|$", page, re.MULTILINE)
    listed += [(name, int(times or 1) * int(size)) for name, times, size in secrets]
    assert listed == [(name, field.stop - field.start) for name, field in STATE_FIELDS.items()]
