import io
import json
import sys

import pytest

from tests.running import run
from twentynine import Rules
from twentynine.cli.common import console_language


def test_the_sheet_states_the_chosen_rules_in_80_columns():
    done = run("rules", "--rules", "Bangladesh", "--rule", "Min-Bid=17")
    assert done.returncode == 0
    assert "Bids run from 17 to 28." in done.stdout
    assert max(map(len, done.stdout.splitlines())) < 80


def test_a_printed_rule_file_gives_the_same_rules(tmp_path):
    path = tmp_path / "club.toml"
    path.write_text(run("rules", "--rules", "kolkata", "--rule", "redeals=none", "--toml").stdout)
    printed = json.loads(run("rules", "--rules", str(path), "--json").stdout)
    assert printed["preset"] == "kolkata"
    assert Rules(**printed["options"]) == Rules.preset("kolkata", redeals=())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--rules", "kolkatta"], "Did you mean kolkata?"),
        (["--rules", "missing.toml"], "missing.toml"),
        (["--rule", "auction=dual"], "Did you mean duel?"),
        (["--rule", "min_bid"], "NAME=VALUE"),
        (["--toml", "--json"], "either"),
    ],
)
def test_bad_input_exits_2_with_the_cause(arguments, cause):
    done = run("rules", *arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


@pytest.mark.parametrize(("encoding", "symbols"), [("utf-8", True), ("cp1252", False)])
def test_suit_symbols_are_used_only_where_they_can_be_shown(monkeypatch, encoding, symbols):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), encoding))
    assert console_language().symbols is symbols


def test_a_preset_given_as_an_option_is_pointed_to_its_place():
    done = run("rules", "--rule", "preset=kolkata")
    assert done.returncode == 2
    assert "--rules kolkata" in done.stderr
