"""A tournament as it is stored. Its fields are written to storage, so their names never change.

A pair is known by its number, from 0. Its players are people `2 * pair` and `2 * pair + 1`.
"""

from collections.abc import Set
from dataclasses import dataclass, field
from typing import Any, Literal

from twentynine.features.documents import Member
from twentynine.tables.settings import Settings

PAIRS = range(3, 65)

Format = Literal["round-robin", "swiss"]
Play = Literal["cards", "phones", "boards"]
"""With real cards, on phones, or on phones with the same boards at every table."""
Score = tuple[int, int]


@dataclass
class Meeting:
    """One match of a round. The first pair sits North and South."""

    pairs: tuple[int, int]
    score: Score | None = None
    sent: Score | None = None
    """A result that the table has sent in, for the organiser to accept."""
    par: float = 0.0
    """With shared boards, the margin that the first pair's cards earned on average."""


@dataclass
class Round:
    matches: list[Meeting]
    byes: list[int]
    has_begun: bool = False
    is_live: bool = False
    """Its tables are open, and their results have yet to be collected."""


@dataclass
class Tournament:
    name: str
    format: Format
    play: Play
    settings: dict[str, Any]
    swiss_rounds: int = 0
    sign_up: bool = False
    withdrawn: list[int] = field(default_factory=list)
    rounds: list[Round] = field(default_factory=list)
    """Those that have begun, and then a plan for the rest."""
    people: list[Member] = field(default_factory=list)

    @property
    def pairs(self) -> range:
        return range(len(self.people) // 2)

    @property
    def active(self) -> list[int]:
        return [pair for pair in self.pairs if pair not in self.withdrawn]

    @property
    def begun(self) -> list[Round]:
        return [each for each in self.rounds if each.has_begun]

    @property
    def is_between_rounds(self) -> bool:
        """Whether the latest round to begin has all of its results."""
        return all(
            not last.is_live and not any(map(self.awaits_result, last.matches))
            for last in self.begun[-1:]
        )

    @property
    def listed(self) -> list[Round]:
        """A Swiss round depends on the results before it, so it is shown only once they are in."""
        if self.format == "round-robin":
            return self.rounds
        return self.rounds[: len(self.begun) + self.is_between_rounds]

    @property
    def round_count(self) -> int:
        if self.format == "round-robin":
            return len(self.rounds)
        # Until it begins, more pairs may sign up.
        possible = most_rounds(len(self.pairs)) if self.begun else self.swiss_rounds
        return min(self.swiss_rounds, possible)

    @property
    def live(self) -> int | None:
        """The number of the round that is being played on phones."""
        return next((number for number, each in enumerate(self.rounds) if each.is_live), None)

    @property
    def table_settings(self) -> Settings:
        return Settings().changed(self.settings)

    def awaits_result(self, match: Meeting) -> bool:
        return match.score is None and not set(match.pairs) & set(self.withdrawn)

    def names_of(self, pair: int) -> tuple[str, str]:
        return self.people[2 * pair].name, self.people[2 * pair + 1].name

    def person_with(self, ids: Set[str]) -> int | None:
        return next((at for at, person in enumerate(self.people) if person.player in ids), None)


def most_rounds(pairs: int) -> int:
    """How many rounds so many pairs can play before two must meet again."""
    return pairs if pairs % 2 else pairs - 1
