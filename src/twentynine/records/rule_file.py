"""House-rule files: TOML or, failing that, the near-TOML that people type (`auction = duel`)."""

import json
import re
import textwrap
import tomllib
from collections.abc import Iterable, Iterator

from twentynine.game import Rules, RulesError
from twentynine.game.errors import N_, quoted
from twentynine.game.options import Value, nearest, spell
from twentynine.game.presets import PRESETS
from twentynine.game.rules import OPTIONS
from twentynine.records.chat import unfenced
from twentynine.records.errors import RecordError, at_line
from twentynine.records.files import FilePath, decoded, read_bytes
from twentynine.records.settings import add_setting, bare, typed_preset, typed_setting
from twentynine.records.typed import tidy
from twentynine.words.language import Language
from twentynine.words.rule_sheet import stated

_MAX_KILOBYTES = 64
_MOST_DOTS = 32
_SETTING = re.compile(r"([^=:]+)[=:](.*)")
_OPTION_NAMES = {bare(name) for name in OPTIONS}
_HEADINGS = {"[rules]", "[options]", "[houserules]", "[twentynine]"}

# A line number if it is known, a name, and a value as it would be typed after `--rule`.
_Setting = tuple[int | None, str, str]


def read_rules(path: FilePath) -> Rules:
    """The rules in a house-rule file. Raises RecordError, or OSError if it cannot be opened."""
    content = read_bytes(path)
    if len(content) > _MAX_KILOBYTES * 1024:
        pattern = N_("The file is larger than {limit} KB, so it cannot be a rule file")
        raise RecordError(RulesError(pattern, limit=_MAX_KILOBYTES))
    settings: dict[str, Value] = {}
    for line, name, value in _settings(unfenced(decoded(content))):
        with at_line(line):
            if bare(name) == "preset":
                add_setting(settings, "preset", typed_preset(value).base)
            else:
                _refuse_mistyped_preset_key(name)
                add_setting(settings, *typed_setting(name, value))
    return Rules.preset(str(settings.pop("preset", "classic")), **settings)


def _settings(text: str) -> Iterable[_Setting]:
    # tomllib needs gigabytes for a key of thousands of dotted parts.
    lines = (line for line in text.split("\n") if not line.lstrip().startswith("#"))
    if any(line.count(".") > _MOST_DOTS for line in lines):
        return _typed_settings(text)
    try:
        return list(_toml_settings(text))
    except (ValueError, RecursionError):
        return _typed_settings(text)


def _toml_settings(text: str) -> Iterator[_Setting]:
    # tomllib gives no positions, and a mistake should still be told with its line.
    lines: dict[str, int] = {}
    for number, line in enumerate(text.split("\n"), 1):
        key = line.partition("#")[0].partition("=")[0]
        lines.setdefault(key.rpartition(".")[2].strip(" \t\r\"'[]"), number)
    for key, entry in tomllib.loads(text).items():
        is_heading = isinstance(entry, dict) and f"[{bare(key)}]" in _HEADINGS
        for name, value in entry.items() if is_heading else [(key, entry)]:
            yield lines.get(name, lines.get(key)), name, _as_typed(value)


def _as_typed(value: object) -> str:
    return f"[{', '.join(map(_as_typed, value))}]" if isinstance(value, list) else spell(value)


def _typed_settings(text: str) -> Iterator[_Setting]:
    # No name or value has a "#" in it, so one always starts a comment.
    lines = enumerate((tidy(line).partition("#")[0].strip() for line in text.splitlines()), 1)
    for number, line in lines:
        if not line or bare(line) in _HEADINGS:
            continue
        if not (setting := _SETTING.fullmatch(line)):
            pattern = N_("{text} should be NAME = VALUE, as in min_bid = 16, or start with #")
            raise RecordError(RulesError(pattern, text=quoted(line)), number)
        parts = [setting[2].strip()]
        while parts[0].startswith("[") and "]" not in parts[-1]:
            _, more = next(lines, (None, None))
            if more is None or "=" in more:
                raise RecordError(RulesError(N_("This list has no closing ]")), number)
            parts.append(more)
        yield number, setting[1], "\n".join(parts)


def _refuse_mistyped_preset_key(name: str) -> None:
    if bare(name) in _OPTION_NAMES:
        return
    if bare(name) in ("rules", "base") or nearest(name, ["preset", *OPTIONS]) == "preset":
        raise RulesError(
            N_("There is no option {text}. Did you mean {nearest}?"),
            text=quoted(name.strip()),
            nearest="preset",
        )


def rule_file(rules: Rules, language: Language) -> str:
    """A file to edit. Options left at the preset's value are commented out, so they follow it."""
    lines = _comment(
        language.say("House rules for Twenty-Nine. To change one, remove its # and edit the value.")
    )
    lines += ["", *_comment(language.say("Presets: {choices}", choices=", ".join(PRESETS)))]
    lines.append(f'preset = "{rules.base}"')
    changes = rules.changes()
    for name, option in OPTIONS.items():
        pattern = N_("Any of: {choices}") if option.many else N_("One of: {choices}")
        setting = f"{name} = {json.dumps(getattr(rules, name))}"
        lines += ["", *_comment(" ".join(stated(name, rules, language)))]
        lines += _comment(language.say(pattern, choices=option.spelled_choices))
        lines.append(setting if name in changes else f"# {setting}")
    return "\n".join(lines) + "\n"


def _comment(text: str) -> list[str]:
    return ["# " + line for line in textwrap.wrap(text, 78, break_on_hyphens=False)]
