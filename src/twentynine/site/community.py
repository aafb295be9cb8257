"""What an operator chooses to make a site their community's own."""

import unicodedata
from dataclasses import dataclass

from twentynine import __version__
from twentynine.game import Rules
from twentynine.game.errors import N_
from twentynine.site.errors import SiteError
from twentynine.words.translations import language_for

LONGEST_TITLE = 40
LONGEST_CONTACT = 200


@dataclass(frozen=True)
class Community:
    title: str | None = None
    rules: Rules | None = None
    language: str | None = None
    contact: str | None = None
    server: str | None = None
    """Where a static site sends whoever wants company."""
    quick_matches: bool = True

    @property
    def name(self) -> str:
        return self.title or language_for(self.language or "en").say("Twenty-Nine")

    @property
    def tagline(self) -> str:
        language = language_for(self.language or "en")
        return language.say("Four players, eight tricks, one hidden trump.")

    def for_page(self) -> dict[str, object]:
        """As web/lib/site.js reads it."""
        rules = self.rules and {
            "preset": self.rules.base,
            "options": {name: self.rules.to_dict()[name] for name in self.rules.changes()},
        }
        return {
            "title": self.title,
            "rules": rules,
            "language": self.language,
            "contact": self.contact,
            "server": self.server,
            "quickMatches": self.quick_matches,
            "release": __version__,
        }


def typed_line(text: str | None, flag: str, longest: int) -> str | None:
    """An operator's text on one line. Blank text counts as none."""
    line = " ".join((text or "").split())
    if len(line) > longest:
        pattern = N_("{flag} may have at most {most} characters.")
        raise SiteError(pattern, flag=flag, most=longest)
    # A terminal in another encoding gives surrogates.
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in line):
        raise SiteError(N_("{flag} holds a character that cannot be shown."), flag=flag)
    return line or None
