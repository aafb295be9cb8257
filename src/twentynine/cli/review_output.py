"""What `twentynine review` prints: pictures for a reader, or JSON or CSV for a program."""

import json
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from twentynine.analysis.decisions import entries
from twentynine.analysis.report import report_on
from twentynine.analysis.standing import Standing, standings
from twentynine.analysis.types import Report
from twentynine.cli.csv_output import CsvOutput
from twentynine.cli.record_files import RecordFiles
from twentynine.game import Deal, Match, Seat
from twentynine.game.errors import N_, ExplainedError
from twentynine.tables.lineups import names_from
from twentynine.terminal import coaching
from twentynine.terminal.reviewing import Judged
from twentynine.terminal.screen import Screen
from twentynine.words.language import Language

_COLUMNS = (
    *("file", "deal", "index", "phase", "seat", "player", "action", "best", "grade", "loss"),
    *("chance", "best_chance", "themes", "reason"),
)


class FiledDeal(NamedTuple):
    """A finished deal, and where it was found."""

    file: str
    number: int
    deal: Deal
    standing: Standing
    names: Mapping[Seat, str | None]


Reviews = Iterable[tuple[FiledDeal, Judged]]


def finished_deals(files: RecordFiles, only: int | None) -> list[FiledDeal]:
    deals: list[FiledDeal] = []
    for name, match in files:
        with files.about(name):
            deals += _finished(files, name, match, only)
    return deals


def print_text(reviews: Reviews, language: Language, *, with_files: bool, show_all: bool) -> None:
    screen, unfold_by = Screen(None, sys.stdout), None if show_all else "--all"
    for one, judged in reviews:
        title = language.say("Deal {number}: {seat} deals", number=one.number, seat=one.deal.dealer)
        screen.heading(title, language)
        if with_files:
            screen.quote(one.file)
        screen.draw(coaching.review(one.deal, judged.steps, language, unfold_by=unfold_by))


def print_json(reviews: Reviews, language: Language, *, with_files: bool) -> None:
    decisions, networks = [], set[str]()
    for one, judged in reviews:
        told = report_on(one.deal, judged.steps, language)
        networks.update(told["networks"])
        file = {"file": one.file} if with_files else {}
        for entry in entries(told["moves"], one.number):
            decisions.append({**file, **entry, "options": judged.options[entry["index"]]})
    print(json.dumps({"decisions": decisions, "networks": sorted(networks)}))


def print_csv(reviews: Reviews, language: Language) -> None:
    output = CsvOutput(_COLUMNS)
    for one, judged in reviews:
        output.write(_rows(one, report_on(one.deal, judged.steps, language)))
    output.write(())


def _finished(files: RecordFiles, name: str, match: Match, only: int | None) -> Iterator[FiledDeal]:
    say = files.language.say
    if only is not None and only > len(match.deals):
        raise ExplainedError(N_("The record has no deal {number}"), number=only)
    if not match.deals:
        files.note(name, say("The record has no deals."))
    for number, (deal, standing) in enumerate(zip(match.deals, standings(match), strict=True), 1):
        if only not in (None, number):
            continue
        if deal.result:
            yield FiledDeal(name, number, deal, standing, names_from(match.headers, number))
        else:
            pattern = N_("Deal {number} is not finished, so it is not reviewed: {seat} is to act.")
            files.note(name, say(pattern, number=number, seat=deal.turn))


def _rows(one: FiledDeal, told: Report) -> Iterator[Sequence[object]]:
    for index, (move, before) in enumerate(zip(told["moves"], told["positions"], strict=False)):
        if grade := move["grade"]:
            yield (
                *(one.file, one.number, index, before["phase"], move["seat"]),
                *(one.names[move["seat"]], move["action"], grade["best"], grade["verdict"]),
                *(grade["loss"], grade["chance"], grade["best_chance"]),
                *(" ".join(grade["themes"]), grade["reason"]),
            )
