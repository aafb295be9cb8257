import hashlib
from itertools import product

import pytest

from tests.playing import random_positions
from twentynine import Rules
from twentynine.kernel import inputs as inputs
from twentynine.kernel.bridge import position_of
from twentynine.kernel.weights import new_policy

FACTS = [fact for fact in vars(inputs).values() if isinstance(fact, inputs.Fact)]


def rows_of(fact):
    combinations = product(*map(range, fact.sizes.values()))
    return [fact(**dict(zip(fact.sizes, values, strict=True))) for values in combinations]


def test_every_row_of_the_network_belongs_to_one_value_of_one_fact():
    rows = [row for fact in FACTS for row in rows_of(fact)]
    for start, size, roles in (
        (0, inputs.PLAY_SUIT_ROWS, 6),
        (inputs.CONTRACT_START, inputs.CONTRACT_SUIT_ROWS, 5),
    ):
        suit = [row for row in rows if start <= row < start + size]
        rows += [row + role * size for role in range(1, roles) for row in suit]
    assert sorted(rows) == list(range(inputs.FEATURES))


def test_a_value_too_large_for_its_part_is_refused():
    with pytest.raises(ValueError, match="pot is 10"):
        inputs.TRICK(played=1, winner=3, pot=10)


def test_the_rows_are_those_that_the_shipped_network_was_trained_on():
    """If this fails, raise FEATURES_VERSION and train again before changing the digest."""
    policy, digest = new_policy(), hashlib.sha256()
    for seed, preset in enumerate(["classic", "smartbots", "bangladesh", "kolkata", "dhaka"] * 12):
        for deal in random_positions(Rules.preset(preset), seed)[:-1]:
            policy.instinct(position_of(deal))
            digest.update(str(policy.features.active[: policy.features.size]).encode())
    assert digest.hexdigest()[:16] == "ddc6bd2433520cd1"
