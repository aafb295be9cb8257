"""`twentynine rules`: the rule sheet."""

from typing import Annotated

import typer

from twentynine.cli.common import (
    JsonOption,
    LangOption,
    RuleOption,
    RulesOption,
    chosen_rules,
    console_language,
)
from twentynine.game.errors import N_, ExplainedError


def rules(
    preset_or_file: RulesOption = None,
    changes: RuleOption = None,
    as_toml: Annotated[bool, typer.Option("--toml", help="Print a rule file to edit.")] = False,
    lang: LangOption = None,
    as_json: JsonOption = False,
) -> None:
    """Print the rules in force, in words."""
    import json
    import shutil
    import textwrap
    from dataclasses import asdict

    from twentynine.records.rule_file import rule_file
    from twentynine.records.settings import rules_line
    from twentynine.words.rule_sheet import rule_sheet

    if as_toml and as_json:
        raise ExplainedError(N_("Choose either --toml or --json"))
    chosen, language = (
        chosen_rules(preset_or_file, changes),
        console_language(lang, as_json=as_json),
    )
    sheet = rule_sheet(chosen, language)
    if as_toml:
        print(rule_file(chosen, language), end="")
    elif as_json:
        sections = [asdict(section) for section in sheet]
        print(json.dumps({"preset": chosen.base, "options": chosen.to_dict(), "sheet": sections}))
    else:
        width = max(20, min(shutil.get_terminal_size().columns, 80) - 1)
        bullet = textwrap.TextWrapper(width, "- ", "  ")
        print(textwrap.fill(language.say("Twenty-Nine: {rules}", rules=rules_line(chosen)), width))
        for section in sheet:
            print("", section.title, *map(bullet.fill, section.sentences), sep="\n")
