"""Reasons as data, which can be stored and then told in any language."""

from collections.abc import Iterable, Mapping
from typing import Any

from twentynine.analysis.reasons.sentences import KINDS
from twentynine.game import Action, Card, Seat, Suit
from twentynine.words.language import Language

Reason = Mapping[str, Any]
"""Plain JSON with no words: its `kind`, and a fact for each gap in that kind's sentence."""


def reason(kind: str, **facts: object) -> Reason:
    return {"kind": kind} | {gap: _plain(fact) for gap, fact in facts.items()}


def themes_of(reasons: Iterable[Reason]) -> list[str]:
    themes = (KINDS[each["kind"]].theme for each in _known(reasons))
    return list(dict.fromkeys(filter(None, themes)))


def tell(reasons: Iterable[Reason], language: Language, *, is_ours: bool = False) -> str:
    """With `is_ours`, the reader is on the side that had the choice."""
    return " ".join(_sentence(each, language, is_ours) for each in _known(reasons))


def names(reasons: Iterable[Reason], action: Action) -> bool:
    """Whether their sentences have a gap that is filled with this card or bid."""
    gaps = ("card", "other") if isinstance(action, Card) else ("bid", "higher", "lower")
    return any(
        str(each.get(gap)) == action and f"{{{gap}}}" in str(KINDS[each["kind"]].sentence)
        for each in _known(reasons)
        for gap in gaps
    )


def facts_in(told: Reason) -> dict[str, Any]:
    return {gap: _fact(gap, plain) for gap, plain in told.items() if gap != "kind"}


def _known(reasons: Iterable[Reason]) -> list[Reason]:
    """A later release may have stored a kind that this one cannot tell."""
    return [each for each in reasons if each["kind"] in KINDS]


def _sentence(told: Reason, language: Language, is_ours: bool) -> str:
    facts, kind = facts_in(told), KINDS[told["kind"]]
    sentence = kind.ours if is_ours and kind.ours else kind.sentence
    if isinstance(sentence, str):
        return language.say(sentence, **facts)
    return language.count(*sentence, facts.pop("number"), **facts)


def _plain(fact: object) -> object:
    if isinstance(fact, tuple):
        return " ".join(fact)
    return str(fact) if isinstance(fact, str) else fact


def _fact(gap: str, plain: Any) -> Any:
    if isinstance(plain, int):
        return plain
    if gap in ("seat", "opponent"):
        return Seat(plain)
    if gap == "suit":
        return Suit(plain)
    return tuple(map(Card, plain.split()))
