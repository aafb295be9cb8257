"""Hints, reviews and the lesson in words, as a page or a terminal is given them."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypedDict

from twentynine.game import Phase, Seat, Suit

BySide = tuple[int, int]
"""North-South, then East-West."""
Verdict = Literal["sound", "slip", "mistake", "blunder"]
Area = Literal["hand", "trick", "calls", "trump", "points", "score"]


class Theme(TypedDict):
    code: str
    name: str
    advice: str


class HintOption(TypedDict):
    action: str
    label: str
    chance: float | None
    """None if the deal is always thrown in after it."""


class Hint(TypedDict):
    action: str
    advice: str
    reason: str
    ending: Sequence[str]
    """In the last three tricks, how the play would go: a line for each trick."""
    themes: Sequence[str]
    numbers: str
    """What to know about the options' chances. It may be empty."""
    measure: str
    options: Sequence[HintOption]


class Play(TypedDict):
    seat: Seat
    card: str


class Trick(TypedDict):
    seats: Sequence[Seat]
    cards: Sequence[str]
    winner: Seat


class Position(TypedDict):
    """The table before a move, with all hands open."""

    phase: Phase
    turn: Seat | None
    bidder: Seat | None
    bid: int | None
    target: int | None
    stake: int
    soloist: Seat | None
    card_points: BySide
    trick: Sequence[Play]
    hands: Mapping[Seat, Sequence[str]]
    last_trick: Trick | None
    revealed: bool
    call: str | None
    trump: Suit | None
    seventh_card: str | None
    chance: float | None


class LineMove(TypedDict):
    seat: Seat
    action: str
    label: str
    sentences: Sequence[str]
    position: Position
    """The table after the move. It has no chance."""


class Grade(TypedDict):
    best: str
    loss: float
    chance: float | None
    """None if the deal would always be annulled."""
    best_chance: float | None
    best_label: str
    verdict: Verdict
    title: str
    reason: str
    ending: Sequence[str]
    """For an error in the last three tricks, a line for each trick after the better move."""
    numbers: str
    """For an error, the two chances and the loss in words."""
    themes: Sequence[str]
    line: Sequence[LineMove]
    """For an error, the better move and how the deal would go on with the true cards."""


class Move(TypedDict):
    seat: Seat
    action: str
    label: str
    sentences: Sequence[str]
    grade: Grade | None
    hindsight: str | None


class Moment(TypedDict):
    move: int
    title: str
    what: str
    why: str


class Decision(Moment):
    verdict: Verdict


class Report(TypedDict):
    dealer: Seat
    direction: str
    declarer: Seat | None
    chart_title: str | None
    trump: str | None
    outcome: Sequence[str]
    moments: Sequence[Moment]
    positions: Sequence[Position]
    moves: Sequence[Move]
    themes: Sequence[Theme]
    """Each theme that a grade names."""
    networks: Sequence[str]
    """The networks that judged the deal."""


class Spotlight(TypedDict):
    area: Area
    cards: Sequence[str]


class Instruction(TypedDict):
    """What the coach says and asks for at one step of the lesson."""

    text: str | None
    spotlight: Spotlight | None
    action: str | None
    otherwise: str | None
