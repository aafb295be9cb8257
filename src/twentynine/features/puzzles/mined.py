"""The mined puzzles. Each is stored as an entry, so it has no card that its seat cannot see."""

import hashlib
from functools import cache
from typing import Literal, NamedTuple, cast

from twentynine.features.position.fitting import fit
from twentynine.features.puzzles.data import LINES, WITHDRAWN
from twentynine.game import Action, Deal, Rules
from twentynine.game.actions import as_action

Kind = Literal["bid", "call", "ask", "play"]
HARDEST = 5
_ANNULLED = "annulled"


class Puzzle(NamedTuple):
    kind: Kind
    preset: str
    theme: str
    difficulty: int
    """From 1 to HARDEST."""
    right: tuple[Action, ...]
    """The best move, and then every other that is as good."""
    tempting: Action
    """The wrong answer that the best one is explained against."""
    percent: int
    """The share of deals won after the best move. An annulled deal is not won."""
    next_percent: int | None
    """The highest such share after a wrong answer. None if those always annul the deal."""
    items: tuple[str, ...]

    @classmethod
    def read(cls, line: str) -> "Puzzle":
        kind, preset, theme, difficulty, right, tempting, percent, following, *items = line.split()
        moves = tuple(map(as_action, right.split(","))), as_action(tempting)
        chances = int(percent), None if following == _ANNULLED else int(following)
        return cls(cast(Kind, kind), preset, theme, int(difficulty), *moves, *chances, tuple(items))

    @property
    def line(self) -> str:
        following = _ANNULLED if self.next_percent is None else self.next_percent
        answers = ",".join(self.right), self.tempting, self.percent, following
        fields = self.kind, self.preset, self.theme, self.difficulty, *answers, *self.items
        return " ".join(map(str, fields))

    @property
    def best(self) -> Action:
        return self.right[0]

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


def is_withdrawn(name: str) -> bool:
    """Whether an earlier release had this puzzle."""
    return name in WITHDRAWN.split()
