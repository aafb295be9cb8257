"""The lesson as a run of ordinary snapshots, from a table that is never stored."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate
from typing import TypedDict

from twentynine.analysis.types import BySide as BySide
from twentynine.analysis.types import (
    Instruction,
)
from twentynine.analysis.types import Trick as Trick
from twentynine.features.lesson.deals import DEALS, LEARNER, describe_beat
from twentynine.features.lesson.script import Beat
from twentynine.protocol.frames import State
from twentynine.tables.events import Acted, Dealt, Opened, Sat
from twentynine.tables.reducer import after
from twentynine.tables.state import Table
from twentynine.tables.view.snapshot import Snapshots
from twentynine.words.language import Language

_PLAYER = "learner"


class Step(Instruction):
    """One step of the lesson."""

    state: State


class Chapter(TypedDict):
    """The lesson's steps from `first` to `last`, counting from 0."""

    name: str
    title: str
    first: int
    last: int


class Lesson(TypedDict):
    steps: Sequence[Step]
    chapters: Sequence[Chapter]


@cache
def lesson_page(language: Language) -> Lesson:
    chapters = [chapter for deal in DEALS for chapter in deal.chapters]
    ends = accumulate(len(chapter.beats) for chapter in chapters)
    return {
        "steps": lesson_steps(language),
        "chapters": [
            {"name": name, "title": language.say(title), "first": end - len(beats), "last": end - 1}
            for (name, title, beats), end in zip(chapters, ends, strict=True)
        ],
    }


def lesson_steps(language: Language) -> list[Step]:
    steps: list[Step] = []
    snapshots = None
    for beat, table in _played():
        assert table.match, "the cards are dealt"
        if not steps or steps[-1]["state"]["move"] != table.move:
            snapshots = Snapshots(table, {_PLAYER}, snapshots)
            state = snapshots.of(_PLAYER, language, 0.0)
            assert state["notes"], "the cards are dealt"
            # There is no host to ask for a hint, or to play out a settled deal.
            state["you"]["can_hint"] = state["notes"]["settled"] = False
        steps.append({"state": state, **describe_beat(beat, table.match.view(LEARNER), language)})
    return steps


def _played() -> Iterator[tuple[Beat, Table]]:
    """Each beat, with the table that it speaks of."""
    table = Table("LESSON")
    for event in (Opened(_PLAYER, solo=True), Sat(_PLAYER, LEARNER)):
        table = after(table, event, 0.0)
    for deal in DEALS:
        table = after(table, Dealt(deal.dealer, deal.hands), 0.0)
        for action in deal.unshown.split():
            table = after(table, Acted(action, by_bot=True), 0.0)
        for chapter in deal.chapters:
            for beat in chapter.beats:
                yield beat, table
                if beat.action:
                    table = after(table, Acted(beat.action, by_bot=True), 0.0)
