"""The page for an entered position, given damaged entries."""

import random

import pytest

from tests.analysis.test_entry import real_positions
from twentynine.features.position.entry import items_for
from twentynine.features.position.page import PositionForm, position_page
from twentynine.game.actions import CALLS, Word
from twentynine.game.cards import PACK
from twentynine.words.language import ENGLISH

ANYTHING = [*PACK, *CALLS, *Word, *Word, "secret", "N", "0", "17", "29", "99", "", "৭"]


def pages_of_damaged_entries(seed, count):
    chance = random.Random(seed)
    for deal in real_positions(seed)[-1:] * count:
        items = items_for(deal.view("S"))
        place = chance.randrange(len(items))
        items[place : place + chance.randrange(2)] = chance.choices(ANYTHING, k=chance.randrange(3))
        form = PositionForm("classic", deal.rules.to_dict(), items)
        yield place, items, position_page(form, ENGLISH)


@pytest.mark.parametrize("seed", range(10))
def test_it_keeps_all_before_the_damage_and_never_stops_at_an_item_that_it_offers(seed):
    for place, items, page in pages_of_damaged_entries(seed, 8):
        refused = items[page["accepted"] :][:1]
        assert page["accepted"] >= place
        assert bool(page["notice"]) == bool(refused)
        assert not any(choice["item"] in refused for choice in page["choices"])
