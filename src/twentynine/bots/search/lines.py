"""How a deal would go on, if the network played every seat from that seat's own view."""

from collections.abc import Sequence
from typing import NamedTuple

from twentynine.game import Action, Card, Deal, Seat, Suit, TrumpCall, View
from twentynine.game.actions import CALLS
from twentynine.game.cards import PACK, SUITS, Cards
from twentynine.game.tricks import Trick
from twentynine.kernel import codes as codes
from twentynine.kernel.bridge import CODE, position_of, seating
from twentynine.kernel.position import Position
from twentynine.kernel.weights import new_policy

_CARDS = tuple(sorted(PACK, key=CODE.__getitem__))
_CALLS = {CODE[call]: call for call in CALLS}


class Line(NamedTuple):
    """One possible deal, played to its end. It costs a tenth of what a `Deal` would."""

    first_four: dict[Seat, Cards]
    """Empty if the line began after the auction."""
    tricks: tuple[Trick, ...]
    """The remaining tricks, starting with the one that was in progress."""
    trick_with: dict[Card, Trick]
    revealed_in: int | None
    """The place in `tricks` of the reveal, if the line has one."""
    bidder: Seat | None
    bid: int
    call: TrumpCall | None
    trump: Suit | None
    pair: Seat | None
    points: int
    """The card points of the side of the seat that is looking."""
    gain: int
    """That side's game points less the other's: 0 if the deal is annulled."""


def played_out(view: View, position: Position, first: tuple[Action, ...], luck: int) -> Line:
    """Plays on from `position`, which is a deal that fits `view` after the actions `first`.

    `luck` seeds the choices. Use the same one to compare two values of `first` fairly.
    """
    assert view.seat, "a line is seen from a seat"
    seats = seating(view.rules, view.dealer)
    side = seats.index(view.seat) % 2
    hands = dict(zip(seats, position.hands, strict=True))
    if position.face_down != codes.NO_CARD:
        hands[seats[position.bidder]] |= 1 << position.face_down
    actions = [*(CODE[action] for action in first), *new_policy().line(position, luck)]

    plays, revealed_in = list(view.trick), None
    size = 4 if position.soloist == codes.NOBODY else 3
    for action in actions:
        if action < codes.REVEAL:
            holder = view.seat
            for seat in seats:
                if hands[seat] >> action & 1:
                    holder = seat
            plays.append((holder, _CARDS[action]))
        elif action == codes.REVEAL:
            revealed_in = len(plays) // size
    tricks = _tricks(plays, size, seats[position.winner])

    fours = zip(seats, position.first_four, strict=True) if view.target is None else ()
    return Line(
        first_four={seat: _cards_in(mask) for seat, mask in fours},
        tricks=tricks,
        trick_with={card: trick for trick in tricks for card in trick.cards},
        revealed_in=revealed_in,
        bidder=None if position.bidder == codes.NOBODY else seats[position.bidder],
        bid=position.bid,
        call=_CALLS.get(position.call),
        trump=None if position.trump == codes.NO_SUIT else SUITS[position.trump],
        pair=None if position.pair == codes.NOBODY else seats[position.pair],
        points=position.points[side],
        gain=_gain(position, side),
    )


def likeliest_action(deal: Deal, among: Sequence[Action] = ()) -> Action:
    """What the network would most often do in the seat to act."""
    chances = new_policy().instinct(position_of(deal))
    return max(among or deal.legal_actions(), key=lambda action: chances.get(CODE[action], -1.0))


def _tricks(plays: list[tuple[Seat, Card]], size: int, last_winner: Seat) -> tuple[Trick, ...]:
    """Groups plays into tricks. Each trick's winner is the seat that leads the next."""
    tricks = []
    for end in range(size, len(plays) + 1, size):
        seats, cards = zip(*plays[end - size : end], strict=True)
        tricks.append(Trick(seats, cards, plays[end][0] if end < len(plays) else last_winner))
    return tuple(tricks)


def _cards_in(mask: int) -> Cards:
    return tuple([card for code, card in enumerate(_CARDS) if mask >> code & 1])


def _gain(position: Position, side: int) -> int:
    declarer = position.bidder if position.soloist == codes.NOBODY else position.soloist
    return int(position.gain if declarer % 2 == side else -position.gain)
