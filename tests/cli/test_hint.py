import json
import random

import pytest

from tests.cli.test_replay import FINISHED, FRIDAY
from tests.redealing import redealt
from tests.running import run
from twentynine import Match, records


def test_the_seat_to_act_is_advised_and_sees_only_its_own_cards():
    deal = records.read(FRIDAY).deal
    done = run("hint", str(FRIDAY))
    assert (done.returncode, done.stderr) == (0, "")
    assert "Deal 1: North is to act" in done.stdout
    assert "The expert's choice: " in done.stdout
    other = redealt(deal, deal.turn, random.Random(1), swaps=40)
    assert other.dealt != deal.dealt
    assert run("hint", "-", input=records.dumps(Match(deal.rules, [other]))).stdout == done.stdout


def test_json_has_a_chance_for_every_legal_move():
    told = json.loads(run("hint", str(FRIDAY), "--json", "--lang", "bn").stdout)
    keys = ["deal", "seat", "action", "advice", "reason", "ending", "themes", "numbers", "measure"]
    assert (list(told), told["deal"], told["seat"]) == ([*keys, "options"], 1, "N")
    assert {o["action"] for o in told["options"]} == set(records.read(FRIDAY).deal.legal_actions())
    assert not told["reason"].isascii()


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (FINISHED, "last deal is over, so nobody is to act"),
        (records.dumps(Match()), "The record has no deals."),
        ("", "This is not a match record"),
    ],
    ids=["finished", "no deals", "empty"],
)
def test_a_record_with_nobody_to_act_is_refused(record, cause):
    done = run("hint", "-", "--json", input=record)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
