import os
import shlex
import subprocess
import sys

import pytest

from tests.running import run
from twentynine import bots, records
from twentynine.game.cards import PACK
from twentynine.game.presets import PRESETS

PLAY = ("play", "--level", "basic", "--seed", "1")
SHORT = ("--rule", "match_points=2")
# Something in each round is legal whatever is asked.
ROUND = "\n".join(["pass", "hearts", "reveal", *PACK, ""])


def started(*options, **pipes):
    command = [sys.executable, "-m", "twentynine", *PLAY, *options]
    return subprocess.run(command, stderr=subprocess.PIPE, check=False, timeout=120, **pipes)


@pytest.mark.slow
@pytest.mark.parametrize("preset", PRESETS)
def test_a_whole_match_through_a_pipe(preset, tmp_path):
    path = tmp_path / "a.29"
    done = run(*PLAY, *SHORT, "--rules", preset, "--save", str(path), input=ROUND * 500)
    assert (done.returncode, done.stderr) == (0, "")
    assert "win the match" in done.stdout
    assert "\x1b" not in done.stdout
    assert records.read(path).winner


@pytest.mark.slow
def test_a_seed_gives_the_same_match_across_a_resume(tmp_path):
    whole, halves = tmp_path / "whole.29", tmp_path / "halves.29"
    run(*PLAY, *SHORT, "--save", str(whole), input=ROUND * 500)
    left = run(*PLAY, *SHORT, "--save", str(halves), input=ROUND * 2)
    assert not records.read(halves).winner
    words = shlex.split(left.stdout.splitlines()[-1])
    run(*words[words.index("play") :], input=ROUND * 500)
    assert halves.read_text() == whole.read_text()


def test_the_resume_command_works_with_nothing_on_the_path(tmp_path):
    left = run(*PLAY, "--save", tmp_path / "a.29", env={"PATH": str(tmp_path)})
    command = left.stdout.splitlines()[-1]
    assert sys.executable in command
    assert " -m twentynine play --resume " in command


@pytest.mark.slow
@pytest.mark.parametrize(("options", "files"), [((), 1), (("--watch",), 0)])
def test_a_played_match_is_kept_and_a_watched_one_is_not(options, files, tmp_path):
    done = run(*PLAY, *SHORT, *options, input="", env={"XDG_DATA_HOME": str(tmp_path)})
    assert done.returncode == 0
    assert len(list(tmp_path.rglob("*.29"))) == files
    assert ("--resume" in done.stdout) == bool(files)


def test_save_refuses_an_existing_file(tmp_path):
    path = tmp_path / "a.29"
    path.write_text("precious")
    done = run(*PLAY, "--save", str(path), input="")
    assert done.returncode == 2
    assert "--resume" in done.stderr
    assert path.read_text() == "precious"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "status"),
    [
        (("--rules", "classic"), 2),
        (("--rule", "min_bid=17"), 2),
        (("--rules", "kolkata"), 0),
        (("--rule", "min_bid=16"), 0),
    ],
)
def test_a_resumed_match_keeps_its_rules(options, status, tmp_path):
    path = tmp_path / "a.29"
    path.write_text("Rules: kolkata\n")
    assert run(*PLAY, "--resume", str(path), *options, input="").returncode == status


def test_an_unknown_level_leaves_no_file(tmp_path):
    done = run("play", "--level", "basik", "--save", str(tmp_path / "a.29"), input="")
    assert done.returncode == 2
    assert not (tmp_path / "a.29").exists()


@pytest.mark.slow
@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "utf-8"])
def test_any_console_and_any_bytes(encoding):
    typed = b"\xff\xfe\x81\nrules\nhelp\n" + ROUND.encode() * 12
    done = started(
        input=typed, stdout=subprocess.PIPE, env=os.environ | {"PYTHONIOENCODING": encoding}
    )
    assert (done.returncode, done.stderr) == (0, b"")
    after_the_junk = done.stdout.decode(encoding).partition("> help")[2]
    assert after_the_junk
    assert "?" not in after_the_junk
    assert after_the_junk.isascii() == (encoding != "utf-8")


def test_no_color_is_obeyed():
    terminal = {"FORCE_COLOR": "1", "TERM": "xterm"}
    green = "\x1b[32m"
    assert green in run(*PLAY, input="", env=terminal | {"NO_COLOR": ""}).stdout
    assert green not in run(*PLAY, input="", env=terminal | {"NO_COLOR": "1"}).stdout


def test_a_closed_pipe_leaves_cleanly(tmp_path):
    reading, writing = os.pipe()
    os.close(reading)
    done = started("--watch", "--save", str(tmp_path / "a.29"), stdout=writing)
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, b"")
    assert (tmp_path / "a.29").read_text().startswith("Format")


def test_the_partner_alone_plays_at_its_own_level_and_a_resume_keeps_it(tmp_path):
    path = tmp_path / "a.29"
    left = run(*PLAY, "--partner", "random", "--save", str(path), input=ROUND * 12)
    assert "--partner random" in left.stdout.splitlines()[-1]
    deal = records.read(path).deals[0]
    basic = [bots.create("basic", seed=seed) for seed in range(5)]
    strayed = {
        seat
        for n, (seat, action) in enumerate(deal.history)
        if action not in {bot.choose(deal.rewound(n).view(seat)) for bot in basic}
    }
    assert strayed - {"S"} == {"N"}


def test_an_unknown_partner_is_refused_before_any_file_is_made(tmp_path):
    done = run(*PLAY, "--partner", "genius", "--save", str(tmp_path / "a.29"), input="")
    assert (done.returncode, list(tmp_path.iterdir())) == (2, [])
    assert "genius" in done.stderr
