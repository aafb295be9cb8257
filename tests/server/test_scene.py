"""What viewers share comes to the same as working it all out from each one's own view."""

import json
import random

import pytest

from twentynine import Deal, Match, Rules
from twentynine.game._presets import PRESETS
from twentynine.server._notes import Narrator, notes_json
from twentynine.server._scene import view_json
from twentynine.server._table import Step
from twentynine.words import _narration as narration
from twentynine.words._language import ENGLISH


@pytest.mark.parametrize("preset", PRESETS)
def test_shared_parts_agree_with_each_view(preset):
    rules, chance = Rules.preset(preset), random.Random(preset)
    for seed in range(12):
        match = Match(rules).with_deal(Deal.shuffled(rules=rules, seed=seed))
        while match.turn:
            before = match.deal
            match = match.apply(chance.choice(before.legal_actions()))
            step = Step(1, before, match)
            for seat in chance.sample([*"NESW", None], 5):
                view = match.view(seat)
                assert json.loads(view_json(step, view)) == view.to_dict()
                told = json.loads(notes_json(view, (step,), Narrator(ENGLISH)))
                sentences = narration.news(before.view(seat), view, ENGLISH)
                assert told["news"] == [{"move": 1, "sentences": sentences}]
                assert told["trump"] in (None, narration.trump_called(view, ENGLISH))
