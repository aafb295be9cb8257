"""Information-set tree search.

1. Take a sampled deal (a world), change it by a few steps of its walk (see worlds.py), and try
   every root option in it with the same random numbers.
2. The other seats move by the policy, each on its own view, so none of them uses a call or a
   card that it could not know.
3. The searcher's own later decisions are nodes, keyed by all that it would have seen by then,
   and choose by PUCT with the policy as their prior. Each descent adds at most one edge.
4. Below the tree the policy plays everyone, until the result is settled.
"""

from array import array
from collections.abc import Sequence

import cython

if not cython.compiled:
    from math import sqrt

    from twentynine.kernel import codes as codes
    from twentynine.kernel.cpu import count, lowest, scramble
    from twentynine.kernel.policy import play_out_options, settled_gain
    from twentynine.kernel.position import Position
    from twentynine.kernel.worlds import Worlds

TREE_SIZE = 1 << 15
# An edge lies in one of this many slots, and a new one replaces the least visited of them.
BUCKET = 4
# The most decisions of the searcher's own on one path down the tree. `path` has this length.
DEEPEST = 8
# PUCT's weight on trying little-visited edges, per game point at stake.
EXPLORATION = 3.0
# One play-out says little, so a new edge starts with this many imagined visits at its node's mean.
PRIOR_VISITS = 8.0
# Added to the policy's chance of each action, so that the search can still try unlikely ones.
LEAST_PRIOR = 0.02


class Search:
    """`worth` values each gain of the declaring side: first the searcher's, then the other.

    `totals[action * worlds.size + world]` sums the worth of an action's play-outs in one world.
    `wins[action]` and `losses[action]` count how they ended for the searcher's side.
    `club_seats` is a mask of the seats that are played out as club players.
    `slots` is the most edges that the tree keeps, and must be a power of two.
    """

    def __init__(
        self, worlds: Worlds, worth: Sequence[float], walk_steps: int, slots: int = TREE_SIZE
    ) -> None:
        self.worlds, self.walk_steps = worlds, walk_steps
        self.policy = self.worlds.policy
        self.worth = list(worth)
        self.trial = Position(self.worlds.position.house, range(32))
        self.keys, self.visits = array("q", [0]) * slots, array("i", [0]) * slots
        self.values, self.last_bucket = array("d", [0.0]) * slots, slots - BUCKET
        self._totals = self.totals = array("d", [0.0]) * (codes.ACTIONS * worlds.size)
        self._wins = self.wins = array("d", [0.0]) * codes.ACTIONS
        self._losses = self.losses = array("d", [0.0]) * codes.ACTIONS
        self.path = [0] * 8
        self.play_outs = self.depth = self.club_seats = self.gain = 0

    def run(self, actions: int, first: int, last: int) -> None:
        """One play-out for each action in the mask, in the worlds from `first` up to `last`."""
        among = cython.cast(cython.longlong, actions)
        low, high = cython.cast(cython.int, first), cython.cast(cython.int, last)
        with cython.nogil:
            for world in range(low, high):
                self._try_options(world, among)

    def _try_options(self, world: int, among: int) -> None:
        for _ in range(self.walk_steps):
            self.worlds.walk_step(world)
        self.worlds.load(world)
        luck, self.policy.club_seats = self.worlds.sampler.luck(), self.club_seats
        while among:
            action = lowest(among)
            among &= among - 1
            value = self._descend(action, luck)
            self._totals[action * self.worlds.size + world] += value
            self._wins[action] += 1 if self.gain > 0 else 0
            self._losses[action] += 1 if self.gain < 0 else 0
            self.play_outs += 1
        self.policy.club_seats = 0

    def _descend(self, action: int, luck: int) -> float:
        self.trial.copy(self.worlds.position)
        self.depth, key = 0, self._apply(0, action)
        while settled_gain(self.trial) == codes.NOT_SETTLED and self.depth < DEEPEST:
            among = play_out_options(self.trial)
            if self.trial.turn != self.worlds.seat or count(among) == 1:
                key = self._apply(key, self.policy.pick(self.trial, among, luck))
                continue
            if self.trial.phase >= codes.SINGLE_OFFER:
                key = scramble(key + self.trial.hands[self.trial.turn])
            action = self._select(key, among)
            edge_key, key = scramble(key + action + 1), self._apply(key, action)
            if not self._grow(edge_key):
                break
        gain = self.policy.play_out(self.trial, luck)

        theirs = (self.trial.scoring_side() ^ self.worlds.seat) & 1
        # Winning a deal can be worth less than nothing, if it leaves the match lost.
        self.gain = -gain if theirs else gain
        gains = 2 * codes.MOST_GAME_POINTS + 1
        value = self.worth[theirs * gains + codes.MOST_GAME_POINTS + gain]
        for n in range(self.depth):
            self.visits[self.path[n]] += 1
            self.values[self.path[n]] += value
        return value

    def _apply(self, key: int, action: int) -> int:
        """Takes the action, and returns the key with what the searcher sees of it."""
        seen = action
        if action == codes.REVEAL:
            seen += codes.ACTIONS * (self.trial.call + codes.ACTIONS * (self.trial.face_down + 1))
        elif self.trial.phase == codes.CALLING and self.trial.turn != self.worlds.seat:
            seen = action if action == codes.CALL_SEVENTH else codes.SECRET_CALL
        self.trial.apply(action)
        return scramble(key + seen + 1)

    def _select(self, key: int, among: int) -> int:
        visits, total, rest = 0, 0.0, among
        while rest:
            edge = self._edge(scramble(key + lowest(rest) + 1))
            rest &= rest - 1
            if edge >= 0:
                visits += self.visits[edge]
                total += self.values[edge]
        self.policy.weigh(self.trial, among)
        mean, urge = (
            total / max(visits, 1),
            EXPLORATION * self.trial.bid_worth() * sqrt(visits + 1.0),
        )

        best, best_score = 0, -1e9
        while among:
            action = lowest(among)
            among &= among - 1
            edge = self._edge(scramble(key + action + 1))
            tried = self.visits[edge] if edge >= 0 else 0
            gained = self.values[edge] if edge >= 0 else 0.0
            score = (gained + PRIOR_VISITS * mean) / (tried + PRIOR_VISITS)
            score += urge * (self.policy.chances[action] + LEAST_PRIOR) / (tried + PRIOR_VISITS)
            if score > best_score:
                best, best_score = action, score
        return best

    def _edge(self, key: int) -> int:
        first = key & self.last_bucket
        for slot in range(first, first + BUCKET):
            if self.keys[slot] == key:
                return slot
        return -1

    def _grow(self, key: int) -> bool:
        """Puts the edge on the path. Returns whether the tree already had it.

        A new edge always gets a slot. Without one it would look untried, and be chosen for ever.
        """
        slot = self._edge(key)
        is_old = slot >= 0
        if not is_old:
            slot = first = key & self.last_bucket
            for other in range(first + 1, first + BUCKET):
                if self.visits[other] < self.visits[slot]:
                    slot = other
            self.keys[slot], self.visits[slot], self.values[slot] = key, 0, 0.0
        self.path[self.depth] = slot
        self.depth += 1
        return is_old
