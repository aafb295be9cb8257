"""What a house-rule option is, and how a value for it is checked."""

import difflib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from twentynine.game._errors import N_, RulesError, quoted

Choice = bool | int | str
Value = Choice | tuple[str, ...]


@dataclass(frozen=True)
class Option:
    """One house rule.

    `sentences` says what each value means. An option that takes any of a range of `numbers`
    has its sentence under the key "number". With `many`, the value is a list of choices, and
    the sentence for the empty list is under "none". Sentences may use {value}, {min_bid} and
    {top_bid}.
    """

    title: str
    sentences: Mapping[Choice, str]
    numbers: range | None = None
    many: bool = False

    @property
    def choices(self) -> tuple[Choice, ...]:
        if self.numbers:
            return tuple(self.numbers)
        return tuple(choice for choice in self.sentences if not (self.many and choice == "none"))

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
            choices=f"{spelled[0]}-{spelled[-1]}" if self.numbers else ", ".join(spelled),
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
