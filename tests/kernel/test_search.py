"""The tree of the searcher's own later decisions."""

import pytest

from tests.playing import dealt
from twentynine.bots.search import GAME_POINTS
from twentynine.kernel.bridge import CODE
from twentynine.kernel.knowledge import knowledge_in
from twentynine.kernel.search import Search
from twentynine.kernel.weights import new_policy
from twentynine.kernel.worlds import Worlds

WORLDS, ROUNDS = 64, 60


def value_of_16(slots, seed):
    knowledge = knowledge_in(dealt(N="JH KH QH AC").view("N"))
    worlds = Worlds(knowledge, new_policy(), WORLDS, seed)
    worlds.start(0, WORLDS, 0)
    search = Search(worlds, GAME_POINTS, 10, slots)
    for _ in range(ROUNDS):
        search.run(1 << CODE["16"], 0, WORLDS)
    return sum(search.totals) / (WORLDS * ROUNDS)


@pytest.mark.parametrize("seed", range(6))
def test_a_crowded_tree_does_not_stick_to_a_bad_move(seed):
    assert value_of_16(128, seed) == pytest.approx(value_of_16(1 << 15, seed), abs=0.1)
