"""Everything that can be chosen for a table, with a line on each choice."""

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
from twentynine.words.choices import level_described, preset_described, value_described
from twentynine.words.language import Language
from twentynine.words.rule_sheet import rule_sheet, stated, without_effect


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


def rules_described(form: RulesForm, language: Language) -> RulesDescribed:
    rules = form.rules()
    return {
        "sections": rule_sheet(rules, language),
        "lines": {name: stated(name, rules, language) for name in OPTIONS},
        "no_effect": without_effect(rules, language),
    }


def _entry(name: str, described: tuple[str, str]) -> Named:
    return {"name": name, "title": described[0], "line": described[1]}


def _choice(name: str, value: bool | int | str, language: Language) -> Choice:
    choice: Choice = {"value": value, "line": value_described(name, value, language)}
    if title := OPTIONS[name].titles.get(value):
        choice["title"] = language.say(title)
    return choice


def _kind(option: Option) -> OptionKind:
    if option.many:
        return "many"
    if option.numbers:
        return "number"
    return "switch" if isinstance(option.choices[0], bool) else "choice"
