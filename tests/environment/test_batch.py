import random
from collections import Counter

import numpy as np
import pytest

from tests.playing import random_action, random_deal, random_positions, random_rules
from twentynine import Deal, IllegalAction, Rules
from twentynine.environment import ACTIONS, FIELDS, Batch, observe
from twentynine.environment.state import state_of

PASS = ACTIONS.index("pass")


def step_beside_the_engine(batch, choose, steps):
    """Yields each deal that ends."""
    deals = [batch.deal(row) for row in range(len(batch))]
    for _ in range(steps):
        for row, deal in enumerate(deals):
            seen = observe(deal.view(deal.turn))
            assert "NESW"[batch.seats[row]] == deal.turn
            assert np.array_equal(batch.observations[row], seen["observation"])
            assert np.array_equal(batch.action_masks[row], seen["action_mask"])
        actions = [choose(deal) for deal in deals]
        rewards, ended = batch.step([ACTIONS.index(action) for action in actions])
        for row, action in enumerate(actions):
            deal = deals[row] = deals[row].apply(action)
            north_south, east_west = deal.result.game_points if deal.result else (0, 0)
            assert rewards[row].tolist() == [north_south - east_west, east_west - north_south] * 2
            assert ended[row] == bool(deal.result)
            if deal.result:
                yield deal
                deals[row] = batch.deal(row)
    assert deals == [batch.deal(row) for row in range(len(batch))]


@pytest.mark.slow
def test_it_agrees_with_the_engine_under_any_rules():
    chance, met = random.Random(1), set()
    for seed in range(50):
        batch = Batch(3, random_rules(chance), seed=seed)
        for deal in step_beside_the_engine(batch, lambda deal: random_action(deal, chance), 100):
            met.update(deal.actions)
    assert met == set(ACTIONS)


def test_given_deals_go_on_as_in_the_engine_and_have_its_states():
    chance = random.Random(2)
    for seed in range(40):
        rules = random_rules(chance)
        deals = random_positions(rules, seed)[:-1]
        batch = Batch(len(deals) + 1, rules, seed=seed)
        deals.append(batch.deal(-1))
        batch.reset(deals[:-1])
        assert np.array_equal(batch.state(), [*map(state_of, deals)])
        if seed < 5:
            assert [*map(batch.deal, range(len(batch)))] == deals
            list(step_beside_the_engine(batch, lambda deal: random_action(deal, chance), 2))


@pytest.mark.parametrize(
    ("deals", "error", "cause"),
    [
        ({1: Deal.shuffled(Rules(min_bid=17), seed=1)}, ValueError, "deal 1 has .*min_bid=17"),
        ({1: random_deal(Rules(), 1)}, ValueError, "deal 1 is over"),
        ({1: "JS"}, TypeError, "deal 1 must be a Deal"),
        ({2: Deal.shuffled(seed=1)}, IndexError, "no deal 2"),
    ],
)
def test_one_bad_deal_leaves_every_row_alone(deals, error, cause):
    batch = Batch(2, seed=1)
    before = batch.deal(0)
    with pytest.raises(error, match=cause):
        batch.reset({0: Deal.shuffled(seed=1)} | deals)
    assert batch.deal(0) == before


def test_the_longest_deal_fits():
    def slowest(deal):
        legal, last = deal.legal_actions(), deal.actions[-2:]
        if deal.phase == "auction":
            return legal[last == ("pass", "pass")]
        if deal.phase == "stake":
            return legal[last[1] == "pass"]
        return legal[0]

    rules = Rules(max_stake=6, single_hand=3, last_trick_point=True, pair="after-reveal")
    deals = step_beside_the_engine(Batch(12, rules, seed=1), slowest, 185)
    assert max(len(deal.actions) for deal in deals) == 90


def test_the_cards_and_the_dealer_are_drawn_evenly():
    batch = Batch(8000, seed=1)
    assert np.abs(batch.observations[:, FIELDS["hand"]].sum(0) - 1000).max() < 120
    assert all(abs(count - 2000) < 150 for count in Counter(batch.seats).values())


def test_a_seed_fixes_the_deals():
    first, again, other, fresh = (Batch(4, seed=seed).deal(-1) for seed in (1, 1, 2, None))
    assert first == again
    assert len({first, other, fresh}) == 3


def test_the_arrays_of_an_earlier_step_are_left_alone():
    batch = Batch(2, seed=1)
    kept, copy = batch.observations, batch.observations.copy()
    batch.step([PASS, PASS])
    assert np.array_equal(kept, copy)
    assert not np.array_equal(kept, batch.observations)


@pytest.mark.parametrize(
    ("actions", "error", "cause"),
    [
        ([PASS, 0], IllegalAction, "action 0 in deal 1"),
        ([PASS, 256 + PASS], ValueError, "from 0 to 64"),
        ([PASS, -1], ValueError, "from 0 to 64"),
        ([PASS], ValueError, r"shape \(2,\)"),
        ([1.0, 2.0], TypeError, "integers"),
        (["pass", "pass"], TypeError, "integers"),
    ],
)
def test_one_bad_action_stops_them_all(actions, error, cause):
    batch = Batch(2, seed=1)
    with pytest.raises(error, match=cause):
        batch.step(actions)
    assert batch.deal(0).actions == ()


def test_a_size_or_a_row_out_of_range_is_refused():
    with pytest.raises(ValueError, match="size must be from 1 to 1,000,000"):
        Batch(10**9)
    with pytest.raises(IndexError, match="no deal 2"):
        Batch(2).deal(2)
