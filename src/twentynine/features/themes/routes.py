"""The route of the themes' teaching."""

from collections.abc import Sequence
from typing import TypedDict

from twentynine.analysis.reasons.themes import describe_theme
from twentynine.analysis.types import Theme
from twentynine.features.drill.questions import Topic
from twentynine.features.host import Host
from twentynine.features.themes.teaching import DRILLS, TEACHING
from twentynine.protocol.routes import Call, route


class TaughtTheme(Theme):
    teaching: Sequence[str]
    drill: Topic | None
    """What the counting drill should ask, to practise it."""


class Themes(TypedDict):
    themes: Sequence[TaughtTheme]


@route("GET", "/themes")
async def themes(host: Host, call: Call) -> Themes:
    return {
        "themes": [
            {
                **describe_theme(code, call.language),
                "teaching": [call.language.say(line) for line in lines],
                "drill": DRILLS.get(code),
            }
            for code, lines in TEACHING.items()
        ]
    }
