"""Checks on what a program passes in, so that a wrong argument fails at once, by name."""

import operator
import reprlib
from typing import Any, TypeVar

from twentynine.game.rules import Rules

_T = TypeVar("_T")

# By the names of the type that was given and the type that was wanted.
_ADVICE = {
    ("Deal", "View"): "Pass deal.view(deal.turn).",
    ("Match", "View"): "Pass match.view(match.turn).",
    ("Match", "Deal"): "Pass match.deal.",
    ("View", "Deal"): "A view hides cards: coach.possible_deals(view, 20) gives deals that fit it.",
    ("View", "Match"): "A view hides cards, so pass the deal or the match that it came from.",
    ("Deal", "Rules"): "A match of one deal is Match(deal.rules, [deal]).",
    ("dict", "Rules"): "Pass Rules(**options).",
}


def wrong_type(name: str, wanted: str, value: object, advice: str = "") -> TypeError:
    given = type(value).__name__
    shown = f"a {given}" if given in ("Deal", "Match", "View") else reprlib.repr(value)
    return TypeError(f"{name} must be {wanted}, not {shown}. {advice}".rstrip(" ."))


def checked(name: str, value: object, kind: type[_T], wanted: str = "") -> _T:
    if isinstance(value, kind):
        return value
    advice = _ADVICE.get((type(value).__name__, kind.__name__), "")
    raise wrong_type(name, wanted or f"a {kind.__name__}", value, advice)


def as_rules(rules: object) -> Rules:
    if isinstance(rules, str):
        return Rules.preset(rules)
    return checked("rules", rules, Rules, "a Rules or the name of a preset")


def as_int(name: str, value: Any) -> int:
    """`value` as an int. NumPy's integers are accepted too."""
    try:
        return operator.index(value)
    except TypeError:
        raise wrong_type(name, "a whole number", value) from None


def as_count(name: str, value: object, least: int, most: int | None = None) -> int:
    count = as_int(name, value)
    if count < least or (most is not None and count > most):
        allowed = f"at least {least}" if most is None else f"from {least} to {most:,}"
        raise ValueError(f"{name} must be {allowed}, not {count}")
    return count


def as_seed(seed: Any) -> Any:
    """A seed for `random.Random`, which would refuse a NumPy integer unless it is converted."""
    return (
        seed if isinstance(seed, float | str | bytes | bytearray | None) else as_int("seed", seed)
    )
