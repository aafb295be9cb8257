"""What a client may send. A host checks the fields' types, and each class checks their values."""

import re
from dataclasses import dataclass, field
from datetime import date
from typing import Any, Literal, get_args

from twentynine.tables.errors import malformed
from twentynine.tables.protocol import Level, Pace, SeatName

# In code points, of which a Bengali or Devanagari name takes about two for each letter seen.
LONGEST_NAME = 80
LONGEST_CHAT = 200
LONGEST_ID = 64
MESSAGE_BYTES = 16_384
# About two hundred deals.
RECORD_BYTES = 65_536
# Of a score sheet. This many of the longest kind fit in MESSAGE_BYTES.
MOST_SCORE_LINES = 140
# The protocol itself needs four.
DEEPEST_NESTING = 16
_CLOCK_SECONDS = range(5, 601)

Reaction = Literal["👍", "👏", "😂", "😮", "😢", "🙏"]
REACTIONS = get_args(Reaction)

# Control codes, line breaks, and the marks that turn the text around them back to front.
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
# None cannot mark a setting that was left out, since a clock of None turns the clock off.
_LEFT_OUT: Any = object()


def _one_line(text: str, longest: int, name: str) -> str:
    if len(text) > longest:
        raise malformed((name,))
    return " ".join(_CONTROLS.sub(" ", text).split())


def _name(text: str | None) -> str | None:
    return text and _one_line(text, LONGEST_NAME, "name")


@dataclass
class RulesForm:
    preset: str = "classic"
    options: dict[str, bool | int | str | list[str]] = field(default_factory=dict)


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
        north, east, south, west = (_one_line(name, LONGEST_NAME, "names") for name in self.names)
        self.names = north, east, south, west


@dataclass
class SettingsForm:
    """Changes only the settings that it is given."""

    preset: str = _LEFT_OUT
    options: dict[str, bool | int | str | list[str]] = _LEFT_OUT
    level: Level = _LEFT_OUT
    pace: Pace = _LEFT_OUT
    clock: int | None = _LEFT_OUT
    hints: bool = _LEFT_OUT
    partner_level: Level | None = _LEFT_OUT

    def __post_init__(self) -> None:
        if isinstance(self.clock, int) and self.clock not in _CLOCK_SECONDS:
            raise malformed(("settings", "clock"))

    def given(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if value is not _LEFT_OUT}


@dataclass
class NewTable:
    solo: bool = False
    name: str | None = None
    settings: SettingsForm = field(default_factory=SettingsForm)

    def __post_init__(self) -> None:
        self.name = _name(self.name)


@dataclass
class PlayOn:
    position: int
    seat: SeatName
    name: str | None = None
    settings: SettingsForm = field(default_factory=SettingsForm)

    def __post_init__(self) -> None:
        self.name = _name(self.name)


@dataclass
class OneDeal:
    """What a player may choose at a table of one deal."""

    name: str | None = None
    pace: Pace = "normal"

    def __post_init__(self) -> None:
        self.name = _name(self.name)


@dataclass(kw_only=True)
class TakenChallenge(OneDeal):
    """`record` has one finished deal, and `score` is the match's before it.

    With `yours`, the player has played these cards already, and those were the deal's actions.
    """

    record: str
    seat: SeatName
    score: tuple[int, int] = (0, 0)
    yours: str | None = None


@dataclass
class DailyRequest(OneDeal):
    """With a `day`, no deal is begun once that day is over."""

    day: str | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        try:
            self.day = self.day and date.fromisoformat(self.day).isoformat()
        except ValueError:
            raise malformed(("day",)) from None


@dataclass
class QuickRequest:
    """`bots` accepts the offer of bots for the empty seats."""

    preset: str = "classic"
    name: str | None = None
    bots: bool = False

    def __post_init__(self) -> None:
        self.name = _name(self.name)


@dataclass
class NewName:
    name: str

    def __post_init__(self) -> None:
        self.name = _name(self.name) or ""


@dataclass
class TypedCode:
    code: str = field(repr=False)


@dataclass
class Relation:
    muted: bool
    avoided: bool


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


@dataclass
class Hello:
    type: Literal["hello"]
    secret: str = field(repr=False)
    lang: str | None = None
    changes: bool = False
    names: bool = False
    summary: bool = False


@dataclass
class Ping:
    type: Literal["ping"]


@dataclass
class Lang:
    type: Literal["lang"]
    lang: str


@dataclass
class _Answered:
    """Its answer repeats the id."""

    id: str

    def __post_init__(self) -> None:
        if not 0 < len(self.id) <= LONGEST_ID or "\0" in self.id:
            raise malformed(("id",))


@dataclass
class Act(_Answered):
    type: Literal["act"]
    move: int
    action: str


@dataclass
class AskHint(_Answered):
    type: Literal["hint"]
    move: int


@dataclass
class Next(_Answered):
    type: Literal["next"]
    move: int


@dataclass
class Undo(_Answered):
    type: Literal["undo"]
    move: int


@dataclass
class Autoplay(_Answered):
    type: Literal["autoplay"]
    on: bool


@dataclass
class Sit(_Answered):
    type: Literal["sit"]
    seat: SeatName | None
    name: str | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        self.name = _name(self.name)


@dataclass
class Rename(_Answered):
    type: Literal["name"]
    name: str

    def __post_init__(self) -> None:
        super().__post_init__()
        self.name = _name(self.name) or ""


@dataclass
class Chat(_Answered):
    type: Literal["chat"]
    text: str

    def __post_init__(self) -> None:
        super().__post_init__()
        self.text = _one_line(self.text, LONGEST_CHAT, "text")
        if not self.text:
            raise malformed(("text",))


@dataclass
class React(_Answered):
    type: Literal["react"]
    reaction: Reaction


@dataclass
class Configure(_Answered):
    type: Literal["settings"]
    settings: SettingsForm


@dataclass
class Swap(_Answered):
    type: Literal["swap"]
    seats: tuple[SeatName, SeatName]


@dataclass
class Free(_Answered):
    type: Literal["free"]
    seat: SeatName


@dataclass
class Remove(_Answered):
    type: Literal["remove"]
    seat: SeatName


@dataclass
class Admit(_Answered):
    type: Literal["admit"]
    seat: SeatName


@dataclass
class Start(_Answered):
    type: Literal["start"]


@dataclass
class Rematch(_Answered):
    type: Literal["rematch"]


HostCommand = Configure | Swap | Free | Remove | Admit | Start
Command = Act | Next | Undo | Autoplay | Sit | Rename | Chat | React | Rematch | HostCommand
Message = Hello | Ping | Lang | AskHint | Command
