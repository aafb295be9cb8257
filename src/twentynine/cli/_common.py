"""Options that several commands share."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from twentynine.game import Rules
from twentynine.game._presets import PRESETS
from twentynine.words._language import SUIT_SYMBOLS, Language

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
    from twentynine.records._settings import typed_change, typed_preset

    if rules is None:
        base = Rules()
    else:
        base = read_rules(rules) if _is_file(rules) else typed_preset(rules)
    return base.replace(**dict(map(typed_change, changes or ())))


def console_language() -> Language:
    """English, with suit symbols if standard output can show them."""
    try:
        "".join(SUIT_SYMBOLS.values()).encode(getattr(sys.stdout, "encoding", None) or "ascii")
    except (UnicodeEncodeError, LookupError):
        return Language(symbols=False)
    return Language()


def _is_file(name: str) -> bool:
    """Whether a file is meant. A missing "club.toml" is no mistyped preset."""
    if name.casefold() in PRESETS:
        return False
    return any(sign in name for sign in "./\\") or Path(name).is_file()
