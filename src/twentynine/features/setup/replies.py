"""What a settings form is sent."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NotRequired, TypedDict

from twentynine.analysis.types import BySide as BySide
from twentynine.analysis.types import Trick as Trick
from twentynine.protocol.frames import OptionValue, Pace, Settings

OptionKind = Literal["switch", "choice", "number", "many"]


class Named(TypedDict):
    name: str
    title: str
    line: str
    unlisted: NotRequired[bool]
    """It works, but a player's menu leaves it out."""


class Preset(Named):
    options: Mapping[str, OptionValue]


class Choice(TypedDict):
    value: bool | int | str
    title: NotRequired[str]
    line: str
    unlisted: NotRequired[bool]


class Option(TypedDict):
    name: str
    title: str
    kind: OptionKind
    values: Sequence[Choice]


class Choices(TypedDict):
    """What a settings form needs."""

    presets: Sequence[Preset]
    options: Sequence[Option]
    levels: Sequence[Named]
    paces: Sequence[Pace]
    reactions: Sequence[str]
    defaults: Settings


class RulesDescribed(TypedDict):
    sections: Sequence[Any]
    lines: Mapping[str, Sequence[str]]
    no_effect: Mapping[str, str]
