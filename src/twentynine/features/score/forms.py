"""A score sheet as the page sends it."""

from dataclasses import dataclass, field
from typing import Literal

from twentynine.features.rules_form import RulesForm
from twentynine.protocol.errors import malformed
from twentynine.protocol.frames import SeatName
from twentynine.protocol.text import LONGEST_NAME, one_line

# Of a score sheet. This many of the longest kind fit in MESSAGE_BYTES.
MOST_SCORE_LINES = 140


@dataclass
class ScoreLine:
    """One deal played with real cards. `player` is the bidder, or whoever played alone."""

    kind: Literal["bid", "single", "thrown-in"]
    player: SeatName | None = None
    bid: int | None = None
    stake: int | None = None
    pair: Literal["bidders", "defenders"] | None = None
    points: int | None = None
    made: bool | None = None
    all_tricks: bool | None = None
    under_half: bool | None = None


@dataclass
class PastRules(RulesForm):
    """The rules that a sheet had until they were changed, after `until` of its lines."""

    until: int = 0


@dataclass
class ScoreForm(RulesForm):
    """`names` are North's, East's, South's and West's. `dealer` dealt first."""

    names: tuple[str, str, str, str] = ("", "", "", "")
    dealer: SeatName = "N"
    lines: list[ScoreLine] = field(default_factory=list)
    past: list[PastRules] = field(default_factory=list)

    def __post_init__(self) -> None:
        ends = [each.until for each in self.past]
        if ends != sorted(set(ends)) or not all(0 < end <= len(self.lines) for end in ends):
            raise malformed(("past",))
        north, east, south, west = (one_line(name, LONGEST_NAME, "names") for name in self.names)
        self.names = north, east, south, west
