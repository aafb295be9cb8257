"""A language that calls players by name, and speaks to one of them as "you"."""

import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from twentynine.game import Seat, Side
from twentynine.game.errors import N_
from twentynine.game.seats import SEATS
from twentynine.words.language import Language
from twentynine.words.second_person import (
    THEIR_SIDE,
    YOU,
    YOUR_PARTNER,
    YOUR_SIDE,
    Sentences,
)

# Longer names would push the rest of a sentence off a phone's screen.
_LONGEST_NAME = 20
_RIGHT_TO_LEFT = {"R", "AL", "AN"}
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
_BOTS = {Seat.N: N_("Maya"), Seat.E: N_("Raju"), Seat.S: N_("Asha"), Seat.W: N_("Kiran")}


@dataclass(frozen=True, eq=False)
class _Named(Language):
    names: Mapping[Seat, str] = field(default_factory=dict)
    """A seat with no name is called North, East, South or West."""

    def name(self, thing: object) -> str:
        if type(thing) is Seat and thing in self.names:
            return self.names[thing]
        if type(thing) is Side:
            first, second = (seat for seat in SEATS if seat.side is thing)
            if first in self.names or second in self.names:
                return self.say("{first} and {second}", first=first, second=second)
        return super().name(thing)


@dataclass(frozen=True, eq=False, kw_only=True)
class _Addressed(_Named):
    onlookers: Language
    side: Side
    seats: Mapping[object, Sentences]
    """Reworded sentences for the reader's seat ("you"), and for a partner with no name."""

    def say(self, pattern: str, /, **facts: object) -> str:
        (own,) = self._reworded(facts, pattern)
        return super().say(own, **facts)

    def count(self, one: str, many: str, number: int, /, **facts: object) -> str:
        one, many = self._reworded(facts, one, many)
        return super().count(one, many, number, **facts)

    def about(self, seats: Iterable[Seat | None]) -> Language:
        return self.onlookers if self.seats.keys().isdisjoint(seats) else self

    def _reworded(self, facts: Mapping[str, object], *forms: str) -> tuple[str, ...]:
        if facts.get("side") is self.side:
            sentences = YOUR_SIDE
        elif facts.get("side") is self.side.other:
            sentences = THEIR_SIDE
        else:
            sentences = self.seats.get(facts.get("seat"), {})
        own = sentences.get(forms[0], forms)
        return (own,) if isinstance(own, str) else own


@lru_cache(maxsize=16_384)
def named(language: Language, names: tuple[str | None, ...], reader: Seat | None) -> Language:
    """`names` are North's, East's, South's and West's. With no `reader`, nobody is "you".

    The same arguments give the same object, so that what it has said can be cached by it.
    """
    fitted = {seat: fit for seat, name in zip(SEATS, names, strict=True) if (fit := _fitted(name))}
    parts = language.catalogue, language.symbols, language.code, fitted
    if reader is None:
        return _Named(*parts)
    seats: dict[object, Sentences] = {reader: YOU}
    if reader.partner not in fitted:
        seats[reader.partner] = YOUR_PARTNER
    return _Addressed(*parts, onlookers=named(language, names, None), side=reader.side, seats=seats)


@lru_cache(maxsize=4096)
def bot_names(language: Language, people: tuple[str | None, ...]) -> Mapping[Seat, str]:
    """What a bot in each seat is called. It gives way to a person of the same name."""
    taken = {name.casefold() for name in people if name}
    return {
        seat: language.say(name)
        for seat, name in _BOTS.items()
        if taken.isdisjoint([name.casefold(), language.say(name).casefold()])
    }


def _fitted(name: str | None) -> str:
    """The name shortened, and isolated so that right-to-left text cannot reorder a sentence."""
    kept = (c for c in name or "" if unicodedata.bidirectional(c) not in _DIRECTION_CONTROLS)
    text = " ".join("".join(kept).split())
    if len(text) > _LONGEST_NAME:
        end = _LONGEST_NAME - 1
        # A vowel sign or an accent stays with its letter.
        while end > 1 and unicodedata.category(text[end]).startswith("M"):
            end -= 1
        text = text[:end].rstrip() + "…"
    if _RIGHT_TO_LEFT.isdisjoint(map(unicodedata.bidirectional, text)):
        return text
    return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"
