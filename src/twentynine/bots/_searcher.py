"""The levels that search: the same player, with more or less work."""

import logging
import math
import time
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from twentynine.bots._basic import natural_action
from twentynine.bots._bot import choices_in
from twentynine.bots._chance import chance_for
from twentynine.bots._race import Race
from twentynine.bots._sure_wins import surer_than
from twentynine.bots._weighing import Weighing
from twentynine.bots._worth import worth_at
from twentynine.game import Action, Card, Phase, Seat, View, Word
from twentynine.kernel._house import COMPILED
from twentynine.kernel._weights import new_policy


class Effort(NamedTuple):
    worlds: int
    work: int


EFFORTS = {"strong": Effort(worlds=16, work=30_000), "expert": Effort(worlds=96, work=300_000)}

# Kept back from a time limit, for the last block of play-outs and for deciding.
_WINDING_UP = 0.004


class Searcher:
    def __init__(self, effort: Effort, seed: int | None) -> None:
        self._effort, self._seed = effort, seed
        _get_ready()

    def choose(self, view: View, *, time_limit: float | None = None) -> Action:
        limit = math.inf if time_limit is None else 0.95 * time_limit - _WINDING_UP
        started = time.perf_counter()
        deadline = started + limit
        if len(choices_in(view)) == 1 or Word.PAIR in view.legal_actions or limit <= 0:
            return natural_action(view)
        side = Seat(str(view.seat)).side
        worth = worth_at(side.of(view.score), side.other.of(view.score), view.rules.match_points)
        seed = chance_for(self._seed, view).getrandbits(60)
        weighing = Weighing(view, worth, worlds=self._effort.worlds, seed=seed)
        options = list(weighing.instinct)
        # Uncompiled, a search would fit only a few play-outs: instinct alone is better.
        if len(options) == 1 or not COMPILED or not weighing.play_round(options, deadline):
            return _naturally(view, weighing, [max(options, key=weighing.instinct.__getitem__)])

        # The solver's check at the end gets the last tenth of the time.
        best = Race(view, weighing).best_options(self._effort.work, started + 0.9 * limit)
        choice = _naturally(view, weighing, best)
        if view.phase is Phase.PLAY:
            rivals = sorted(options, key=weighing.value, reverse=True)
            if surer := surer_than(choice, rivals, view, weighing, deadline):
                return _naturally(view, weighing, [surer])
        return choice


@cache
def _get_ready() -> None:
    """Loads the weights now, and not on some move's clock."""
    new_policy()
    if not COMPILED:
        logging.getLogger("twentynine").warning(
            "twentynine was installed without a C compiler, so its bots play without searching. "
            "Install a compiler and reinstall for their full strength."
        )


def _naturally(view: View, weighing: Weighing, best: Iterable[Action]) -> Action:
    """Among equally good options and the cards equal to them, what a partner would expect."""
    best = set(best)
    return natural_action(view, [a for a in view.legal_actions if option_for(a, weighing) in best])


def option_for(action: Action, weighing: Weighing) -> Action:
    """The action itself, or the lower card that the search tries in its place."""
    if action in weighing.instinct or not isinstance(action, Card):
        return action
    cards = [card for card in weighing.instinct if isinstance(card, Card)]
    below = [card for card in cards if card.suit is action.suit and card.strength < action.strength]
    return max(below, key=lambda card: card.strength, default=action)
