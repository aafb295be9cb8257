"""Reads the fields of a Smart Bots request. `replay` checks that they are consistent."""

import sys
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from twentynine.arena.smartbots.protocol import (
    RULES,
    Json,
    ProtocolError,
    read_bid,
    read_card,
    read_suit,
)
from twentynine.game import Bid, Move, Phase, Seat, Suit, Trick
from twentynine.game.cards import Cards
from twentynine.game.dealing import HAND_SIZE, seats_from
from twentynine.game.errors import N_, quoted
from twentynine.game.seats import SEATS

T = TypeVar("T")

_KINDS = {list: N_("a list"), dict: N_("an object"), int: N_("a whole number")}


class Asked(NamedTuple):
    """Who asked for the trump, after how many finished tricks."""

    seat: Seat
    trick: int


class Duellist(NamedTuple):
    """One half of `bidState`. The seat is None if it names none of the players."""

    seat: Seat | None = None
    bid: int = 0


class Team(NamedTuple):
    seats: tuple[Seat, ...]
    bid: int


_NOBODY = Duellist()


@dataclass(frozen=True)
class Request:
    """The players are seated N, E, S, W in the order of `names`."""

    phase: Phase
    names: tuple[str, ...]
    seat: Seat
    hand: Cards
    remaining: float
    calls: tuple[Move, ...]
    defender: Duellist = _NOBODY
    challenger: Duellist = _NOBODY
    tricks: tuple[Trick, ...] = ()
    played: Cards = ()
    teams: tuple[Team, ...] = ()
    trump: Suit | None = None
    asked: Asked | None = None

    @property
    def highest_bid(self) -> int:
        return max(self.defender.bid, self.challenger.bid)

    def name(self, seat: Seat | None) -> str:
        return quoted(self.names[SEATS.index(seat)]) if seat else "nobody"

    def plays(self) -> list[tuple[tuple[Seat, ...], Cards]]:
        """The order of play and the cards of each trick, ending with the one in progress."""
        leader = SEATS[SEATS.index(self.seat) - len(self.played)]
        finished = [(trick.seats, trick.cards) for trick in self.tricks]
        return [*finished, (seats_from(leader, RULES), self.played)]


def read_request(body: object, phase: Phase) -> Request:
    body = _typed(body, dict, "the request")
    names = tuple(_list(body, "playerIds", 4, exactly=True))
    if not all(isinstance(name, str) for name in names) or len(set(names)) != 4:
        raise ProtocolError(N_("playerIds must be four different strings"))
    calls = [_row(call, 2, "each item of bidHistory") for call in _list(body, "bidHistory", 64)]
    extra: Json = {}
    if phase is Phase.AUCTION:
        state = _typed(_field(body, "bidState"), dict, "bidState")
        extra = {role: _duellist(state, role, names) for role in ("defender", "challenger")}
    elif phase is Phase.PLAY:
        extra = _play_fields(body, names)
    return Request(
        phase=phase,
        names=names,
        seat=_seat(_field(body, "playerId"), names),
        hand=tuple(map(read_card, _list(body, "cards", HAND_SIZE))),
        remaining=_seconds(_field(body, "timeRemaining")),
        calls=tuple(Move(_seat(name, names), read_bid(bid)) for name, bid in calls),
        **extra,
    )


def is_top_bid(move: Move) -> bool:
    return isinstance(move.action, Bid) and move.action.points == RULES.top_bid


def _duellist(state: Json, role: str, names: tuple[str, ...]) -> Duellist:
    name = state.get(f"{role}Id")
    return Duellist(_seat(name, names) if name in names else None, _int(state, f"{role}Bid"))


def _play_fields(body: Json, names: tuple[str, ...]) -> Json:
    suit, revealed, asked = _field(body, "trumpSuit"), _field(body, "trumpRevealed"), None
    if revealed:
        revealed = _typed(revealed, dict, "trumpRevealed")
        asked = Asked(_seat(_field(revealed, "playerId"), names), _int(revealed, "hand") - 1)
    return {
        "tricks": tuple(_trick(item, names) for item in _list(body, "handsHistory", HAND_SIZE - 1)),
        "played": tuple(map(read_card, _list(body, "played", 3))),
        "teams": tuple(_team(item, names) for item in _list(body, "teams", 2, exactly=True)),
        "trump": read_suit(suit) if suit else None,
        "asked": asked,
    }


def _trick(item: object, names: tuple[str, ...]) -> Trick:
    leader, cards, winner = _row(item, 3, "each item of handsHistory")
    played = tuple(map(read_card, _row(cards, 4, "the cards of a trick in handsHistory")))
    return Trick(seats_from(_seat(leader, names), RULES), played, _seat(winner, names))


def _team(item: object, names: tuple[str, ...]) -> Team:
    team = _typed(item, dict, "each item of teams")
    seats = tuple(_seat(name, names) for name in _list(team, "players", 2, exactly=True))
    return Team(seats, _int(team, "bid"))


def _seat(name: object, names: tuple[str, ...]) -> Seat:
    if name not in names:
        raise ProtocolError(N_("{name} is not one of playerIds"), name=quoted(name))
    return SEATS[names.index(name)]


def _seconds(milliseconds: Any) -> float:
    if type(milliseconds) not in (int, float) or not abs(milliseconds) <= sys.float_info.max:
        raise ProtocolError(N_("timeRemaining must be a number of milliseconds"))
    return float(milliseconds) / 1000


def _field(body: Json, key: str) -> Any:
    if key not in body:
        raise ProtocolError(N_("{key} is missing"), key=key)
    return body[key]


def _typed(value: object, kind: type[T], what: str) -> T:
    if not isinstance(value, kind) or isinstance(value, bool):
        raise ProtocolError(N_("{what} must be {kind}"), what=what, kind=_KINDS[kind])
    return value


def _int(body: Json, key: str) -> int:
    return _typed(_field(body, key), int, key)


def _row(value: object, size: int, what: str) -> list[Any]:
    if not isinstance(value, list) or len(value) != size:
        raise ProtocolError(N_("{what} must be a list of {size}"), what=what, size=size)
    return value


def _list(body: Json, key: str, size: int, *, exactly: bool = False) -> list[Any]:
    if exactly:
        return _row(_field(body, key), size, key)
    items = _typed(_field(body, key), list, key)
    if len(items) > size:
        raise ProtocolError(N_("{key} may have at most {size} items"), key=key, size=size)
    return items
