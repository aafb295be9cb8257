import random
from collections import Counter

import pytest

from twentynine.arena.statistics import is_decisive, mean, share


def pair(chance, edge=0.0):
    """Mostly the cards decide, and each side wins one."""
    luck = chance.random()
    if luck < 0.15 + edge:
        return 2, 2
    if luck < 0.3:
        return 0, 2
    return (1, 2) if luck < 0.9 else (chance.randrange(2), 1)


def test_the_interval_covers_the_truth_about_nineteen_times_in_twenty():
    chance = random.Random(1)
    intervals = [share(Counter(pair(chance) for _ in range(200))).interval for _ in range(600)]
    assert 0.93 < sum(low < 0.5 < high for low, high in intervals) / 600 < 0.98


@pytest.mark.parametrize("sample", [(2, 2), (1, 2), (0, 2), (1, 1)])
@pytest.mark.parametrize("pairs", [1, 3, 1000])
@pytest.mark.parametrize("estimate", [share, mean])
def test_a_sample_with_no_spread_is_not_certain(estimate, sample, pairs):
    value, (low, high) = estimate(Counter({sample: pairs}))
    assert value == sample[0] / sample[1]
    assert low <= value <= high
    assert high - low > 0.3 / pairs


def test_nothing_decided_says_nothing():
    assert share(Counter({(0, 0): 3})) == (None, (0, 1))
    assert mean(Counter()) == (None, None)


def stops(chance, edge):
    samples = Counter()
    for _ in range(300):
        samples[pair(chance, edge)] += 1
        if is_decisive(samples):
            return True
    return False


def test_the_sequential_test_seldom_parts_equals_and_finds_a_real_edge():
    chance = random.Random(2)
    assert sum(stops(chance, 0) for _ in range(100)) <= 5
    assert sum(stops(chance, 0.12) for _ in range(20)) >= 18
