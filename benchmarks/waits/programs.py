"""The waits of the command line and of the Python API."""

import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from benchmarks.waits.games import Games
from benchmarks.waits.timing import Stopwatch, Wait
from twentynine import Deal, Match, arena, bots, coach, environment, records, solver


@dataclass
class Program:
    games: Games
    stopwatch: Stopwatch
    folder: Path

    def call(self, function: Callable[..., object], *given: Any, **named: Any) -> None:
        self.stopwatch.restart()
        function(*given, **named)

    def command(self, *words: object) -> None:
        line = [sys.executable, "-m", "twentynine", *map(str, words)]
        self.call(subprocess.run, line, input=b"quit\n", capture_output=True, check=True)

    def file(self, played: Match | Deal) -> Path:
        (path := self.folder / "match.29").write_text(records.dumps(played))
        return path


@contextmanager
def program(games: Games, stopwatch: Stopwatch) -> Iterator[Program]:
    with tempfile.TemporaryDirectory() as folder:
        yield Program(games, stopwatch, Path(folder))


def _step_a_batch(at: Program) -> None:
    batch = environment.Batch(256 * at.games.scale, seed=at.games.chance.getrandbits(32))
    at.stopwatch.restart()
    for _ in range(50):
        batch.step(batch.action_masks.argmax(axis=1))


def _first_view(at: Program) -> object:
    return at.games.first_lead.view(at.games.first_lead.turn)


COMMANDS = [
    Wait("help", lambda at: at.command("--help")),
    Wait("rules", lambda at: at.command("rules", "--lang", "bn")),
    Wait("play, to the first turn", lambda at: at.command("play")),
    Wait("resume", lambda at: at.command("play", "--resume", at.file(at.games.long_match)), 10),
    Wait("replay", lambda at: at.command("replay", at.file(at.games.long_match)), 10),
    Wait("hint", lambda at: at.command("hint", at.file(at.games.first_lead))),
    Wait(
        "review, from 1 deal",
        lambda at: at.command("review", at.file(at.games.played(at.games.scale))),
        10,
        shows="a bar",
    ),
    Wait(
        "arena, from 20 deals",
        lambda at: at.command("arena", "basic", "random", "--deals", 20 * at.games.scale),
        10,
        shows="a bar",
    ),
    Wait("site", lambda at: at.command("site", at.folder / "site")),
]
CALLS = [
    Wait("records.dumps", lambda at: at.call(records.dumps, at.games.new_long_match()), 10),
    Wait(
        "records.loads", lambda at: at.call(records.loads, records.dumps(at.games.long_match)), 10
    ),
    Wait("expert's lead", lambda at: at.call(bots.create("expert").choose, _first_view(at))),
    Wait("coach.hint", lambda at: at.call(coach.hint, _first_view(at))),
    Wait("coach.review", lambda at: at.call(coach.review, at.games.deal)),
    Wait(
        "coach.possible_deals, from 100",
        lambda at: at.call(coach.possible_deals, _first_view(at), 100 * at.games.scale),
        10,
    ),
    Wait("solver.solve_actions", lambda at: at.call(solver.solve_actions, at.games.first_lead)),
    Wait(
        "arena.duplicate, from 10 deals",
        lambda at: at.call(arena.duplicate, "basic", "random", deals=10 * at.games.scale),
        10,
    ),
    Wait("environment, 50 steps from 256 deals", _step_a_batch, 10),
]
