"""What a socket is sent. The browser's protocol.d.ts is generated from these types."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NotRequired, TypedDict

from twentynine.analysis.types import BySide as BySide
from twentynine.analysis.types import (
    Hint,
    Play,
)
from twentynine.analysis.types import Trick as Trick
from twentynine.game import Phase, Seat, Side, Suit

SeatName = Literal["N", "E", "S", "W"]
Level = Literal["random", "basic", "strong", "expert"]
Pace = Literal["slow", "normal", "fast", "instant"]
Status = Literal["lobby", "playing", "between", "finished"]
Kind = Literal["friends", "solo", "quick", "daily", "challenge", "club"]
OptionValue = bool | int | str | Sequence[str]
Names = Mapping[Seat, str | None]
"""Who has each seat. None is a bot."""


class Refusal(TypedDict):
    code: str
    message: str


class Refused(Refusal):
    type: Literal["error"]
    id: str | None


class Ack(TypedDict):
    type: Literal["ack"]
    id: str


class Pong(TypedDict):
    type: Literal["pong"]


class HintAnswer(TypedDict):
    type: Literal["hint"]
    id: str
    move: int
    hint: Hint


class Settings(TypedDict):
    preset: str
    options: Mapping[str, OptionValue]
    level: Level
    partner_level: Level | None
    pace: Pace
    clock: int | None
    hints: bool


class Sitter(TypedDict):
    name: str | None
    face: int | None
    bot: bool
    host: bool
    owner: bool
    present: bool
    covered: bool
    autoplay: bool
    ready: bool
    waiting: str | None
    left: bool


class DailyDeal(TypedDict):
    day: str
    number: int


class ClubRound(TypedDict):
    tournament: str
    boards: int
    """How many shared boards the table plays, or 0 if it has cards of its own."""
    is_on: bool


class TableFacts(TypedDict):
    code: str
    solo: bool
    kind: Kind
    rated: bool
    daily: DailyDeal | None
    status: Status
    match: int
    deal: int
    settings: Settings
    seats: Mapping[Seat, Sitter]
    spectators: int
    tally: BySide
    winner: Side | None
    deadline: float | None
    played_by: Names | None
    club: NotRequired[ClubRound]


class You(TypedDict):
    seat: Seat | None
    name: str
    host: bool
    face: int | None
    can_undo: bool
    can_reopen_single: bool
    can_sit: Sequence[Seat]
    can_hint: bool
    waiting_for: Seat | None
    played: Seat | None
    can_chat: bool
    clocks_left: int | None


class Made(TypedDict):
    """A move of the deal. A trump call that the viewer may not know is None."""

    seat: Seat
    action: str | None


class Reveal(TypedDict):
    """Who asked for the trump, after how many finished tricks and how many cards of the next."""

    seat: Seat
    trick: int
    position: int


class Result(TypedDict):
    annulled: str | None
    card_points: BySide
    target: int | None
    game_points: BySide


class View(TypedDict):
    """The same as `twentynine.View.to_dict()`."""

    rules: Mapping[str, OptionValue]
    seat: Seat | None
    dealer: Seat
    phase: Phase
    turn: Seat | None
    legal_actions: Sequence[str]
    history: Sequence[Made]
    hand: Sequence[str]
    dealt: Mapping[Seat, Sequence[str]]
    hand_sizes: Mapping[Seat, int]
    bidder: Seat | None
    bid: int | None
    target: int | None
    stake: int
    soloist: Seat | None
    call: str | None
    trump: Suit | None
    seventh_card: str | None
    reveal: Reveal | None
    pair: Seat | None
    trick: Sequence[Play]
    tricks: Sequence[Trick]
    card_points: BySide
    result: Result | None
    score: BySide
    deals_scored: int


class Call(TypedDict):
    action: str
    hold: bool


class News(TypedDict):
    move: int
    sentences: Sequence[str]


class Notes(TypedDict):
    why_not: Mapping[str, str]
    hold: str | None
    skippable: bool
    """Against bots, the viewer is offered a call that nobody would make on these cards."""
    calls: Mapping[Seat, Call]
    needs: BySide | None
    settled: bool
    trump: str | None
    news: Sequence[News]
    outcome: Sequence[str]


class Spoken(Call):
    seat: Seat


class DealLine(TypedDict):
    """A finished deal. `seat` and `name` are the bidder's, or the single hand's."""

    seat: Seat | None
    name: str | None
    single: bool
    bid: int | None
    target: int | None
    stake: int
    worth: int
    taken: int
    annulled: str | None
    game_points: BySide
    score: BySide


class Summary(TypedDict):
    """The match so far."""

    deals: Sequence[DealLine]
    auction: Sequence[Spoken]
    worth: int
    """The game points that the latest deal is played for."""
    forced: str | None
    """That the dealer had to take this deal's contract."""
    remark: str | None
    """Why this deal began as it did, for as long as that is news."""


class ChatLine(TypedDict):
    number: int
    seat: Seat | None
    name: str
    text: str | None
    reaction: str | None


class Notice(TypedDict):
    number: int
    text: str


class VoiceCall(TypedDict):
    url: str
    host: str


class Showing(TypedDict):
    """How one player's side did in a deal. `gain` is its game points less the other side's."""

    gain: int
    points: int
    line: str


class Parting(TypedDict):
    """The first choice that differed, and what each player chose."""

    where: str
    yours: str
    theirs: str


class Comparison(TypedDict):
    """The result of a challenge."""

    yours: Showing
    theirs: Showing
    parting: Parting | None


class State(TypedDict):
    """A table as one viewer may know it."""

    type: Literal["state"]
    move: int
    now: float
    table: TableFacts
    you: You
    view: View | None
    notes: Notes | None
    chat: Sequence[ChatLine]
    notices: Sequence[Notice]
    summary: Summary | None
    bot_names: Mapping[Seat, str]
    """What a bot in each seat is called, in the viewer's language."""
    call: VoiceCall | None
    comparison: NotRequired[Comparison | None]


class Change(TypedDict):
    """What turns the last state into the next. Each key is a path, such as "view.turn"."""

    type: Literal["change"]
    set: dict[str, Any]
    drop: dict[str, int]
    """How many items to take from the start of a list."""
    add: dict[str, Sequence[Any]]
    """What to put on the end of a list."""
