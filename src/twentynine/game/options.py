"""What a house-rule option is, and how a value for it is checked."""

import difflib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, NamedTuple

from twentynine.game.errors import N_, RulesError, quoted

Choice = bool | int | str
Value = Choice | tuple[str, ...]


class Topic(Enum):
    """A place on the rule sheet. Options that share one appear in the order declared."""

    SEATING = auto()
    DEAL = auto()
    BIDS = auto()
    AUCTION = auto()
    TRUMP = auto()
    STAKE = auto()
    LEAD = auto()
    REVEAL = auto()
    PLAY = auto()
    CARD_POINTS = auto()
    GAME_POINTS = auto()
    ANNULMENT = auto()
    MATCH = auto()


class NoEffect(NamedTuple):
    """An option makes no difference if `when(rules)` is true, and `why` tells the player so."""

    when: Callable[[Any], bool]
    why: str
    item: str | None = None
    """For a list: the one item that makes no difference, while the others still do."""


@dataclass(frozen=True)
class Option:
    """One house rule. Its sentences may use {value}, {min_bid} and {top_bid}."""

    title: str
    topic: Topic
    sentences: Mapping[Choice, str]
    """What each value means. The key "number" covers `numbers`, and "none" an empty list."""
    titles: Mapping[Choice, str] = field(default_factory=dict)
    """Each value's short name in a menu. Numbers, switches and lists need none."""
    numbers: range | None = None
    """Besides these, it takes 0 if that has a sentence."""
    many: bool = False
    """Whether the value is a list of choices."""
    no_effect: tuple[NoEffect, ...] = ()

    @property
    def choices(self) -> tuple[Choice, ...]:
        if self.numbers:
            off = (0,) if 0 in self.sentences and 0 not in self.numbers else ()
            return (*off, *self.numbers)
        return tuple(choice for choice in self.sentences if not (self.many and choice == "none"))

    @property
    def spelled_choices(self) -> str:
        """The choices as a record writes them, with a run of numbers as "17-28"."""
        if not self.numbers:
            return ", ".join(map(spell, self.choices))
        run = f"{self.numbers[0]}-{self.numbers[-1]}"
        return run if self.choices[0] in self.numbers else f"0, {run}"

    def meaning(self, value: Value) -> tuple[str, ...]:
        """The sentence patterns that state this value."""
        if isinstance(value, tuple):
            return tuple(self.sentences[item] for item in value or ("none",))
        return (self.sentences.get(value) or self.sentences["number"],)

    def checked(self, name: str, value: object) -> Value:
        """`value` in its one canonical form, or a RulesError that offers the nearest."""
        if not self.many:
            return self._choice(name, value)
        if isinstance(value, str):
            value = () if value == "none" else value.split("+")
        if not isinstance(value, list | tuple | set | frozenset):
            value = (value,)
        chosen = {self._choice(name, item) for item in value}
        return tuple(str(choice) for choice in self.choices if choice in chosen)

    def _choice(self, name: str, value: object) -> Choice:
        choices = self.choices
        for choice in choices:
            # True == 1 in Python, but a switch is not a number.
            if choice == value and isinstance(choice, bool) == isinstance(value, bool):
                return choice
        spelled = [spell(choice) for choice in choices]
        if type(value) is int and type(choices[0]) is int:
            guess = spell(min(choices, key=lambda choice: abs(int(choice) - value)))
        else:
            guess = nearest(spell(value), spelled)
        raise RulesError(
            N_("{option} cannot be {text}. Did you mean {nearest}? It takes: {choices}"),
            option=name,
            text=quoted(spell(value)),
            nearest=guess,
            choices=self.spelled_choices,
        )


def spell(value: object) -> str:
    """A value as records and `--rule` write it."""
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, tuple):
        return "+".join(map(str, value)) or "none"
    return str(value)


def nearest(text: str, valid: Iterable[str]) -> str:
    typed = text[:60].casefold()
    return max(valid, key=lambda word: difflib.SequenceMatcher(None, typed, word).ratio())
