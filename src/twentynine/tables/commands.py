"""What a client may ask of a table. Reading checks the types, and each class its values."""

from dataclasses import dataclass, field, fields
from typing import Any, Literal, cast, get_args

from twentynine.protocol.errors import RefusalError, malformed
from twentynine.protocol.forms import filled, parsed
from twentynine.protocol.frames import Level, Pace, SeatName
from twentynine.protocol.text import one_line, tidy_name
from twentynine.tables.call_link import host_of
from twentynine.tables.chat import Phrase

LONGEST_CHAT = 200
LONGEST_ID = 64
_CLOCK_SECONDS = range(5, 601)
_FACES = range(1, 9)

Reaction = Literal["👍", "👏", "😂", "😮", "😢", "🙏"]
REACTIONS = get_args(Reaction)

# None cannot mark a setting that was left out, since a clock of None turns the clock off.
_LEFT_OUT = object()


def _left_out() -> Any:
    return _LEFT_OUT


@dataclass
class SettingsForm:
    """Changes only the settings that it is given."""

    preset: str = field(default_factory=_left_out)
    options: dict[str, bool | int | str | list[str]] = field(default_factory=_left_out)
    level: Level = field(default_factory=_left_out)
    pace: Pace = field(default_factory=_left_out)
    clock: int | None = field(default_factory=_left_out)
    hints: bool = field(default_factory=_left_out)
    partner_level: Level | None = field(default_factory=_left_out)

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
        self.name = tidy_name(self.name)


@dataclass
class OneDeal:
    """What a player may choose at a table of one deal."""

    name: str | None = None
    pace: Pace = "normal"

    def __post_init__(self) -> None:
        self.name = tidy_name(self.name)


@dataclass
class Hello:
    type: Literal["hello"]
    secret: str = field(repr=False)
    lang: str | None = None
    changes: bool = False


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
    unasked: bool = False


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
    to: Literal["choice", "single"] = "choice"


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
        self.name = tidy_name(self.name)


@dataclass
class Rename(_Answered):
    type: Literal["name"]
    name: str

    def __post_init__(self) -> None:
        super().__post_init__()
        self.name = tidy_name(self.name) or ""


@dataclass
class Chat(_Answered):
    type: Literal["chat"]
    text: str

    def __post_init__(self) -> None:
        super().__post_init__()
        self.text = one_line(self.text, LONGEST_CHAT, "text")
        if not self.text:
            raise malformed(("text",))


@dataclass
class React(_Answered):
    type: Literal["react"]
    reaction: Reaction


@dataclass
class SayPhrase(_Answered):
    type: Literal["phrase"]
    phrase: Phrase


@dataclass
class PickFace(_Answered):
    type: Literal["face"]
    face: int | None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.face is not None and self.face not in _FACES:
            raise malformed(("face",))


@dataclass
class PinCall(_Answered):
    type: Literal["call"]
    url: str | None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.url is not None:
            host_of(self.url)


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


HostCommand = Configure | Swap | Free | Remove | Admit | Start | PinCall
Talk = Chat | React | SayPhrase
Command = Act | Next | Undo | Autoplay | Sit | Rename | PickFace | Talk | Rematch | HostCommand
Message = Hello | Ping | Lang | AskHint | Command

_BY_TYPE = {
    get_args(each.type)[0]: kind
    for kind in get_args(Message)
    for each in fields(kind)
    if each.name == "type"
}


def read_message(text: str) -> Message:
    """Raises RefusalError."""
    value = parsed(text)
    name = value.get("type") if isinstance(value, dict) else None
    if not isinstance(name, str) or name not in _BY_TYPE:
        raise malformed()
    return cast(Message, filled(_BY_TYPE[name], value))


def id_in(text: str) -> str | None:
    """The id of a message that may be wrong in every other way."""
    try:
        given = parsed(text)["id"]
    except (RefusalError, TypeError, KeyError):
        return None
    return given if isinstance(given, str) and len(given) <= LONGEST_ID else None
