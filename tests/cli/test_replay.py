import json
from pathlib import Path

from tests.running import run

FRIDAY = Path(__file__).parents[1] / "records" / "friday.29"
FINISHED = FRIDAY.read_text().replace("classic,", "classic, match_points=1,") + (
    "JH 8H TH KH\n9H 8C AH 8D\n7C QC JC TC\n9C AC 7D TD\nKC QD AS 9D\n8S JD KD AD\n"
)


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
    record = FINISHED.replace("match_points=1", "all_pass=redeal").split("16 pass")[0]
    assert "thrown in: nobody bid" in run("replay", "-", input=record + "pass pass pass").stdout
