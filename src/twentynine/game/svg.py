"""A diagram as SVG, for notebooks. The offline site leaves this file out."""

from collections.abc import Iterator
from html import escape

from twentynine.game.cards import Card, Suit
from twentynine.game.diagram import Diagram, Hand
from twentynine.game.seats import Seat

_WIDTH, _TABLE_HEIGHT, _LINE = 680, 290, 18
_CARD_WIDTH, _CARD_HEIGHT, _CARD_STEP = 28, 44, 30
# The middle of the top edge of each seat's hand, and of its card in the trick.
_HAND_AT = {Seat.N: (340, 30), Seat.E: (548, 132), Seat.S: (340, 234), Seat.W: (132, 132)}
_PLAYED_AT = {Seat.N: (340, 98), Seat.E: (376, 123), Seat.S: (340, 148), Seat.W: (304, 123)}
_SYMBOLS = dict(zip(Suit, "♠♥♦♣", strict=True))
_FELT, _PAPER, _INK, _RED, _BACK, _TURN = "#1d5c40", "#fff", "#111", "#c01823", "#35507e", "#ffd75e"


def drawn(diagram: Diagram) -> str:
    notes = [note.replace("Cards in brackets", "Faded cards") for note in diagram.notes]
    height = _TABLE_HEIGHT + _LINE * len(notes) + 14
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{height}" '
        f'viewBox="0 0 {_WIDTH} {height}" font-family="sans-serif" font-size="14" role="img">',
        f"<desc>{escape(str(diagram))}</desc>",
        f'<rect width="{_WIDTH}" height="{height}" rx="10" fill="{_FELT}"/>',
    ]
    for seat, hand in diagram.hands.items():
        parts += _hand(hand, *_HAND_AT[seat], _TURN if seat is diagram.turn else _PAPER)
    parts += (_face(card, *_PLAYED_AT[seat]) for seat, card in diagram.trick.items())
    for number, note in enumerate(notes, 1):
        parts.append(_text(note, 14, _TABLE_HEIGHT + _LINE * number, _PAPER, "start"))
    return "\n".join([*parts, "</svg>"])


def _hand(hand: Hand, middle: int, y: int, colour: str) -> Iterator[str]:
    yield _text(hand.title, middle, y - 8, colour)
    count = len(hand.cards) + hand.hidden
    places = [middle + _CARD_STEP * (2 * n + 1 - count) // 2 for n in range(count)]
    if not hand.cards:
        yield from (_blank(x, y, _BACK) for x in places)
    for card, x in zip(hand.cards, places, strict=False):
        face = _face(card, x, y)
        yield f'<g opacity="0.55">{face}</g>' if card in hand.waiting else face


def _face(card: Card, x: int, y: int) -> str:
    colour = _RED if card.suit in (Suit.HEARTS, Suit.DIAMONDS) else _INK
    rank, suit = card.rank.replace("T", "10"), _SYMBOLS[card.suit]
    return _blank(x, y, _PAPER) + _text(rank, x, y + 18, colour) + _text(suit, x, y + 36, colour)


def _blank(x: int, y: int, colour: str) -> str:
    size = f'width="{_CARD_WIDTH}" height="{_CARD_HEIGHT}" rx="4"'
    return f'<rect x="{x - _CARD_WIDTH // 2}" y="{y}" {size} fill="{colour}" stroke="{_PAPER}"/>'


def _text(text: str, x: int, y: int, colour: str, anchor: str = "middle") -> str:
    return f'<text x="{x}" y="{y}" fill="{colour}" text-anchor="{anchor}">{escape(text)}</text>'
