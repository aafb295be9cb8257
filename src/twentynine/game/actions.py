"""Everything that a player can do on their turn."""

from enum import StrEnum
from typing import NamedTuple

from twentynine.game.cards import PACK, SUITS, Card, Suit
from twentynine.game.errors import N_, NotationError, quoted
from twentynine.game.notation import Notation
from twentynine.game.seats import Seat


class Bid(Notation):
    """A promise to take so many card points: `Bid(17)`."""

    __slots__ = ("points",)
    points: int

    def __new__(cls, points: int | str) -> "Bid":
        action = _BY_NOTATION.get(str(points))
        if not isinstance(action, Bid):
            raise NotationError(N_("{text} is not a bid"), text=quoted(points))
        return action


class TrumpCall(Notation):
    """The bidder's secret: `TrumpCall("trump:H")`. `suit` is None unless the call names one."""

    __slots__ = ("reverse", "seventh", "suit")
    suit: Suit | None
    reverse: bool
    seventh: bool

    def __new__(cls, notation: str) -> "TrumpCall":
        action = _BY_NOTATION.get(str(notation))
        if not isinstance(action, TrumpCall):
            raise NotationError(N_("{text} is not a trump call"), text=quoted(notation))
        return action


class Word(StrEnum):
    """An action that is one spoken word."""

    PASS = "pass"
    DOUBLE = "double"
    REDOUBLE = "redouble"
    SET = "set"
    SINGLE = "single"
    REVEAL = "reveal"
    PAIR = "pair"


Action = Card | Bid | TrumpCall | Word


class Move(NamedTuple):
    """An action and who took it. In a view, a trump call that is still secret is None."""

    seat: Seat
    action: Action | None


def _call(name: str, suit: Suit | None = None, *, reverse: bool = False) -> TrumpCall:
    return TrumpCall._declare(
        f"trump:{name}", suit=suit, reverse=reverse, seventh=name == "seventh"
    )


# Numbers outside any rules' range still read as bids, so that the refusal can give the range.
BIDS = tuple(Bid._declare(str(points), points=points) for points in range(100))
SUIT_CALLS = tuple(_call(suit, suit) for suit in SUITS)
REVERSE_SUIT_CALLS = tuple(_call(f"reverse-{suit}", suit, reverse=True) for suit in SUITS)
SEVENTH = _call("seventh")
NO_TRUMP = _call("none")
REVERSE_NO_TRUMP = _call("reverse", reverse=True)
CALLS = (*SUIT_CALLS, SEVENTH, NO_TRUMP, REVERSE_NO_TRUMP, *REVERSE_SUIT_CALLS)

_ACTIONS: tuple[Action, ...] = (*PACK, *BIDS, *CALLS, *Word)
_BY_NOTATION: dict[str, Action] = {action: action for action in _ACTIONS}


def as_action(notation: str | int) -> Action:
    """The action that `notation` names. A bid may be an int."""
    try:
        return _BY_NOTATION[notation if isinstance(notation, str) else str(notation)]
    except KeyError:
        raise NotationError(
            N_("{text} is not a card, a bid, a trump call or a word of the game"),
            text=quoted(notation),
        ) from None
