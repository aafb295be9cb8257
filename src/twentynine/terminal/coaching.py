"""Pictures of the coach's advice: a hint, and the review of a deal."""

from collections.abc import Iterable, Iterator, Sequence

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from twentynine.analysis.report import report_on
from twentynine.analysis.review import Step
from twentynine.analysis.types import Grade, Hint, Report
from twentynine.game import Deal
from twentynine.game.errors import N_
from twentynine.terminal.drawing import hands_dealt
from twentynine.words.labels import percent
from twentynine.words.language import Language

_BAR = 20
_STYLES = {"blunder": "bold red", "mistake": "red", "slip": "yellow", "sound": "green"}
_FOLDED = ("sound", "slip")


def hint(told: Hint, language: Language) -> RenderableType:
    """Draws what `describe_hint` tells."""
    block = "█" if language.symbols else "#"
    options = Table.grid(padding=(0, 2))
    options.add_column(overflow="fold")
    options.add_column(justify="right")
    for option in told["options"]:
        chance = option["chance"]
        options.add_row(
            Text(option["label"]),
            Text("-" if chance is None else f"{percent(chance)}%"),
            Text(language.say("always thrown in"), "dim")
            if chance is None
            else Text(block * round(_BAR * chance), "green"),
            style="bold" if option["action"] == told["action"] else "",
        )
    chances = [Group(Text(told["measure"], "dim"), _indented(options))] if told["options"] else []
    numbers = [Text(told["numbers"], "dim")] if told["numbers"] else []
    why = _explained(told["reason"], told["ending"])
    return Group(Text(told["advice"], "bold"), why, *chances, *numbers)


def review(
    deal: Deal, steps: Sequence[Step], language: Language, *, unfold_by: str | None
) -> RenderableType:
    """The moments that decided the deal come first.

    With `unfold_by`, which is what to type to see everything, it leaves out good moves, slips
    and each error's numbers.
    """
    say, told, end = language.say, report_on(deal, steps, language), deal.view(None)
    grades = list(_grades(told, language, unfold_by))
    chances = [at["chance"] for at in told["positions"] if at["chance"] is not None]
    trump = [Text(told["trump"])] if told["trump"] else []
    sections: list[tuple[str | None, list[RenderableType]]] = [
        (say("What decided the deal"), list(_moments(told))),
        (say("Result"), [Text(sentence) for sentence in told["outcome"]]),
        (say("The four hands"), [hands_dealt(end, language), *trump]),
        (told["chart_title"], [Text(sparkline(chances, language))]),
        (say("Decisions, judged on what each player could see"), grades),
        (say("Hindsight"), list(_hindsight(told, steps))),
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


def _moments(told: Report) -> Iterator[RenderableType]:
    for moment in told["moments"]:
        grade = told["moves"][moment["move"]]["grade"]
        yield Text.assemble(f"{moment['move'] + 1}. {moment['what']} ", (moment["title"], "bold"))
        yield _indented(_explained(moment["why"], grade["ending"] if grade else ()))


def _grades(told: Report, language: Language, unfold_by: str | None) -> Iterator[RenderableType]:
    folded = dict.fromkeys(_FOLDED if unfold_by else (), 0)
    told_above = {moment["move"] + 1 for moment in told["moments"] if unfold_by}
    for number, move in enumerate(told["moves"], 1):
        if not (grade := move["grade"]):
            continue
        if grade["verdict"] in folded:
            folded[grade["verdict"]] += 1
            continue
        row = Table.grid(padding=(0, 1))
        for width in (3, 10, 26, None):
            row.add_column(width=width, overflow="fold")
        row.add_row(
            Text(f"{number}.", justify="right"),
            Text(language.name(move["seat"])),
            Text(move["label"]),
            Text(grade["title"], _STYLES[grade["verdict"]]),
        )
        yield row
        if grade["loss"] and number not in told_above:
            yield _indented(_error(grade, with_numbers=not unfold_by), 4)
    if any(folded.values()):
        pattern = N_("Good moves: {good}. Slips: {slips}. To see them and the chances: {command}")
        good, slips = folded.values()
        yield Text(language.say(pattern, good=good, slips=slips, command=unfold_by), "dim")


def _error(grade: Grade, *, with_numbers: bool) -> RenderableType:
    numbers = [Text(grade["numbers"], "dim")] if with_numbers and grade["numbers"] else []
    return Group(_explained(grade["reason"], grade["ending"]), *numbers)


def _explained(reason: str, ending: Sequence[str]) -> RenderableType:
    lines = [_indented(Text(line)) for line in ending]
    return Group(*([Text(reason)] if reason else []), *lines)


def _hindsight(told: Report, steps: Sequence[Step]) -> Iterator[RenderableType]:
    """Lists the moves that lost a deal which could have been won with every card known."""
    for number, (move, step) in enumerate(zip(told["moves"], steps, strict=True), 1):
        if step["winners"] and move["action"] not in step["winners"]:
            yield Text(f"{number}. {move['sentences'][0]}")
            yield _indented(Text(move["hindsight"] or ""))


def _indented(picture: RenderableType, by: int = 2) -> Padding:
    return Padding(picture, (0, 0, 0, by), expand=False)
