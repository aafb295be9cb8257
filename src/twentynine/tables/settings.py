"""What the host chooses for a table."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, cast

from twentynine.bots.levels import DEFAULT_LEVEL, LEVELS
from twentynine.game import Rules
from twentynine.game.rules import CLASSIC
from twentynine.protocol import frames

# Seconds before a bot's move lands.
PACES: dict[frames.Pace, float] = {"slow": 1.6, "normal": 0.9, "fast": 0.4, "instant": 0.0}
_DEFAULT_LEVEL = cast(frames.Level, DEFAULT_LEVEL)


@dataclass(frozen=True)
class Settings:
    rules: Rules = CLASSIC
    level: frames.Level = _DEFAULT_LEVEL
    pace: frames.Pace = "normal"
    clock: int | None = None
    hints: bool = False
    partner_level: frames.Level | None = None
    """Of a bot on a side where a person sits. With None, `level` is every bot's."""

    def changed(self, given: Mapping[str, Any]) -> "Settings":
        """With the given fields of the protocol's settings. Raises RulesError."""
        rules = self.rules
        if "preset" in given or "options" in given:
            rules = Rules.preset(given.get("preset", rules.base), **given.get("options", {}))
        partner_level = given.get("partner_level", self.partner_level)
        return Settings(
            rules,
            _offered(given.get("level", self.level)),
            given.get("pace", self.pace),
            given.get("clock", self.clock),
            given.get("hints", self.hints),
            partner_level and _offered(partner_level),
        )

    @cached_property
    def plain(self) -> frames.Settings:
        """As the protocol and the log spell them. Every snapshot has them, hence the cache."""
        return {
            "preset": self.rules.base,
            "options": self.rules.changes(),
            "level": self.level,
            "partner_level": self.partner_level,
            "pace": self.pace,
            "clock": self.clock,
            "hints": self.hints,
        }


def _offered(level: frames.Level) -> frames.Level:
    """A stored table or a remembered setting may name a level that this installation lacks."""
    return level if level in LEVELS else _DEFAULT_LEVEL
