"""Runs the kernel's search on one decision, and gives each result with its standard error."""

import math
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from twentynine.bots.basic.match_point import (
    needs_a_high_bid,
    needs_a_single,
    stakes_decided_by_score,
)
from twentynine.bots.search.match_value import Worth
from twentynine.bots.steps import Steps
from twentynine.game import Action, Bid, Card, Deal, Phase, View, Word
from twentynine.kernel.bridge import CODE, deal_from, mask_of
from twentynine.kernel.knowledge import knowledge_in
from twentynine.kernel.position import Position
from twentynine.kernel.search import Search
from twentynine.kernel.weights import new_policy
from twentynine.kernel.worlds import Worlds

Clock = Callable[[], float]
"""The time in seconds, which deadlines are measured by."""

# Steps of a world's walk before it is first used, and between uses. The longer the history, the
# more it takes to explain it. In the middle tricks a step costs most, beside a play-out.
_WALK_BEFORE_PLAY = 30, 16
_WALK_BY_TRICK = (50, 8), (80, 8), (100, 8), (100, 12), (110, 16), (120, 20), (120, 20), (120, 20)

# A step takes this many worlds, which is about a millisecond at most.
_BLOCK = 8
# Or this many, when it makes the worlds or plays out more than a few options in each.
_SMALL_BLOCK = 2
_FEW_OPTIONS = 4
_INSTINCT_FOR_GAMBLE = 0.01


def walk_steps_in(view: View) -> tuple[int, int]:
    return _WALK_BY_TRICK[len(view.tricks)] if view.phase is Phase.PLAY else _WALK_BEFORE_PLAY


def _gambles_in(view: View) -> Iterator[Action]:
    """Calls that the score may make right, though the policy would never offer them."""
    if Word.SINGLE in view.legal_actions and needs_a_single(view):
        yield Word.SINGLE
    if view.phase is Phase.AUCTION and needs_a_high_bid(view):
        bids = [action for action in view.legal_actions if isinstance(action, Bid)]
        yield from (bid for bid in bids if bid.points == view.rules.double_from)


class Gap(NamedTuple):
    """How much better one action did than another, and the standard error of that."""

    size: float
    error: float

    @classmethod
    def of(cls, gaps: Sequence[float], play_outs: int) -> "Gap":
        """From the gap in each of several independent deals."""
        mean = sum(gaps) / len(gaps)
        variance = sum([(gap - mean) ** 2 for gap in gaps]) / (len(gaps) - 1)
        # n play-outs can miss a difference that arises once in n, so the error is at least 1/n.
        unseen = 1 / play_outs
        return cls(mean, math.sqrt(variance / len(gaps) + unseen**2))


