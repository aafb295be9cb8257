"""Reviews the deals of a record, showing progress, for a reader or for a program."""

from collections.abc import Iterator
from typing import Any

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

from twentynine.analysis.report import describe_review
from twentynine.analysis.review import review_step
from twentynine.analysis.standing import Standing
from twentynine.game import Deal
from twentynine.words.language import Language


def reviewed(deal: Deal, standing: Standing, number: int, language: Language) -> dict[str, Any]:
    """What `describe_review` tells, and for each move whether it `gave_away` an open-hand win."""
    console = Console(stderr=True)
    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn()
    with Progress(
        *columns,
        console=console,
        transient=True,
        redirect_stdout=False,
        disable=not console.is_terminal,
    ) as progress:
        title = language.say("Reviewing deal {number}", number=number)
        indexes = progress.track(range(len(deal.actions)), description=title)
        steps = [review_step(deal, index, standing) for index in indexes]
    told = describe_review(deal, steps, language)
    for move, step in zip(told["moves"], steps, strict=True):
        winners = step["winners"] or []
        move["gave_away"] = bool(winners) and move["action"] not in winners
    return told


def decisions(told: dict[str, Any], number: int) -> Iterator[dict[str, Any]]:
    """An entry for each move that had an alternative."""
    for move in told["moves"]:
        if grade := move["grade"]:
            made = {"deal": number, "seat": move["seat"], "action": move["action"]}
            yield made | {key: grade[key] for key in ("best", "loss", "reason", "themes")}
