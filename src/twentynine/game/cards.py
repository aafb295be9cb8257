"""The pack of 32 cards."""

from collections.abc import Iterable
from enum import StrEnum

from twentynine.game.errors import N_, NotationError, quoted
from twentynine.game.notation import Notation

RANKS = "J9ATKQ87"
_POINTS = {"J": 3, "9": 2, "A": 1, "T": 1}


class Suit(StrEnum):
    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"

    @property
    def label(self) -> str:
        """The English name: "spades"."""
        return _LABEL[self]


SUITS = tuple(Suit)
_LABEL = dict(zip(SUITS, (N_("spades"), N_("hearts"), N_("diamonds"), N_("clubs")), strict=True))


class Card(Notation):
    """A card, and the action of playing it: `Card("JS")`.

    `strength` runs from 7 for the jack down to 0 for the seven.
    """

    __slots__ = ("points", "rank", "strength", "suit")
    rank: str
    suit: Suit
    points: int
    strength: int

    def __new__(cls, notation: str) -> "Card":
        try:
            return _BY_NOTATION[notation]
        except (KeyError, TypeError):
            raise NotationError(
                N_("{text} is not a card: write a rank from J 9 A T K Q 8 7 and a suit, as in JS"),
                text=quoted(notation),
            ) from None


PACK = tuple(
    Card._declare(rank + suit, rank=rank, suit=suit, points=_POINTS.get(rank, 0), strength=7 - n)
    for suit in SUITS
    for n, rank in enumerate(RANKS)
)
_BY_NOTATION: dict[str, Card] = {card: card for card in PACK}

Cards = tuple[Card, ...]


def points_in(cards: Iterable[Card]) -> int:
    return sum([card.points for card in cards])


def of_suit(cards: Iterable[Card], suit: Suit | None) -> Cards:
    return tuple([card for card in cards if card.suit is suit])


def power(card: Card, *, reverse: bool) -> int:
    """A card's place in its suit: the higher one wins."""
    return 7 - card.strength if reverse else card.strength


def pair_of(suit: Suit) -> Cards:
    return Card("K" + suit), Card("Q" + suit)


PACK_POINTS = points_in(PACK)
