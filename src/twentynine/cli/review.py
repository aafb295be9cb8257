"""`twentynine review`: grade each decision in a record."""

import sys
from typing import Annotated

import typer

from twentynine.cli.common import (
    JsonOption,
    LangOption,
    RecordArgument,
    console_language,
    read_record,
)
from twentynine.game import Deal, Match
from twentynine.game.errors import N_, ExplainedError
from twentynine.words.language import Language


def review(
    file: RecordArgument,
    deal: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Only this deal.", show_default="all")
    ] = None,
    jobs: Annotated[
        int | None,
        typer.Option(min=1, max=1024, metavar="N", help="Processes.", show_default="all cores"),
    ] = None,
    lang: LangOption = None,
    as_json: JsonOption = False,
) -> None:
    """Grade each decision in the finished deals of a match record."""
    import json

    from twentynine.analysis.standing import standings
    from twentynine.arena.jobs import all_cores
    from twentynine.terminal import coaching
    from twentynine.terminal.reviewing import decisions, reviewed
    from twentynine.terminal.screen import Screen

    language = console_language(lang, as_json=as_json)
    match = read_record(file)
    deals = _finished(match, deal, language)
    reports = reviewed(deals, standings(match), jobs or all_cores(), language)
    if as_json:
        graded = [entry for n, told in reports.items() for entry in decisions(told, n)]
        networks = {network for told in reports.values() for network in told["networks"]}
        print(json.dumps({"decisions": graded, "networks": sorted(networks)}))
        return
    screen = Screen(None, sys.stdout)
    for number, one in deals.items():
        title = language.say("Deal {number}: {seat} deals", number=number, seat=one.dealer)
        screen.heading(title, language)
        screen.draw(coaching.review(reports[number], one.view(None), language))


def _finished(match: Match, only: int | None, language: Language) -> dict[int, Deal]:
    deals = dict(enumerate(match.deals, 1))
    if only is not None:
        if only not in deals:
            raise ExplainedError(N_("The record has no deal {number}"), number=only)
        deals = {only: deals[only]}
    if not deals:
        print(language.say("The record has no deals."), file=sys.stderr)
    for number, deal in deals.items():
        if deal.result is None:
            pattern = N_("Deal {number} is not finished, so it is not reviewed: {seat} is to act.")
            print(language.say(pattern, number=number, seat=deal.turn), file=sys.stderr)
    return {number: deal for number, deal in deals.items() if deal.result}
