"""The mined puzzles, and the script that mines them."""

import re
import runpy
import subprocess
import sys
from collections import Counter
from pathlib import Path
from typing import get_args

import pytest

from twentynine.analysis.reasons.themes import THEMES
from twentynine.features.position.entry import items_for
from twentynine.features.puzzles import data
from twentynine.features.puzzles.mined import HARDEST, Kind, Puzzle, mined_puzzles, puzzles_in
from twentynine.kernel.weights import network_name

SCRIPT = Path(__file__).parents[2] / "scripts/puzzles"
PUZZLES = list(mined_puzzles().values())
WITHOUT_PUZZLES = {"outbids-partner", "doubles", "single-hand"}
# In the last trick, nobody has asked for the trump.
SOUND = (
    "ask dhaka asks-for-trump 1 reveal KH 100 annulled W AH JS KH 7S 16 pass pass pass trump:S "
    "pass pass JC TS QH 9C pass pass pass pass JS KS 9S AS 7S QD 8S KD QS TC TS TH 9C JD 7C 8C JC "
    "TD KC AC QH 8H 9H 7H 7D QC AH AD 9D 8D JH"
)
# Both cards lose, but after 8♥ the network goes wrong nine times in ten.
NO_ONE_ANSWER = (
    "play classic risks-ruff 1 8H 9D 89 9 E 8H AS JH 9C pass 15 16 pass pass 17 pass pass pass 9D "
    "KH QD JD JH 7H 9H TH JD KD 7D reveal trump:C TC 7C 9C KC JC 8D 8C QD TD 9S AS 8S 7S JS KH AD "
    "QS KS"
)


def script(*arguments):
    command = [sys.executable, SCRIPT, *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


def test_they_cover_every_kind_and_difficulty_and_no_two_share_an_id():
    assert [puzzle.line for puzzle in PUZZLES] == data.LINES.splitlines()
    assert {puzzle.kind for puzzle in PUZZLES} == set(get_args(Kind))
    assert {puzzle.difficulty for puzzle in PUZZLES} == set(range(1, HARDEST + 1))


def test_they_were_confirmed_with_the_shipped_network():
    assert f"with network {network_name()}." in data.__doc__


def test_each_common_theme_has_twenty():
    themes = Counter(puzzle.theme for puzzle in PUZZLES)
    assert {theme for theme in THEMES if themes[theme] < 20} <= WITHOUT_PUZZLES


def test_bidding_has_twenty_under_each_kind_of_auction():
    counts = Counter((puzzle.theme, puzzle.preset) for puzzle in PUZZLES)
    for preset in ("classic", "dhaka", "kolkata"):
        assert min(counts["overbids", preset], counts["underbids", preset]) >= 20


def test_no_withdrawn_puzzle_is_still_here():
    assert "pa996b4f4" in data.WITHDRAWN
    assert not set(data.WITHDRAWN.split()) & set(mined_puzzles())


def test_each_is_a_possible_position_with_legal_answers_and_a_known_theme():
    for puzzle in PUZZLES:
        view = puzzle.deal().view("S")
        assert tuple(items_for(view)) == puzzle.items
        assert {*puzzle.right, puzzle.tempting} <= set(view.legal_actions)
        assert puzzle.tempting not in puzzle.right
        assert puzzle.percent > (puzzle.next_percent or 0)
        assert puzzle.theme in THEMES


def written(file, *lines):
    file.write_text(
        f'"""with network old"""\nLINES = {chr(10).join(lines)!r}\nWITHDRAWN = "p00000000"\n'
    )
    return file


@pytest.mark.slow
def test_mining_again_keeps_a_puzzle_that_holds_and_withdraws_one_with_no_answer(tmp_path):
    file, pool = written(tmp_path / "data.py", SOUND, NO_ONE_ANSWER), tmp_path / "pool"
    assert "Kept 1 of 2" in script("keep", pool, "--file", file).stdout
    resumed = script("keep", pool, "--file", file).stdout
    assert re.findall(r"(p\w+) \S+ (?:holds|fails)", resumed) == ["pa996b4f4"]
    assert script("write", pool, "--file", file).returncode == 0
    text, again = file.read_text("utf-8"), runpy.run_path(file)
    assert list(puzzles_in(again["LINES"])) == [Puzzle.read(SOUND).id]
    assert again["WITHDRAWN"].split() == ["p00000000", "pa996b4f4"]
    assert f"with network {network_name()}." in text
    file.write_text(text.replace(Puzzle.read(again["LINES"]).theme, "doubles"), "utf-8")
    assert script("themes", "--file", file).returncode == 0
    assert file.read_text("utf-8") == text


@pytest.mark.slow
def test_the_check_tells_a_sound_puzzle_from_one_with_no_answer(tmp_path):
    checked = script("check", "--file", written(tmp_path / "data.py", SOUND, NO_ONE_ANSWER))
    assert checked.returncode == 1
    assert re.findall(r"(p\w+) .*FAILS", checked.stdout) == ["pa996b4f4"]


@pytest.mark.slow
def test_finding_is_seeded_and_keeps_to_the_wanted_themes(tmp_path):
    pools = tmp_path / "first", tmp_path / "second"
    themes = "makes-void", "feeds-opponents"
    wanted = "--kinds", "play", "--deals", "100", "--seed", "1", "--themes", *themes
    for pool in pools:
        assert script("find", pool, *wanted).returncode == 0
    first, second = (puzzles_in(pool.read_text("utf-8")) for pool in pools)
    assert first == second != {}
    assert {puzzle.theme for puzzle in first.values()} <= set(themes)
