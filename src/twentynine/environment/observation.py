"""A view as arrays. This is the definition that the batch stepper is tested against."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from twentynine.environment.layout import (
    ACTIONS,
    FIELDS,
    LOWEST_BID,
    MOST_POINTS,
    NUMBER,
    SIZE,
    STAKES,
)
from twentynine.game import Bid, Phase, Seat, View, Word
from twentynine.game.actions import CALLS
from twentynine.game.arguments import checked
from twentynine.game.cards import SUITS
from twentynine.game.dealing import seats_from

Observation = dict[str, NDArray[np.int8]]

_START = {name: field.start for name, field in FIELDS.items()}
_PHASES = tuple(Phase)


def observe(view: View) -> Observation:
    """What `env` would give that seat: its "observation" and its "action_mask"."""
    seat = checked("view", view, View).seat
    if seat is None:
        raise ValueError("A spectator has no observation: pass a seat's view")
    observation, mask = np.zeros(SIZE, np.int8), np.zeros(len(ACTIONS), np.int8)
    place = {other: n for n, other in enumerate(seats_from(seat, view.rules))}
    ones = (*_cards(view, place), *_auction(view, place), *_state(view, seat, place))
    observation[[_START[name] + offset for name, offset in ones]] = 1
    mask[[NUMBER[action] for action in view.legal_actions]] = 1
    return {"observation": observation, "action_mask": mask}


def _cards(view: View, place: dict[Seat, int]) -> Iterator[tuple[str, int]]:
    for card in view.hand:
        yield "hand", NUMBER[card]
    for seat, card in view.trick:
        yield "trick", 32 * place[seat] + NUMBER[card]
        if card.suit is not (led := view.trick[0][1].suit):
            yield "voids", 4 * place[seat] + SUITS.index(led)
    for number, trick in enumerate(view.tricks):
        for seat, card in zip(trick.seats, trick.cards, strict=True):
            yield "played", 32 * place[seat] + NUMBER[card]
            yield "tricks", 32 * number + NUMBER[card]
            if card.suit is not (led := trick.cards[0].suit):
                yield "voids", 4 * place[seat] + SUITS.index(led)


def _auction(view: View, place: dict[Seat, int]) -> Iterator[tuple[str, int]]:
    for seat, action in view.history:
        if isinstance(action, Bid):
            yield "bids", 15 * place[seat] + action.points - LOWEST_BID
        elif action is Word.PASS:
            yield "passed", place[seat]
        else:
            return


def _state(view: View, seat: Seat, place: dict[Seat, int]) -> Iterator[tuple[str, int]]:
    yield "phase", _PHASES.index(view.phase)
    yield "stake", STAKES.index(view.stake)
    yield "card_points", seat.side.of(view.card_points)
    yield "card_points", MOST_POINTS + 1 + seat.side.other.of(view.card_points)
    for name in ("dealer", "turn", "bidder", "soloist", "pair"):
        if other := getattr(view, name):
            yield name, place[other]
    for name in ("bid", "target"):
        if points := getattr(view, name):
            yield name, points - LOWEST_BID
    if view.call:
        yield "call", CALLS.index(view.call)
    if view.trump:
        yield "trump", SUITS.index(view.trump)
    if view.seventh_card:
        yield "seventh_card", NUMBER[view.seventh_card]
    if view.reveal:
        yield "asker", place[view.reveal.seat]
        yield "reveal_trick", view.reveal.trick
