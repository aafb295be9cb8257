"""Many deals stepped at once, into NumPy arrays."""

import random
import warnings
from collections.abc import Iterable, Mapping

import numpy as np
from numpy.typing import ArrayLike, NDArray

from twentynine.bots.levels import CAN_SEARCH
from twentynine.environment.layout import ACTIONS, SIZE, STATE_SIZE
from twentynine.environment.state import unfinished
from twentynine.environment.stepper import Stepper
from twentynine.game import Deal, IllegalAction, Rules
from twentynine.game.arguments import as_count, as_int, as_rules, as_seed, wrong_type
from twentynine.game.rules import CLASSIC
from twentynine.game.seats import SEATS
from twentynine.kernel.bridge import cards_and_actions, deal_from, house_of

_MOST_DEALS = 1_000_000


class Batch:
    """`size` deals, with the observations and actions of `env`.

    Row n of each array is about the seat to act in deal n. Every step makes new arrays, so
    those of earlier steps can be kept.
    """

    observations: NDArray[np.int8]
    action_masks: NDArray[np.int8]
    seats: NDArray[np.int8]
    """Who is to act: 0 to 3 for North, East, South and West."""

    def __init__(self, size: int, rules: Rules | str = CLASSIC, seed: int | None = None) -> None:
        self._size, self._rules = as_count("size", size, 1, _MOST_DEALS), as_rules(rules)
        if not CAN_SEARCH:
            warnings.warn(
                "twentynine was installed without its kernel, so Batch is slow", stacklevel=2
            )
        step = 1 if self._rules.direction == "clockwise" else 3
        luck = random.Random(as_seed(seed)).getrandbits(60)
        self._stepper = Stepper(house_of(self._rules), self._size, step, luck)
        self._observe()

    def __len__(self) -> int:
        return self._size

    def __repr__(self) -> str:
        return f"<Batch of {self._size} deals under {self._rules!r}>"

    def step(self, actions: ArrayLike) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        """Takes one action in each deal. Returns the rewards by deal and seat, and which ended.

        A deal that ends is replaced by a fresh one. If any action is illegal, none is taken.
        """
        numbers = self._numbers(actions)
        rewards, ended = np.zeros((self._size, 4), np.float32), np.zeros(self._size, np.int8)
        refused = self._stepper.step(numbers.data, rewards.ravel().data, ended.data)
        if refused >= 0:
            try:
                self.deal(refused).apply(ACTIONS[numbers[refused]])
            except IllegalAction as error:
                error.add_note(f"That was action {numbers[refused]} in deal {refused} of the batch")
                raise
            raise AssertionError("the kernel refused an action that the rules allow")
        self._observe()
        return rewards, ended.view(np.bool_)

    def deal(self, index: int) -> Deal:
        """The deal in that row as it stands now, to print it or to ask a bot about it."""
        dealer, cards, actions = self._stepper.record(self._row(index))
        return deal_from(self._rules, SEATS[dealer], cards, actions)

    def state(self) -> NDArray[np.int8]:
        """A row for each deal, as `env` gives it."""
        states = np.zeros((self._size, STATE_SIZE), np.int8)
        states[:, :SIZE] = self.observations
        self._stepper.mark_secrets(states.ravel().data)
        return states

    def reset(self, deals: Mapping[int, Deal] | Iterable[Deal]) -> None:
        """Puts unfinished deals in the rows that they are keyed by, or else in the first rows.

        If any deal is refused, no row changes.
        """
        if isinstance(deals, str) or not isinstance(deals, Iterable):
            raise wrong_type("deals", "a list of deals, or a dict of them by row", deals)
        pairs = deals.items() if isinstance(deals, Mapping) else enumerate(deals)
        rows = {self._row(n): unfinished(f"deal {n}", deal) for n, deal in pairs}
        for row, deal in rows.items():
            if deal.rules != self._rules:
                raise ValueError(f"deal {row} has {deal.rules!r}, and the batch {self._rules!r}")
        for row, deal in rows.items():
            self._stepper.load(row, SEATS.index(deal.dealer), *cards_and_actions(deal))
        self._observe()

    def _row(self, index: int) -> int:
        row = as_int("index", index)
        if not -self._size <= row < self._size:
            raise IndexError(f"There is no deal {row} in a batch of {self._size}")
        return row % self._size

    def _numbers(self, actions: ArrayLike) -> NDArray[np.int8]:
        """The actions as an array. They are checked here, since the stepper checks no bounds."""
        given = np.asarray(actions)
        if given.dtype.kind not in "iu":
            raise TypeError(f"actions must be integers, places in ACTIONS, not {given.dtype}")
        if given.shape != (self._size,):
            raise ValueError(f"actions must have the shape ({self._size},), not {given.shape}")
        if given.min() < 0 or given.max() >= len(ACTIONS):
            raise ValueError(f"actions must be from 0 to {len(ACTIONS) - 1}")
        return given.astype(np.int8)

    def _observe(self) -> None:
        self.observations = np.zeros((self._size, SIZE), np.int8)
        self.action_masks = np.zeros((self._size, len(ACTIONS)), np.int8)
        self.seats = np.zeros(self._size, np.int8)
        self._stepper.observe(
            self.observations.ravel().data, self.action_masks.ravel().data, self.seats.data
        )
