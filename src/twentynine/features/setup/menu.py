"""Everything that can be chosen for a table, with a line on each choice."""

from dataclasses import dataclass
from functools import lru_cache
from typing import cast

from twentynine.bots import LEVELS
from twentynine.features.rules_form import RulesForm
from twentynine.features.setup.replies import Choice, Choices, Named, OptionKind, RulesDescribed
from twentynine.game import Rules
from twentynine.game.options import Option
from twentynine.game.presets import PRESETS
from twentynine.game.rules import OPTIONS
from twentynine.protocol.frames import Level
from twentynine.tables.commands import REACTIONS
from twentynine.tables.settings import PACES, Settings
from twentynine.words.choices import level_described, preset_described, value_described, value_title
from twentynine.words.language import Language
from twentynine.words.rule_sheet import rule_sheet, stated, without_effect

# These are for people who write bots.
_UNLISTED = ("smartbots", "random")
# The numbers that a menu offers, where an option takes too many to list.
_USUAL = {
    "pair_from": (0, 17, 18, 19, 20, 21),
    "double_from": (0, 20, 21, 22, 23, 24, 25),
    "match_points": (1, 2, 3, 4, 5, 6, 8, 10, 12),
    "match_deals": (0, 4, 6, 8, 10, 12, 16, 20),
}


@lru_cache(maxsize=16)
def menu(language: Language, levels: tuple[str, ...] = LEVELS) -> Choices:
    return {
        "presets": [
            {
                **_entry(name, preset_described(name, language)),
                "options": Rules.preset(name).to_dict(),
            }
            for name in PRESETS
        ],
        "options": [
            {
                "name": name,
                "title": language.say(option.title),
                "kind": _kind(option),
                "values": [_choice(name, value, language) for value in option.choices],
            }
            for name, option in OPTIONS.items()
        ],
        "levels": [_entry(name, level_described(name, language)) for name in levels],
        "paces": list(PACES),
        "reactions": REACTIONS,
        "defaults": Settings(level=cast(Level, levels[-1])).plain,
    }


@dataclass
class SheetForm(RulesForm):
    has_boards: bool = False
    """For a tournament with the same cards at every table."""


def rules_described(form: SheetForm, language: Language) -> RulesDescribed:
    rules = form.rules()
    return {
        "sections": rule_sheet(rules, language, has_boards=form.has_boards),
        "lines": {name: stated(name, rules, language) for name in OPTIONS},
        "no_effect": without_effect(rules, language),
    }


def _entry(name: str, described: tuple[str, str]) -> Named:
    entry: Named = {"name": name, "title": described[0], "line": described[1]}
    if name in _UNLISTED:
        entry["unlisted"] = True
    return entry


def _choice(name: str, value: bool | int | str, language: Language) -> Choice:
    choice: Choice = {"value": value, "line": value_described(name, value, language)}
    if title := value_title(name, value, language):
        choice["title"] = title
    if name in _USUAL and value not in _USUAL[name]:
        choice["unlisted"] = True
    return choice


def _kind(option: Option) -> OptionKind:
    if option.many:
        return "many"
    if option.numbers:
        return "number"
    return "switch" if isinstance(option.choices[0], bool) else "choice"