class Evaluation:
    """Plays out a seat's options in `worlds` possible deals, which must be a multiple of 8.

    A world is one such deal. They are independent, so their spread gives the standard errors.
    """

    def __init__(
        self,
        view: View,
        worth: Worth,
        *,
        worlds: int,
        seed: int,
        reads_players: bool = True,
        walk_steps: tuple[int, int] | None = None,
        clock: Clock = time.perf_counter,
    ) -> None:
        self._view, self._knowledge, self._policy = view, knowledge_in(view), new_policy()
        self._worlds = Worlds(self._knowledge, self._policy, worlds, seed)
        self._worlds.reads_players = reads_players
        self._worlds.reader.unread_stakes = sum(stakes_decided_by_score(view))
        self._walk_steps = (walk_steps or walk_steps_in(view)) if reads_players else (0, 1)
        self.worth, self._clock, self._step_time = worth, clock, 0.0
        self._search: Search | None = None
        self.was_cut_short = False
        self._seed, self._club_seats = seed, 0
        self._samples: dict[Action, int] = {}
        self._worlds.start(0, 1, 0)
        chances = self._policy.instinct(self.position(0))
        if not chances.keys() <= {CODE[action] for action in view.legal_actions}:
            raise ValueError("no deal fits this view")
        self.instinct = {a: chances[CODE[a]] for a in view.legal_actions if CODE[a] in chances}
        """The policy's chance for each option: the legal actions, less equal or pointless ones."""
        for action in _gambles_in(view):
            self.instinct.setdefault(action, _INSTINCT_FOR_GAMBLE)

    @property
    def size(self) -> int:
        return self._worlds.size

    @property
    def play_outs(self) -> int:
        return self._search.play_outs if self._search else 0

    @property
    def work(self) -> int:
        """The work done, in network evaluations. A play-out or a replay of the history adds two."""
        return self._policy.work + 2 * (self.play_outs + self._worlds.replays)

    def is_out_of_time(self, deadline: float) -> bool:
        """Leaves time for a step and for deciding, going by how long the last step took."""
        is_out = self._clock() + 2 * self._step_time >= deadline
        self.was_cut_short |= is_out
        return is_out

    def position(self, world: int, *then: Action) -> Position:
        cards, actions = self._worlds.cards_and_actions(world)
        return Position(self._knowledge.house, cards, [*actions, *(CODE[a] for a in then)])

    def positions(self, count: int, *then: Action) -> Iterator[Position]:
        """As many as are wanted, since a world that comes round again walks on."""
        for number in range(count):
            yield self.position(self.world_for(number), *then)

    def world_for(self, number: int) -> int:
        """The world for a deal of this number. Beyond `size`, it first walks on to another deal."""
        if number >= self.size:
            self._worlds.walk(number % self.size, 2 * self._walk_steps[1])
        return number % self.size

    def cards_and_actions(self, world: int) -> tuple[list[int], list[int]]:
        """In the kernel's numbers."""
        return self._worlds.cards_and_actions(world)

    def possible_deal(self, world: int) -> Deal:
        cards, actions = self._worlds.cards_and_actions(world)
        return deal_from(self._view.rules, self._view.dealer, cards, actions)

    def among_club_players(self, *, opponents_too: bool = False) -> "Evaluation":
        """A new evaluation that assumes club players made the moves so far, and partner is one."""
        fresh = Evaluation(
            self._view,
            self.worth,
            worlds=self.size,
            seed=self._seed + 1,
            reads_players=self._worlds.reads_players,
            clock=self._clock,
        )
        me, fresh._worlds.reader.club_share = self._knowledge.seat, 1.0
        fresh._club_seats = 0b1111 ^ (1 << me) if opponents_too else 1 << (me ^ 2)
        return fresh

    def playing_round(self, actions: Iterable[Action], deadline: float = math.inf) -> Steps[bool]:
        """Plays each action out once in every world. False if the deadline cut that short.

        A round that was cut short is still fair: every action met the same worlds.
        """
        actions = tuple(actions)
        if self._search is None:
            if (yield from self._in_blocks(self._start_worlds, _SMALL_BLOCK, deadline)) < self.size:
                return False
            self._search = Search(self._worlds, self.worth, self._walk_steps[1])
            self._search.club_seats = self._club_seats
        run = partial(self._search.run, mask_of(actions))
        block = _BLOCK if len(actions) <= _FEW_OPTIONS else _SMALL_BLOCK
        done = yield from self._in_blocks(run, block, deadline)
        for action in actions:
            self._samples[action] = self._samples.get(action, 0) + done
        return done == self.size

    def samples(self, action: Action) -> int:
        return self._samples.get(action, 0)

    def gap(self, action: Action, other: Action) -> Gap:
        if action == other:
            return Gap(0.0, 0.0)
        gaps = [a - b for a, b in zip(self._by_world(action), self._by_world(other), strict=True)]
        return Gap.of(gaps, min(self.samples(action), self.samples(other)))

    def value(self, action: Action) -> float:
        return sum(self._by_world(action)) / self.size

    def chance(self, action: Action) -> float:
        """The chance that the seat's side wins the deal, if it is not annulled.

        Ask `is_always_annulled` before showing it, since 0.5 then stands for no chance at all.
        """
        wins, losses = self._results(action)
        return wins / (wins + losses) if wins + losses else 0.5

    def is_always_annulled(self, action: Action) -> bool:
        """Whether it was played out, and no play-out had a winner."""
        return self.samples(action) > 0 and not any(self._results(action))

    def option_for(self, action: Action) -> Action:
        """The action itself, or the equal card below it that is tried in its place."""
        if action in self.instinct or not isinstance(action, Card):
            return action
        suit = [c for c in self.instinct if isinstance(c, Card) and c.suit is action.suit]
        below = [card for card in suit if card.strength < action.strength]
        return max(below, key=lambda card: card.strength, default=action)

    def _results(self, action: Action) -> tuple[float, float]:
        """The play-outs that the seat's side won, and those that it lost."""
        assert self._search is not None
        return self._search.wins[CODE[action]], self._search.losses[CODE[action]]

    def _by_world(self, action: Action) -> list[float]:
        assert self._search is not None
        rounds, extra = divmod(self.samples(action), self.size)
        start = CODE[action] * self.size
        totals = self._search.totals[start : start + self.size]
        return [total / (rounds + (world < extra)) for world, total in enumerate(totals)]

    def _start_worlds(self, first: int, last: int) -> None:
        self._worlds.start(first, last, self._walk_steps[0])

    def _in_blocks(
        self, run: Callable[[int, int], None], block: int, deadline: float
    ) -> Steps[int]:
        """Calls `run(first, last)` on one block of worlds a step. Returns the worlds it reached."""
        for first in range(0, self.size, block):
            if self.is_out_of_time(deadline):
                return first
            started = self._clock()
            run(first, first + block)
            self._step_time = self._clock() - started
            yield
        return self.size
