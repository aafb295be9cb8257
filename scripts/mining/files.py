"""The shipped file of puzzles, and the pool of confirmed ones that it is written from."""

import re
import runpy
import textwrap
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from twentynine.features.puzzles.mined import Puzzle, puzzles_in

TEMPLATE = '''"""Model-labelled puzzles, a line for each. `mined.Puzzle` names the fields.

Written by `scripts/puzzles`, and confirmed with network {network}. Do not edit.
"""
# ruff: noqa: E501

LINES = """\\
{lines}"""

# The ids of earlier releases' puzzles that are no longer here.
WITHDRAWN = """
{withdrawn}
"""
'''


class Shipped(NamedTuple):
    puzzles: list[Puzzle]
    withdrawn: list[str]
    network: str

    @classmethod
    def read(cls, file: Path) -> "Shipped":
        if not file.exists():
            return cls([], [], "")
        data = runpy.run_path(str(file))
        [network] = re.findall(r"with network (\w+)", data["__doc__"])
        return cls(list(puzzles_in(data["LINES"]).values()), data["WITHDRAWN"].split(), network)

    def replace(self, file: Path, puzzles: Iterable[Puzzle], network: str) -> None:
        """Whatever this had and `puzzles` lacks is listed as withdrawn."""
        lines = {puzzle.id: f"{puzzle.line}\n" for puzzle in puzzles}
        gone = {*self.withdrawn, *(puzzle.id for puzzle in self.puzzles)} - lines.keys()
        text = TEMPLATE.format(
            network=network,
            # Sorted, as like lines together compress better.
            lines="".join(sorted(lines.values())),
            withdrawn=textwrap.fill(" ".join(sorted(gone)), 100),
        )
        file.write_text(text, "utf-8", newline="\n")


def pooled(pool: Path) -> dict[str, Puzzle]:
    return puzzles_in(pool.read_text("utf-8")) if pool.exists() else {}


def add_to(pool: Path, puzzle: Puzzle) -> None:
    """A line at a time, so that several processes can share a pool and any can be stopped."""
    with pool.open("a", encoding="utf-8") as file:
        file.write(f"{puzzle.line}\n")
