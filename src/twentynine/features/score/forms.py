"""A score sheet as the page sends it."""

from dataclasses import dataclass, field
from typing import Literal

from twentynine.features.rules_form import RulesForm
from twentynine.protocol.errors import malformed
from twentynine.protocol.frames import SeatName
from twentynine.protocol.text import LONGEST_NAME, one_line

# Of a score sheet. This many of the longest kind fit in MESSAGE_BYTES.
MOST_SCORE_LINES = 140
# Of an opening score or an adjustment, either way.
MOST_GAME_POINTS = 99


@dataclass
class ScoreLine:
    """A deal played with real cards, an adjustment of the score, or a change of dealer.

    `player` is the bidder, whoever played alone, or whoever deals next.
    """

    kind: Literal["bid", "single", "thrown-in", "adjustment", "dealer"]
    player: SeatName | None = None
    bid: int | None = None
    stake: int | None = None
    pair: Literal["bidders", "defenders"] | None = None
    points: int | None = None
    made: bool | None = None
    all_tricks: bool | None = None
    under_half: bool | None = None
    change: tuple[int, int] | None = None

    @property
    def is_played(self) -> bool:
        """Whether it counts as one of the match's deals."""
        return self.kind in ("bid", "single")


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
    opening: tuple[int, int] = (0, 0)

    def __post_init__(self) -> None:
        ends = [each.until for each in self.past]
        if ends != sorted(set(ends)) or not all(0 < end <= len(self.lines) for end in ends):
            raise malformed(("past",))
        north, east, south, west = (one_line(name, LONGEST_NAME, "names") for name in self.names)
        self.names = north, east, south, west
