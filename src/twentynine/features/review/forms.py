"""What a client sends about a review."""

from dataclasses import dataclass, field

from twentynine.protocol.frames import SeatName
from twentynine.protocol.text import tidy_name
from twentynine.tables.commands import SettingsForm


@dataclass
class PlayOn:
    position: int
    seat: SeatName
    name: str | None = None
    settings: SettingsForm = field(default_factory=SettingsForm)
    line: list[str] = field(default_factory=list)
    """Moves to make at that position first, in place of those that were made."""

    def __post_init__(self) -> None:
        self.name = tidy_name(self.name)


@dataclass
class TriedMove:
    action: str


@dataclass
class PastedRecord:
    record: str


@dataclass
class NewReview:
    """Exactly one of `code`, `record` and `review` says where the deal is."""

    code: str | None = None
    match: int | None = None
    record: str | None = None
    review: str | None = None
    deal: int | None = None
    seat: SeatName | None = None
    """Whose decisions to judge first, if the caller did not play the deal at a table."""
