import json
import re

import pytest

from tests.analysis.match_point import REDOUBLE, record_at
from tests.cli.test_replay import ANNULLED, FINISHED, FRIDAY, csv_rows
from tests.running import run
from twentynine import Match, Rules, bots, records
from twentynine.kernel.weights import network_name


def test_json_has_an_entry_for_each_real_decision():
    [deal] = records.loads(ANNULLED).deals
    done = run("review", "-", "--json", "--deal", "1", input=ANNULLED)
    told = json.loads(done.stdout)
    decisions = told.pop("decisions")
    assert (told, done.stderr) == ({"networks": [network_name()]}, "")
    assert [(entry["deal"], entry["seat"], entry["action"]) for entry in decisions] == [
        (1, *move) for move in deal.history
    ]
    assert " ".join(decisions[0]) == "deal index seat action best loss grade reason themes options"


@pytest.mark.slow
def test_the_text_leads_with_the_deciding_moments():
    shown = run("review", "-", input=FINISHED).stdout
    titles = ["What decided", "The four hands", "Chance for North-South, with the", "Decisions,"]
    assert sorted(titles, key=shown.index) == titles


def test_csv_has_the_decisions_of_every_good_file(tmp_path):
    named = ANNULLED.replace("Dealer:", "Player-E: =মিতা\nDealer:")
    for name, text in {"a.29": named, "b.29": "Dealer: X", "c.29": ANNULLED}.items():
        (tmp_path / name).write_text(text, "utf-8")
    done = run("review", ".", "--csv", cwd=tmp_path)
    told = json.loads(run("review", ".", "--json", cwd=tmp_path).stdout)["decisions"]
    rows, shared = csv_rows(done), ["file", "deal", "index", "seat", "action", "best", "grade"]
    assert (done.returncode, done.stderr.startswith("twentynine: b.29: line 1")) == (2, True)
    assert [row["file"] for row in rows] == ["a.29"] * 3 + ["c.29"] * 3
    assert [(row["player"], row["phase"]) for row in rows[1:3]] == [
        ("'=মিতা", "auction"),
        ("", "auction"),
    ]
    for row, entry in zip(rows, told, strict=True):
        assert [row[key] for key in shared] == [str(entry[key]) for key in shared]
        assert float(row["loss"]) == entry["loss"]


def test_good_moves_are_shown_only_on_request():
    folded, whole = (run("review", "-", *more, input=ANNULLED).stdout for more in ([], ["--all"]))
    assert not re.search("Good move *\n", folded)
    assert f"Good moves: {len(re.findall('Good move', whole))}." in folded
    assert "--all" in folded
    assert "--all" not in whole


def test_an_unfinished_deal_is_skipped_with_a_note():
    done = run("review", str(FRIDAY), "--json")
    assert (done.returncode, json.loads(done.stdout)) == (0, {"decisions": [], "networks": []})
    assert done.stderr == "Deal 1 is not finished, so it is not reviewed: North is to act.\n"


def test_a_deal_that_is_not_there_exits_2():
    done = run("review", str(FRIDAY), "--deal", "2")
    assert (done.returncode, done.stderr) == (2, "twentynine: The record has no deal 2\n")


def test_help_shows_no_value_beside_a_flag():
    assert "<bool>" not in run("--help").stdout + run("review", "--help").stdout


def test_an_unknown_language_exits_2_with_the_choices():
    done = run("review", str(FRIDAY), "--lang", "xx")
    assert done.returncode == 2
    assert 'no language "xx". Choose one of: en, bn' in done.stderr


def test_a_match_is_reviewed_alike_by_any_number_of_processes():
    match, basic = Match(Rules(match_points=5)), bots.create("basic")
    for seed in range(4):
        match = match.deal_next(seed=seed)
        while match.turn:
            match = match.apply(basic.choose(match.view(match.turn)))
    one, two = (run("review", "-", "--jobs", jobs, input=records.dumps(match)) for jobs in "12")
    assert (two.returncode, two.stdout, two.stderr) == (0, one.stdout, "")
    assert "Deal 4" in two.stdout


def test_a_redouble_is_judged_at_the_score_of_its_match():
    done = run("review", "-", "--json", "--deal", "3", input=record_at(2))
    assert json.loads(done.stdout)["decisions"][REDOUBLE]["best"] == "pass"
