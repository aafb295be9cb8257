"""A table as a value: what its events add up to."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from twentynine.game import Deal, Match, Seat
from twentynine.game.seats import SEATS
from twentynine.protocol.frames import Kind, Names, News, Status
from twentynine.tables.chat import Line
from twentynine.tables.events import Attempted, Challenged, Entered, Pinned
from twentynine.tables.lineups import Lineup, Person, Played
from twentynine.tables.notices import Notice
from twentynine.tables.settings import Settings

SECONDS_BETWEEN_DEALS = 30.0
# A player has left a quick match once a bot has made this many of their moves in a row, which is
# about one deal. A clock that runs out has kept the others waiting, so it counts as several.
MOST_ABSENCES = 12
ABSENCES_FOR_CLOCK = 4


@dataclass(frozen=True, slots=True, eq=False)
class Step:
    """A recent move, kept for the news. `before` is None for a deal or an undo."""

    move: int
    before: Deal | None
    after: Match
    undone: bool = False
    told: dict[tuple[Seat | None, object], News] = field(default_factory=dict)
    """The move in words, by seat and language, since it stays in the news for several more."""


class Wait(NamedTuple):
    """What the table does by itself after `seconds`, unless somebody moves first."""

    then: Literal["bot", "clock", "deal"]
    seconds: float
    move: int


@dataclass(frozen=True, repr=False)
class Table:
    code: str
    seconds_between_deals: float = SECONDS_BETWEEN_DEALS
    number: int = 0
    """How many events it has had."""
    move: int = 0
    """How many of them were deals, actions and undos."""
    owner: str = ""
    """Who opened it. Nobody opens a quick match."""
    solo: bool = False
    quick: bool = False
    daily: Attempted | None = None
    challenge: Challenged | None = None
    played_on: bool = False
    entered: Entered | None = None
    round_is_on: bool = False
    """Whether it is a tournament's table, in a round that some table has yet to finish."""
    recorded: Deal | None = None
    """In a challenge, the deal as the challenger played it."""
    settings: Settings = field(default_factory=Settings)
    names: Mapping[str, str] = field(default_factory=dict)
    faces: Mapping[str, int | None] = field(default_factory=dict)
    call: Pinned | None = None
    """The link to the friends' voice call."""
    seats: Mapping[str, Seat] = field(default_factory=dict)
    waiting: Mapping[str, Seat] = field(default_factory=dict)
    """Newcomers, who take their seats with the next deal."""
    seen: Mapping[str, Seat] = field(default_factory=dict)
    """Whose cards each player has been shown in this deal, or in a tournament in this match."""
    removed: frozenset[str] = frozenset()
    erased: frozenset[str] = frozenset()
    """Who has deleted their data."""
    covered: frozenset[str] = frozenset()
    missed_turns: frozenset[str] = frozenset()
    """Those of the covered for whom a bot has moved."""
    leavers: frozenset[str] = frozenset()
    """Who has given up a quick match. They keep their seats, and are covered to its end."""
    left_after: Mapping[str, int] = field(default_factory=dict)
    """How many deals were finished when each of them did."""
    absences: Mapping[str, int] = field(default_factory=dict)
    """In a quick match, how near each player is to counting as a leaver."""
    autoplay: frozenset[str] = frozenset()
    ready: frozenset[str] = frozenset()
    match: Match | None = None
    status: Status = "lobby"
    deals: int = 0
    holders: Mapping[Seat, str] = field(default_factory=dict)
    """The last person to hold each seat's cards in this deal."""
    movers: tuple[str | None, ...] = ()
    """Who made each move of this deal. None is a bot, or a pass made without asking."""
    unasked: tuple[int, ...] = ()
    """The places of those passes."""
    hurried: tuple[int, ...] = ()
    """The places in this deal of the moves in which a bot had to play below its level."""
    lineups: tuple[Lineup, ...] = ()
    """One for each finished deal of this match."""
    earlier: tuple[Played, ...] = ()
    endings: tuple[float, ...] = ()
    """When each deal of every match was finished."""
    tally: tuple[int, int] = (0, 0)
    own_moves: range = range(0)
    """At a solo table, the part of this deal from the player's first choice to their last move."""
    steps: tuple[Step, ...] = field(default=(), compare=False)
    chat: tuple[Line, ...] = ()
    lines: tuple[int, int] = (0, 0)
    """How many lines of chat and names this match has stored from players, and from spectators."""
    notices: tuple[Notice, ...] = ()
    wait: Wait | None = None
    wait_number: int = 0
    """The event that began the wait."""
    timed_since: float | None = None
    """When a clock first ran for this move. Standing up and sitting down does not restart it."""

    def but(self, **changes: Any) -> "Table":
        """Like `dataclasses.replace`, at a tenth of the cost: it runs on every move."""
        table = object.__new__(Table)
        object.__setattr__(table, "__dict__", self.__dict__ | changes)
        return table

    @property
    def kind(self) -> Kind:
        if self.solo:
            return "daily" if self.daily else "challenge" if self.challenge else "solo"
        return "quick" if self.quick else "club" if self.entered else "friends"

    @property
    def boards(self) -> list[list[str]]:
        return self.entered.boards if self.entered else []

    @property
    def is_one_deal(self) -> bool:
        """Whether it plays given cards once, to compare the result with other people's."""
        return bool(self.daily or self.challenge)

    @property
    def is_rated(self) -> bool:
        return self.quick and len(self.seats) == len(SEATS)

    @property
    def is_alone_with_bots(self) -> bool:
        """Whether this quick match can wait for its one player, since nobody else is held up."""
        return self.quick and not self.is_rated and len(self.seats) - len(self.leavers) == 1

    @property
    def has_one_person(self) -> bool:
        """Whether one person plays with three bots, so that no pause can tell anybody anything."""
        return len(self.seats) - len(self.leavers) == 1 and not self.waiting

    @property
    def speakers(self) -> set[str]:
        return {line.said.player for line in self.chat}

    @property
    def deals_scored_before(self) -> int:
        return self.challenge.deals_scored if self.challenge else 0

    @property
    def first_score(self) -> tuple[int, int]:
        north_south, east_west = self.challenge.score if self.challenge else (0, 0)
        return north_south, east_west

    @property
    def host(self) -> str:
        """The owner, or while they are away whoever has sat longest and is still here."""
        if self.owner not in self.covered:
            return self.owner
        return next((player for player in self.seats if player not in self.covered), self.owner)

    @property
    def match_number(self) -> int:
        return len(self.earlier) + 1

    @property
    def seat_names(self) -> Names:
        """None is a bot."""
        people = {seat: self.names.get(player, "") for player, seat in self.seats.items()}
        return {seat: people.get(seat) for seat in SEATS}

    @property
    def deadline(self) -> float | None:
        if self.wait is None or self.wait.then == "bot" or self.timed_since is None:
            return None
        return self.timed_since + self.wait.seconds

    @property
    def last_lineup(self) -> Lineup | None:
        """Who played the deal on show, once it is over."""
        return self.lineups[-1] if self.status in ("between", "finished") else None

    @property
    def everybody(self) -> list[tuple[Seat, Person]]:
        """Who held each seat's cards in each finished deal of every match."""
        lineups = [lineup for played in self.earlier for lineup in played.lineups]
        return [each for lineup in (*lineups, *self.lineups) for each in lineup.items()]

    def clocks_left(self, player: str) -> int | None:
        """How many more clocks may run out before they are a leaver. None if they miss no move."""
        absences = self.absences.get(player)
        if not absences or (absences < MOST_ABSENCES and player in self.leavers):
            return None
        if self.is_alone_with_bots and player not in self.leavers:
            return None
        return max(0, math.ceil((MOST_ABSENCES - absences) / ABSENCES_FOR_CLOCK))

    def player_at(self, seat: Seat | None) -> str | None:
        for player, held in self.seats.items():
            if held is seat:
                return player
        return None

    def waiting_at(self, seat: Seat) -> str | None:
        return next((player for player, held in self.waiting.items() if held is seat), None)

    def seats_open_to(self, player: str) -> list[Seat]:
        if self.kind != "friends" or player in self.removed or len(self.seats) == len(SEATS):
            return []
        shown = self.seen.get(player) if self.status == "playing" else None
        free = [s for s in SEATS if s not in self.seats.values() and shown in (None, s)]
        return [seat for seat in free if self.waiting_at(seat) in (None, player)]

    def can_hint(self, player: str) -> bool:
        return player in self.seats and (self.kind == "solo" or self.settings.hints)

    def is_practice_for(self, player: str) -> bool:
        """Whether a deal is in play in which they may take moves back."""
        return self.kind == "solo" and player == self.owner and self.status == "playing"

    def can_undo(self, player: str) -> bool:
        return self.is_practice_for(player) and bool(self.own_moves)

    def can_chat(self, player: str) -> bool:
        if self.quick or self.entered:
            return player in self.seats and player not in self.leavers
        return player == self.owner if self.solo else player not in self.removed
