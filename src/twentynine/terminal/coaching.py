"""Pictures of the coach's advice: a hint, and the review of a deal."""

from collections.abc import Iterable, Iterator
from typing import Any

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from twentynine.analysis.types import Hint
from twentynine.game import Seat, View
from twentynine.terminal.drawing import hands_dealt
from twentynine.words.labels import percent
from twentynine.words.language import Language

_BAR = 20
_STYLES = {"blunder": "bold red", "mistake": "red", "slip": "yellow", "sound": "green"}


def hint(told: Hint, language: Language) -> RenderableType:
    """Draws what `describe_hint` tells."""
    block = "█" if language.symbols else "#"
    options = Table.grid(padding=(0, 2))
    options.add_column(overflow="fold")
    options.add_column(justify="right")
    for option in told["options"]:
        options.add_row(
            Text(option["label"]),
            Text(f"{percent(option['chance'])}%"),
            Text(block * round(_BAR * option["chance"]), "green"),
            style="bold" if option["action"] == told["action"] else "",
        )
    chances = [Group(Text(told["measure"], "dim"), _indented(options))] if told["options"] else []
    return Group(Text(told["advice"], "bold"), Text(told["reason"]), *chances)


def review(told: dict[str, Any], end: View, language: Language) -> RenderableType:
    """Draws what `describe_review` tells, with the moments that decided the deal first."""
    say = language.say
    chances = [at["chance"] for at in told["positions"] if at["chance"] is not None]
    trump = [Text(told["trump"])] if told["trump"] else []
    sections: list[tuple[str, list[RenderableType]]] = [
        (say("What decided the deal"), list(_moments(told))),
        (say("Result"), [Text(sentence) for sentence in told["outcome"]]),
        (say("The four hands"), [hands_dealt(end, language), *trump]),
        (told["chart_title"], [Text(sparkline(chances, language))]),
        (say("Decisions, judged on what each player could see"), list(_grades(told, language))),
        (say("Hindsight"), list(_hindsight(told))),
    ]
    return Group(
        *(
            Group(Text(title, "bold"), _indented(Group(*parts)), Text())
            for title, parts in sections
            if title and parts
        )
    )


def sparkline(chances: Iterable[float], language: Language) -> str:
    """One mark for each position, between the first chance and the last."""
    levels, points = "▁▂▃▄▅▆▇█" if language.symbols else "_.-=*#", list(chances)
    if not points:
        return ""
    line = "".join(levels[round(chance * (len(levels) - 1))] for chance in points)
    return f"{percent(points[0])}% {line} {percent(points[-1])}%"


def _moments(told: dict[str, Any]) -> Iterator[RenderableType]:
    for moment in told["moments"]:
        yield Text.assemble(f"{moment['move'] + 1}. {moment['what']} ", (moment["title"], "bold"))
        yield _indented(Text(moment["why"]))


def _grades(told: dict[str, Any], language: Language) -> Iterator[RenderableType]:
    for number, move in enumerate(told["moves"], 1):
        if grade := move["grade"]:
            row = Table.grid(padding=(0, 1))
            for width in (3, 10, 26, None):
                row.add_column(width=width, overflow="fold")
            row.add_row(
                Text(f"{number}.", justify="right"),
                Text(language.name(Seat(move["seat"]))),
                Text(move["label"]),
                Text(grade["title"], _STYLES[grade["verdict"]]),
            )
            yield row
            if grade["loss"]:
                yield _indented(Text(grade["reason"]), 4)


def _hindsight(told: dict[str, Any]) -> Iterator[RenderableType]:
    """Lists the moves that lost a deal which could have been won with every card known."""
    for number, move in enumerate(told["moves"], 1):
        if move["gave_away"]:
            yield Text(f"{number}. {move['sentences'][0]}")
            yield _indented(Text(move["hindsight"]))


def _indented(picture: RenderableType, by: int = 2) -> Padding:
    return Padding(picture, (0, 0, 0, by), expand=False)
