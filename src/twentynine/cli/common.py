"""Options that several commands share."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from twentynine.game import Match, Rules
from twentynine.game.presets import PRESETS
from twentynine.terminal.locale import CANNOT_SHOW, language_on, locale_code, typed_code
from twentynine.words.language import Language
from twentynine.words.translations import LANGUAGES, language_for

BAD_INPUT = 2


def _checked_lang(context: typer.Context, text: str | None) -> str | None:
    """Also leaves the code where `main` finds it, to word a refusal."""
    code = None if text is None else typed_code(text)
    if code:
        context.ensure_object(dict)["lang"] = code
    return code or context.ensure_object(dict).get("lang")


LangOption = Annotated[
    str | None,
    typer.Option(
        "--lang",
        metavar="CODE",
        callback=_checked_lang,
        help=f"The language: {', '.join(LANGUAGES)}.",
        show_default="your locale's",
    ),
]
RecordArgument = Annotated[
    str, typer.Argument(metavar="FILE", help="A match record, or - for standard input.")
]
RulesOption = Annotated[
    str | None,
    typer.Option(
        "--rules",
        metavar="PRESET_OR_FILE",
        help=f"A preset ({', '.join(PRESETS)}) or a house-rule file.",
        show_default="classic",
    ),
]
RuleOption = Annotated[
    list[str] | None,
    typer.Option(
        "--rule",
        metavar="NAME=VALUE",
        help="Change one option, as in min_bid=16. May be repeated.",
        show_default=False,
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]


def chosen_rules(rules: str | None, changes: list[str] | None) -> Rules:
    """The rules that `--rules` and `--rule` ask for. A later `--rule` wins."""
    from twentynine.records import read_rules
    from twentynine.records.settings import typed_change, typed_preset

    if rules is None:
        base = Rules()
    else:
        base = read_rules(rules) if _is_file(rules) else typed_preset(rules)
    return base.replace(**dict(map(typed_change, changes or ())))


def console_language(lang: str | None = None, *, as_json: bool = False) -> Language:
    """The language of `--lang` or the locale, as far as standard output can show it."""
    code = lang or locale_code()
    if as_json:
        return language_for(code)  # JSON escapes what is not ASCII
    language = language_on(sys.stdout, code)
    if lang and language.code != lang:
        print(language.say(CANNOT_SHOW), file=sys.stderr)
    return language


def tell_what_is_missing(lang: str | None) -> None:
    """For a command that goes on without the searching bots, since pip hides a failed compile."""
    from twentynine.bots.levels import CAN_SEARCH, NO_SEARCH

    if not CAN_SEARCH:
        print(language_on(sys.stderr, lang or locale_code()).say(NO_SEARCH), file=sys.stderr)


def read_record(file: str) -> Match:
    from twentynine import records
    from twentynine.records.files import MAX_BYTES

    if file == "-":
        return records.loads(sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b"")
    return records.read(file)


def _is_file(name: str) -> bool:
    """Whether a file is meant. A missing "club.toml" is no mistyped preset."""
    if name.casefold() in PRESETS:
        return False
    return any(sign in name for sign in "./\\") or Path(name).is_file()
