"""One reader's language. It is a value, not a global, since players at one table can differ."""

import gettext
from collections.abc import Iterable
from dataclasses import dataclass, field

from twentynine.game import Card, Seat, Side, Suit
from twentynine.game.errors import N_, ExplainedError

SUIT_SYMBOLS = dict(zip(Suit, "♠♥♦♣", strict=True))
_SIDES = {Side.NS: N_("North-South"), Side.EW: N_("East-West")}


@dataclass(frozen=True, eq=False)
class Language:
    """Says sentences. Without `symbols`, suits are letters, for consoles that lack ♠♥♦♣."""

    catalogue: gettext.NullTranslations = field(default_factory=gettext.NullTranslations)
    symbols: bool = True
    code: str = "en"

    def say(self, pattern: str, /, **facts: object) -> str:
        """Translate a whole sentence and fill its {gaps}."""
        return self._fill(self.catalogue.gettext(pattern), facts)

    def count(self, one: str, many: str, number: int, /, **facts: object) -> str:
        """Like `say`, for a sentence whose form depends on {number}."""
        return self._fill(self.catalogue.ngettext(one, many, number), facts | {"number": number})

    def explain(self, error: ExplainedError) -> str:
        return self.say(error.pattern, **error.facts)

    def about(self, seats: Iterable[Seat | None]) -> "Language":
        """The language for news about these seats, shared by readers who get the same words."""
        return self

    def name(self, thing: object) -> str:
        """A card, seat, side, suit, or a tuple of them, as players say it."""
        match thing:
            case Card():
                suit = SUIT_SYMBOLS[thing.suit] if self.symbols else thing.suit
                return thing.rank.replace("T", "10") + suit
            case Seat() | Suit():
                return self.say(thing.label)
            case Side():
                return self.say(_SIDES[thing])
            case tuple():
                return " ".join(map(self.name, thing))
            case ExplainedError():
                return self.explain(thing)
        return str(thing)

    def _fill(self, pattern: str, facts: dict[str, object]) -> str:
        return pattern.format_map({gap: self.name(fact) for gap, fact in facts.items()})


ENGLISH = Language()
