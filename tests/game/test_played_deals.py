"""Frozen deals, with every legal action at every step."""

import json
from pathlib import Path

import pytest

from tests.playing import legal
from twentynine import Deal, Rules

LINES = Path(__file__).with_name("played_deals.jsonl").read_text().splitlines()


@pytest.mark.parametrize("line", LINES, ids=range(1, len(LINES) + 1))
def test_the_engine_agrees_at_every_step(line):
    case = json.loads(line)
    rules = Rules.preset(case["preset"], **case["options"])
    deal = Deal.from_hands(case["hands"], rules=rules, dealer=case["dealer"])
    for seat, allowed, action in case["steps"]:
        assert (deal.turn, legal(deal)) == (seat, set(allowed.split()))
        deal = deal.apply(action)
    assert case["result"].items() <= deal.result.to_dict().items()
