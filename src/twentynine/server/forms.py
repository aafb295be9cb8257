"""What clients send to a server alone: about players and quick matches."""

from dataclasses import dataclass, field

from twentynine.protocol.text import tidy_name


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
