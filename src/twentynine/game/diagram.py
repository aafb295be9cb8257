"""A deal or a view as a diagram, in ASCII so that any console can print it.

The offline site leaves this file out.
"""

from collections.abc import Iterator, Mapping
from itertools import zip_longest
from typing import NamedTuple

from twentynine.game.actions import Bid, Word
from twentynine.game.cards import PACK, SUITS, Card, Cards, of_suit
from twentynine.game.seats import SEATS, Seat
from twentynine.game.stages import Phase
from twentynine.game.view_data import ViewData

_LEAST_WIDTH = 16
_TASKS = {
    Phase.AUCTION: "bid",
    Phase.TRUMP: "call the trump",
    Phase.STAKE: "raise the stake or pass",
    Phase.SINGLE: "call a single hand or pass",
    Phase.PLAY: "play",
}


class Hand(NamedTuple):
    title: str
    cards: Cards = ()
    """The unplayed cards that may be shown, in the order of the pack."""
    waiting: Cards = ()
    """Those of `cards` that are not in the hand: still to be dealt, or lying face down."""
    hidden: int = 0


class Diagram(NamedTuple):
    hands: Mapping[Seat, Hand]
    trick: Mapping[Seat, Card]
    turn: Seat | None
    notes: tuple[str, ...]

    @classmethod
    def of(
        cls, view: ViewData, *others: ViewData, dealt: Mapping[Seat, Cards] | None = None
    ) -> "Diagram":
        """Shows the cards of `dealt`, or else the view's own. `others` say which are in hand."""
        dealt = dealt or view.dealt
        played = {action for _, action in view.history}
        held = {card for one in (view, *others) for card in one.hand}
        hands = {}
        for seat in SEATS:
            title = _title(seat, view)
            cards = tuple(card for card in PACK if card in dealt.get(seat, ()))
            if view.result:
                hands[seat] = Hand(title, cards)
            elif cards:
                left = tuple(card for card in cards if card not in played)
                hands[seat] = Hand(title, left, tuple(card for card in left if card not in held))
            else:
                hands[seat] = Hand(title, hidden=view.hand_sizes[seat])
        notes = [*_notes(view)]
        if any(hand.waiting for hand in hands.values()):
            notes.append("Cards in brackets are not in the hand yet.")
        return cls(hands, dict(view.trick), view.turn, tuple(notes))

    def __str__(self) -> str:
        north, east, south, west = (_lines(self.hands[seat]) for seat in SEATS)
        width = max(_LEAST_WIDTH, *(len(line) + 2 for line in west))
        n, e, s, w = (self.trick.get(seat, "..") for seat in SEATS)
        trick = ["", f"    {n}", f"{w}      {e}", f"    {s}"] if self.trick else []
        middle = zip_longest(west, trick, east, fillvalue="")
        lines = [
            *(" " * width + line for line in north),
            *(f"{left:{width}}{cards:{_LEAST_WIDTH}}{right}" for left, cards, right in middle),
            *(" " * width + line for line in south),
            "",
            *self.notes,
        ]
        return "\n".join(line.rstrip() for line in lines)


def _lines(hand: Hand) -> list[str]:
    if not hand.cards:
        return [hand.title, f"{hand.hidden} card{'' if hand.hidden == 1 else 's'}"]
    shown = {card: f"({card})" if card in hand.waiting else card for card in hand.cards}
    suits = (" ".join(shown[card] for card in of_suit(hand.cards, suit)) for suit in SUITS)
    return [hand.title, *(suit or "-" for suit in suits)]


def _title(seat: Seat, view: ViewData) -> str:
    return f"{seat.label} (dealer)" if seat is view.dealer else seat.label


def _notes(view: ViewData) -> Iterator[str]:
    changes = len(view.rules.changes())
    yield f"Rules: {view.rules.base}" + (f", with {changes} changed" if changes else "")
    calls = []
    for seat, action in view.history:
        if not (isinstance(action, Bid) or action is Word.PASS):
            break
        calls.append(f"{seat} {action}")
    for start in range(0, len(calls), 8):
        yield ("Then: " if start else "Auction: ") + ", ".join(calls[start : start + 8])
    if view.soloist:
        yield f"Single hand: {view.soloist.label}"
    elif view.bidder and view.phase is not Phase.AUCTION:
        pair = f", and {view.target} after {view.pair.label}'s Pair" if view.pair else ""
        stake = f", for a stake of {view.stake}" if view.stake > 1 else ""
        yield f"Contract: {view.bid} by {view.bidder.label}{pair}{stake}"
        if view.phase is not Phase.TRUMP:
            yield f"Trump: {_trump(view)}"
    for number, trick in enumerate(view.tricks, 1):
        yield f"Trick {number}: {trick.seats[0]} led {' '.join(trick.cards)}, {trick.winner} won"
    if view.tricks:
        yield "Card points: NS {}, EW {}".format(*view.card_points)
    if view.turn:
        yield f"{view.turn.label} is to {_TASKS[view.phase]}."
    elif view.result and view.result.annulled:
        yield f"Annulled: {view.result.annulled}"
    elif view.result:
        yield "Game points: NS {:+}, EW {:+}".format(*view.result.game_points)


def _trump(view: ViewData) -> str:
    if view.call is None:
        return "hidden"
    parts = [view.trump.label if view.trump else "unknown" if view.call.seventh else "none"]
    if view.call.seventh:
        parts.append(f"by the seventh card {view.seventh_card or ''}".rstrip())
    if view.call.reverse:
        parts.append("reversed")
    reveal = view.reveal
    parts.append(f"revealed in trick {reveal.trick + 1}" if reveal else "not revealed")
    return ", ".join(parts)
