"""Presets and options as people type them: in a rule file, a `Rules:` line or after `--rule`."""

import re

from twentynine.game import Rules, RulesError
from twentynine.game.errors import N_, quoted
from twentynine.game.options import Option, Value, spell
from twentynine.game.rules import OPTIONS, option_named
from twentynine.records.typed import FULL_STOPS, items, tidy

_YES = {"true", "yes", "on", "1"}
_NO = {"false", "no", "off", "none", "0"}
_SYNONYMS = {"counterclockwise": "anticlockwise"}


def bare(text: str) -> str:
    """A word without its letter case, quotes, hyphens and spaces, which never matter."""
    return re.sub(r"[\s\"'_-]", "", tidy(text)).casefold()


_NAMES = {bare(name): name for name in OPTIONS}


def typed_preset(text: str) -> Rules:
    return Rules.preset(_unquoted(text).casefold())


def typed_setting(name: str, text: str) -> tuple[str, Value]:
    """An option's own name, and the value that `text` gives it."""
    name = _NAMES.get(bare(name), _unquoted(name))
    option = option_named(name)
    if not _unquoted(text):
        raise RulesError(N_("{option} has no value"), option=name)
    if not option.many:
        return name, option.checked(name, _choice(option, text))
    listed = [] if bare(text) in _NO else re.split(r"[+,;\[\]\n]", tidy(text))
    chosen = [_choice(option, item) for item in listed if bare(item)]
    return name, option.checked(name, [] if chosen == ["none"] else chosen)


def typed_change(text: str) -> tuple[str, Value]:
    """The option and value in `min_bid=16`."""
    name, equals, value = tidy(text).partition("=")
    if not equals:
        raise RulesError(N_("{text} should be NAME=VALUE, as in min_bid=16"), text=quoted(text))
    if bare(name) in ("preset", "rules"):
        raise RulesError(N_("A preset is not an option: write --rules kolkata, or Rules: kolkata"))
    return typed_setting(name, value)


def add_setting(settings: dict[str, Value], name: str, value: Value) -> None:
    if settings.setdefault(name, value) != value:
        raise RulesError(N_("{option} is given twice, with different values"), option=name)


def rules_from_line(text: str) -> Rules:
    """The rules in `kolkata, min_bid=17`."""
    words = items(re.sub(r" ?([=+]) ?", r"\1", " ".join(tidy(text).split())))
    preset = typed_preset(words.pop(0)) if words and "=" not in words[0] else Rules()
    settings: dict[str, Value] = {}
    for word in words:
        add_setting(settings, *typed_change(word))
    return preset.replace(**settings)


def rules_line(rules: Rules) -> str:
    changes = (f"{name}={spell(value)}" for name, value in rules.changes().items())
    return ", ".join((rules.base, *changes))


def _choice(option: Option, text: str) -> object:
    """The choice that `text` means, or else what was typed, for the option to refuse."""
    typed = _unquoted(text)
    if isinstance(option.choices[0], bool):
        return typed.casefold() in _YES if typed.casefold() in _YES | _NO else typed
    if typed.casefold() in _NO and option.choices[0] in ("off", 0):
        return option.choices[0]
    if re.fullmatch(r"[+-]?[0-9]{1,9}", typed):
        return int(typed)
    words = {bare(choice): choice for choice in option.choices if isinstance(choice, str)}
    return words.get(_SYNONYMS.get(bare(typed), bare(typed)), typed)


def _unquoted(text: str) -> str:
    return tidy(text).strip().rstrip(FULL_STOPS).strip("\"',; \t")
