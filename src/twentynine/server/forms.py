"""What clients send to a server alone: about players, the daily deals and quick matches."""

from dataclasses import dataclass, field
from datetime import date

from twentynine.protocol.errors import malformed
from twentynine.protocol.text import tidy_name
from twentynine.tables.commands import OneDeal


@dataclass
class DailyRequest(OneDeal):
    """With a `day`, no deal is begun once that day is over."""

    day: str | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        self.day = self.day and typed_day(self.day)


@dataclass
class QuickRequest:
    """`bots` accepts the offer of bots for the empty seats."""

    preset: str = "classic"
    name: str | None = None
    bots: bool = False

    def __post_init__(self) -> None:
        self.name = tidy_name(self.name)


@dataclass
class NewName:
    name: str

    def __post_init__(self) -> None:
        self.name = tidy_name(self.name) or ""


@dataclass
class TypedCode:
    code: str = field(repr=False)


@dataclass
class Relation:
    muted: bool
    avoided: bool


def typed_day(text: str) -> str:
    try:
        return date.fromisoformat(text).isoformat()
    except ValueError:
        raise malformed(("day",)) from None
