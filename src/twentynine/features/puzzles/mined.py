"""The mined puzzles. Each is stored as an entry, so it has no card that its seat cannot see."""

import hashlib
from functools import cache
from typing import Literal, NamedTuple, cast

from twentynine.features.position.fitting import fit
from twentynine.features.puzzles.data import LINES
from twentynine.game import Action, Deal, Rules
from twentynine.game.actions import as_action

Kind = Literal["bid", "call", "ask", "play"]
HARDEST = 5


class Puzzle(NamedTuple):
    kind: Kind
    preset: str
    theme: str
    difficulty: int
    """From 1 to HARDEST."""
    best: Action
    tempting: Action
    """The wrong answer that the best one is explained against."""
    percent: int
    """The chance of winning the deal after the best move."""
    next_percent: int
    """The highest such chance after any other."""
    items: tuple[str, ...]

    @classmethod
    def read(cls, line: str) -> "Puzzle":
        kind, preset, theme, difficulty, best, tempting, percent, next_percent, *items = (
            line.split()
        )
        moves, chances = (as_action(best), as_action(tempting)), (int(percent), int(next_percent))
        return cls(cast(Kind, kind), preset, theme, int(difficulty), *moves, *chances, tuple(items))

    @property
    def line(self) -> str:
        return " ".join(map(str, (*self[:-1], *self.items)))

    @property
    def id(self) -> str:
        """From the position alone, so that links and progress never come to mean another."""
        position = " ".join((self.preset, *self.items))
        return "p" + hashlib.sha256(position.encode()).hexdigest()[:8]

    def deal(self) -> Deal:
        """One in which South has this view. The cards that South has not seen are made up."""
        found = fit(Rules.preset(self.preset), self.items)
        assert found, "a puzzle comes from a real deal"
        return found.deal


def puzzles_in(lines: str) -> dict[str, Puzzle]:
    return {puzzle.id: puzzle for puzzle in map(Puzzle.read, lines.strip().splitlines())}


@cache
def mined_puzzles() -> dict[str, Puzzle]:
    return puzzles_in(LINES)
