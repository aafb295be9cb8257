"""`twentynine arena`: a duplicate match between bots."""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated

import typer

from twentynine.cli.common import (
    JsonOption,
    RuleOption,
    RulesOption,
    chosen_rules,
    console_language,
)
from twentynine.cli.own_bots import bot_failures_told

INTERRUPTED = 130
_SIDE = "A level, module:Class, a Smart Bots URL, or two joined by + as partners."


def arena(
    a: Annotated[str, typer.Argument(metavar="A", help=_SIDE)],
    b: Annotated[str, typer.Argument(metavar="B", help=_SIDE)],
    deals: Annotated[
        int, typer.Option(min=1, metavar="N", help="How many deals. Each is played twice.")
    ] = 100,
    seed: Annotated[
        int | None, typer.Option(help="The same seed gives the same match.", show_default="fresh")
    ] = None,
    jobs: Annotated[
        int | None,
        typer.Option(min=1, max=1024, metavar="N", help="Processes.", show_default="all cores"),
    ] = None,
    clock: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=86_400_000,
            metavar="MS",
            help="Time for each seat for each deal.",
            show_default="1500 with a URL, else none",
        ),
    ] = None,
    patience: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=86_400,
            metavar="SECONDS",
            help="With no clock, your own bot forfeits a deal if one move takes longer.",
            show_default="20",
        ),
    ] = None,
    sequential: Annotated[
        bool, typer.Option("--sequential", help="Stop as soon as one side is shown to be better.")
    ] = False,
    save: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Keep a record of every deal.")
    ] = None,
    rules: RulesOption = None,
    rule: RuleOption = None,
    as_json: JsonOption = False,
) -> None:
    """Play two bots against each other on the same cards, and say which is better.

    With a URL on either side, the rules are smartbots.
    """
    import json

    from twentynine.arena.jobs import all_cores
    from twentynine.arena.plan import planned, read_team, usual_rules
    from twentynine.arena.report import claim_folder, report_lines
    from twentynine.arena.running import run_match

    language = console_language("en")
    # What a bot prints must not get into the report.
    with bot_failures_told(), redirect_stdout(sys.stderr):
        teams = read_team(a), read_team(b)
        chosen = chosen_rules(usual_rules(*teams).base if rules is None else rules, rule)
        plan = planned(*teams, chosen, seed, clock / 1000 if clock else None, patience)
        if save:
            claim_folder(save)
        if seed is None:
            print(language.say("Playing with --seed {seed}", seed=plan.seed), file=sys.stderr)
        jobs = jobs or all_cores()
        report = run_match(plan, deals, jobs=jobs, sequential=sequential, folder=save)
    print(json.dumps(report) if as_json else "\n".join(report_lines(report, language)))
    if report["stopped"] == "interrupted":
        raise typer.Exit(INTERRUPTED)
