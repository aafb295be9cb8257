"""How actions are numbered and observations laid out. Trained agents depend on both for ever."""

from collections.abc import Mapping
from itertools import accumulate
from types import MappingProxyType

from twentynine.game import Action, Word
from twentynine.game.actions import BIDS, CALLS
from twentynine.game.cards import PACK

LOWEST_BID = 15
STAKES = (1, 2, 4, 6)
MOST_POINTS = 29

ACTIONS: tuple[Action, ...] = (*PACK, *BIDS[LOWEST_BID : MOST_POINTS + 1], *CALLS, *Word)
NUMBER: Mapping[Action, int] = {action: number for number, action in enumerate(ACTIONS)}

# docs/develop/environment.md says what each holds.
_SIZES = {
    "hand": 32,
    "trick": 4 * 32,
    "played": 4 * 32,
    "tricks": 8 * 32,
    "voids": 4 * 4,
    "phase": 6,
    "dealer": 4,
    "turn": 4,
    "bids": 4 * 15,
    "passed": 4,
    "bidder": 4,
    "bid": 15,
    "target": 15,
    "stake": 4,
    "soloist": 4,
    "call": 11,
    "trump": 4,
    "seventh_card": 32,
    "asker": 4,
    "reveal_trick": 8,
    "pair": 4,
    "card_points": 2 * 30,
}
# What a state has after an observation.
_SECRET_SIZES = {
    "observer": 4,
    "unplayed": 4 * 32,
    "first_four": 4 * 32,
    "sevenths": 4 * 32,
    "true_call": 11,
    "true_trump": 4,
}


def _fields(sizes: Mapping[str, int]) -> Mapping[str, slice]:
    ends = zip(sizes, accumulate(sizes.values()), strict=True)
    return MappingProxyType({name: slice(end - sizes[name], end) for name, end in ends})


FIELDS, STATE_FIELDS = _fields(_SIZES), _fields(_SIZES | _SECRET_SIZES)
SIZE = sum(_SIZES.values())
STATE_SIZE = SIZE + sum(_SECRET_SIZES.values())
