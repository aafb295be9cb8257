import csv
import io
import json
from pathlib import Path

from tests.playing import random_match
from tests.running import run
from twentynine import Match, Rules, records

FRIDAY = Path(__file__).parents[1] / "records" / "friday.29"
FINISHED = FRIDAY.read_text().replace("classic,", "classic, match_points=1,") + (
    "JH 8H TH KH\n9H 8C AH 8D\n7C QC JC TC\n9C AC 7D TD\nKC QD AS 9D\n8S JD KD AD\n"
)
ANNULLED = FINISHED.replace("match_points=1", "all_pass=redeal").split("16 pass")[0] + "pass " * 3


def csv_rows(done):
    assert done.stdout.startswith("\ufeffrow,")
    return list(csv.DictReader(io.StringIO(done.stdout)))


def test_an_unfinished_deal_is_null():
    done = run("replay", str(FRIDAY), "--json")
    assert json.loads(done.stdout) == {"deals": [None], "score": [0, 0], "winner": None}


def test_a_record_that_stops_early_says_who_is_to_act():
    done = run("replay", str(FRIDAY))
    assert "Deal 1: The deal is not finished: North is to act." in done.stdout


def test_a_finished_match_is_scored_from_standard_input():
    deal = {"annulled": None, "card_points": [29, 0], "target": 16, "game_points": [1, 0]}
    done = run("replay", "-", "--json", input=FINISHED)
    assert json.loads(done.stdout) == {"deals": [deal], "score": [1, 0], "winner": "NS"}


def test_the_report_gives_each_deal_the_score_and_the_winner():
    assert run("replay", "-", input=FINISHED).stdout.splitlines()[1:] == [
        "Deal 1: North-South needed 16, took 29, and score +1.",
        "Score: North-South +1, East-West 0.",
        "North-South win the match.",
    ]


def test_the_report_names_the_bidders_when_the_defenders_gain():
    record = FINISHED.replace("match_points=1", "lost_bid=defenders-gain")
    record = record.replace("16 pass pass pass", "16 17 pass pass pass")
    assert run("replay", "-", input=record).stdout.splitlines()[1] == (
        "Deal 1: East-West fall short: they needed 17 and took 0. North-South gain 1 game point."
    )


def test_an_illegal_action_exits_2_with_its_line():
    done = run("replay", "-", input=FINISHED.replace("JS KS", "JS 7H"))
    assert (done.returncode, done.stdout) == (2, "")
    assert "line 12: East must follow spades" in done.stderr


def test_a_missing_file_exits_2(tmp_path):
    done = run("replay", str(tmp_path / "missing.29"))
    assert done.returncode == 2
    assert "missing.29" in done.stderr


def test_the_report_says_why_a_deal_was_annulled():
    assert "thrown in: nobody bid" in run("replay", "-", input=ANNULLED).stdout


def test_csv_has_a_row_for_each_deal_with_its_players_and_the_running_score():
    names = {"Player-N": "মিতা, বড়", "Player-E": "=1+1", "Player-N-2": "Rina"}
    played = random_match(Rules(match_points=6), seed=3)
    match = Match(played.rules, played.deals, headers=names)
    done = run(
        "replay", "-", "--csv", input=records.dumps(match), env={"PYTHONIOENCODING": "ascii"}
    )
    rows = csv_rows(done)
    assert [row["north"] for row in rows[:3]] == ["মিতা, বড়", "Rina", "মিতা, বড়"]
    assert {(row["east"], row["south"]) for row in rows} == {("'=1+1", "")}
    for row, deal in zip(rows, match.deals, strict=True):
        end = deal.view(None)
        assert (row["bidder"], int(row["bid"]), row["call"]) == (end.bidder, end.bid, end.call)
        assert (int(row["ns_game_points"]), int(row["ew_game_points"])) == deal.result.game_points
    assert (int(rows[-1]["ns_score"]), int(rows[-1]["ew_score"])) == match.score
    assert min(match.score) < 0


def test_a_bad_file_is_named_and_the_others_are_still_scored(tmp_path):
    files = {
        "club/a.29": FINISHED,
        "club/b.29": FINISHED.replace("JS KS", "JS 7H"),
        "club/later/C.29": ANNULLED,
        "club/._a.29": "\0",
        "club/notes.txt": "Bring cards",
        "pasted.txt": FRIDAY.read_text(),
        "empty/notes.txt": "",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    done, as_json, as_text = (
        run("replay", "club", "gone.29", "empty", "pasted.txt", *form, cwd=tmp_path)
        for form in (["--csv"], ["--json"], [])
    )
    good = [str(Path(name)) for name in ("club/a.29", "club/later/C.29", "pasted.txt")]
    assert [(row["file"], row["status"], row["ns_card_points"]) for row in csv_rows(done)] == [
        *zip(good, ["scored", "annulled", "unfinished"], ["29", "0", ""], strict=True)
    ]
    assert [entry["file"] for entry in json.loads(as_json.stdout)["files"]] == good
    assert [line for line in as_text.stdout.splitlines() if line in good] == good
    for each in (done, as_json, as_text):
        assert (each.returncode, each.stderr.count("twentynine: ")) == (2, 3)
        for cause in ("b.29: line 12: East must", "gone.29: No such", "empty: The folder has no"):
            assert cause in each.stderr


def test_two_formats_at_once_are_refused():
    done = run("replay", FRIDAY, "--csv", "--json")
    assert (done.returncode, done.stdout, "not both" in done.stderr) == (2, "", True)
