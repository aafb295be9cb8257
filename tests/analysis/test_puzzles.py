"""The mined puzzles, and the script that mines them."""

import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

from twentynine.analysis.reasons.themes import THEMES
from twentynine.features.position.entry import items_for
from twentynine.features.puzzles.data import LINES
from twentynine.features.puzzles.mined import HARDEST, Kind, Puzzle, mined_puzzles
from twentynine.kernel.weights import network_name

SCRIPT = Path(__file__).parents[2] / "scripts/puzzles"
PUZZLES = list(mined_puzzles().values())


def script(*arguments):
    command = [sys.executable, SCRIPT, *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


def test_they_cover_every_kind_and_difficulty_and_no_two_share_an_id():
    assert [puzzle.line for puzzle in PUZZLES] == LINES.splitlines()
    assert {puzzle.kind for puzzle in PUZZLES} == set(get_args(Kind))
    assert {puzzle.difficulty for puzzle in PUZZLES} == set(range(1, HARDEST + 1))


def test_there_are_five_hundred():
    assert len(PUZZLES) >= 500


def test_each_is_a_possible_position_with_two_legal_answers_and_a_known_theme():
    for puzzle in PUZZLES:
        view = puzzle.deal().view("S")
        assert tuple(items_for(view)) == puzzle.items
        assert len({puzzle.best, puzzle.tempting}.intersection(view.legal_actions)) == 2
        assert puzzle.percent > puzzle.next_percent
        assert puzzle.theme in THEMES


@pytest.mark.slow
def test_mining_is_seeded_and_its_check_tells_a_right_label_from_a_wrong_one(tmp_path):
    first, second = tmp_path / "first.py", tmp_path / "second.py"
    assert script("--count", "1", "--file", first).returncode == 0
    assert script("--count", "1", "--file", second, "--processes", "2").returncode == 0
    text = first.read_text("utf-8")
    assert text == second.read_text("utf-8")
    assert f"with network {network_name()}." in text
    assert "1 of 1 hold" in script("--check", "--file", first).stdout
    puzzle = Puzzle.read(text.splitlines()[-2])
    second.write_text(text.replace(puzzle.line, puzzle._replace(best=puzzle.tempting).line))
    checked = script("--check", "--file", second)
    assert (checked.returncode, "0 of 1 hold" in checked.stdout) == (1, True)


@pytest.mark.slow
def test_mining_again_keeps_a_puzzle_that_holds_and_drops_a_wrong_one(tmp_path):
    right, other = sorted(PUZZLES, key=lambda each: each.next_percent - each.percent)[:2]
    wrong = other._replace(best=other.tempting, tempting=other.best)
    file = tmp_path / "puzzles.py"
    file.write_text(f'LINES = """\\\n{wrong.line}\n{right.line}\n"""\n')
    assert "Kept 1 of 2" in script("--count", "1", "--file", file).stdout
    assert Puzzle.read(file.read_text("utf-8").splitlines()[-2]).id == right.id
