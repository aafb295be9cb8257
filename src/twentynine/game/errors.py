"""Errors that carry a sentence pattern and its facts, so a front end can translate them."""

from collections.abc import Mapping
from enum import Enum
from typing import Any


def N_(pattern: str) -> str:  # noqa: N802 - gettext's name for this marker
    """Mark a sentence for the catalogues. It is translated where it is shown."""
    return pattern


class ExplainedError(ValueError):
    """Bad input. `str()` gives the cause in English; `facts` fill the gaps in `pattern`."""

    def __init__(self, pattern: str, /, **facts: object) -> None:
        super().__init__(pattern.format_map({name: _plain(fact) for name, fact in facts.items()}))
        self.pattern = pattern
        self.facts: Mapping[str, object] = facts

    def __reduce__(self) -> tuple[Any, ...]:
        # Subclasses take other arguments than `args`, which pickle would pass them.
        return _restore, (type(self), self.args), self.__dict__


class NotationError(ExplainedError):
    """Text that names no seat, card or action."""


class RulesError(ExplainedError):
    """An unknown preset or option, or a value that the option does not take."""


class DealError(ExplainedError):
    """Hands that are not the pack, or a deal that cannot come next in its match."""


def quoted(text: object, limit: int = 40) -> str:
    """Quote somebody's input so that it is short and cannot steer a terminal."""
    plain = str(text)
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in plain[:limit])
    return f'"{shown}..."' if len(plain) > limit else f'"{shown}"'


def _plain(fact: object) -> str:
    if isinstance(fact, tuple):
        return " ".join(map(str, fact))
    if isinstance(fact, Enum):
        return str(getattr(fact, "label", fact))
    return str(fact)


def _restore(kind: type[ExplainedError], args: tuple[object, ...]) -> ExplainedError:
    error = kind.__new__(kind)
    error.args = args
    return error
