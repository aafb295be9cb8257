"""A whole deal as an array, secrets included. The batch stepper is tested against this."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from twentynine.environment.layout import NUMBER, SIZE, STATE_FIELDS, STATE_SIZE
from twentynine.environment.observation import observe
from twentynine.game import Deal, Seat
from twentynine.game.actions import CALLS
from twentynine.game.arguments import checked
from twentynine.game.cards import SUITS
from twentynine.game.dealing import BIDDING_CARDS, Table, seats_from
from twentynine.game.seats import SEATS


def state_of(deal: Deal) -> NDArray[np.int8]:
    """The observation of the seat to act, or North's at the end, and then what it cannot see."""
    seat, state = deal.turn or Seat.N, np.zeros(STATE_SIZE, np.int8)
    state[:SIZE] = observe(deal.view(seat))["observation"]
    state[[STATE_FIELDS[name].start + offset for name, offset in _secrets(deal, seat)]] = 1
    return state


def unfinished(name: str, deal: object) -> Deal:
    """A deal that an episode can start from."""
    given = checked(name, deal, Deal)
    if given.result:
        raise ValueError(f"{name} is over, so nobody is to act. Start from deal.rewound(count)")
    return given


def _secrets(deal: Deal, observer: Seat) -> Iterator[tuple[str, int]]:
    table, played = Table(deal.rules, deal.dealer, deal.dealt), set(deal.actions)
    yield "observer", SEATS.index(observer)
    for place, seat in enumerate(seats_from(observer, deal.rules)):
        for slot, card in enumerate(table.hands[seat]):
            if card not in played:
                yield "unplayed", 32 * place + NUMBER[card]
            if slot < BIDDING_CARDS:
                yield "first_four", 32 * place + NUMBER[card]
        yield "sevenths", 32 * place + NUMBER[table.seventh_card(seat)]
    view = deal.view(deal.view(None).bidder)
    if view.call and view.bidder:
        yield "true_call", CALLS.index(view.call)
        # The bidder does not know a seventh-card trump until that card is dealt.
        trump = table.seventh_card(view.bidder).suit if view.call.seventh else view.call.suit
        if trump and not view.soloist:
            yield "true_trump", SUITS.index(trump)
