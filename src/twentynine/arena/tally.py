"""Adds up a match, a pair at a time."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from twentynine.arena.match import FoulKind, Pair, Played
from twentynine.arena.plan import Plan, name_of
from twentynine.arena.statistics import Samples, mean, share
from twentynine.game import Side, Word
from twentynine.game.scoring import bid_worth
from twentynine.records.settings import rules_line

_STAKE_BEFORE = {Word.DOUBLE: 1, Word.REDOUBLE: 2, Word.SET: 4}
WAGERS = (*_STAKE_BEFORE, Word.SINGLE)
_MOST_HUNG_PAIRS = 3


@dataclass
class TeamTally:
    won: int = 0
    declared: int = 0
    made: int = 0
    seconds: float = 0.0
    longest_move: float = 0.0
    fouls: Counter[FoulKind] = field(default_factory=Counter)
    first_foul: str | None = None
    hung_at: str | None = None
    wagers: dict[Word, Samples] = field(default_factory=lambda: {w: Counter() for w in WAGERS})

    def add(self, pair: Pair, sides: tuple[Side, Side]) -> None:
        gains: dict[Word, list[int]] = {}
        for played, side in zip(pair, sides, strict=True):
            self._add_deal(played, side)
            for word, gain in _gains(played, side):
                gains.setdefault(word, []).append(gain)
        for word, each in gains.items():
            self.wagers[word][sum(each), len(each)] += 1

    def _add_deal(self, played: Played, side: Side) -> None:
        net, view, foul = played.net(side), played.deal.view(None), played.foul
        self.won += net > 0
        if view.result and view.result.target and view.bidder and view.bidder.side is side:
            self.declared += 1
            self.made += net > 0
        moves = [s for seat, times in played.seconds.items() if seat.side is side for s in times]
        self.seconds += sum(moves)
        self.longest_move = max([self.longest_move, *moves])
        if foul and foul.seat.side is side:
            self.fouls[foul.kind] += 1
            self.first_foul = self.first_foul or foul.cause
            self.hung_at = self.hung_at or foul.stack or None

    def to_dict(self, deals: int) -> dict[str, Any]:
        return {
            "won": self.won,
            "declared": self.declared,
            "made": self.made,
            "wagers": {str(word): _wager(samples) for word, samples in self.wagers.items()},
            "thinking_ms": {
                "seat_deal": round(1000 * self.seconds / max(1, 2 * deals), 2),
                "longest_move": round(1000 * self.longest_move, 2),
            },
            "fouls": {str(kind): self.fouls[kind] for kind in FoulKind},
            "first_foul": self.first_foul,
            "hung_at": self.hung_at,
        }


@dataclass
class Tally:
    """Shares and game points are side A's."""

    plan: Plan
    wins: Samples = field(default_factory=Counter)
    wins_without_fouls: Samples = field(default_factory=Counter)
    points: Samples = field(default_factory=Counter)
    a: TeamTally = field(default_factory=TeamTally)
    b: TeamTally = field(default_factory=TeamTally)
    hung_in_a_row: int = 0

    @property
    def keeps_hanging(self) -> bool:
        """Whether to give up: with a long wait in every pair, the match would take hours."""
        return self.hung_in_a_row >= _MOST_HUNG_PAIRS

    def add(self, pair: Pair) -> None:
        first, second = (played.side_of_a for played in pair)
        self.a.add(pair, (first, second))
        self.b.add(pair, (first.other, second.other))
        nets = [played.net(played.side_of_a) for played in pair]
        wins = sum(net > 0 for net in nets), sum(net != 0 for net in nets)
        self.wins[wins] += 1
        if not any(played.foul for played in pair):
            self.wins_without_fouls[wins] += 1
        self.points[sum(nets), len(pair)] += 1
        has_hung = any(played.foul and played.foul.kind is FoulKind.HUNG for played in pair)
        self.hung_in_a_row = self.hung_in_a_row + 1 if has_hung else 0

    def to_dict(self) -> dict[str, Any]:
        plan, pairs = self.plan, self.wins.total()
        played, decided = 2 * pairs, self.a.won + self.b.won
        estimates = {
            "a_share": share(self.wins),
            "a_share_without_fouls": share(self.wins_without_fouls),
            "a_points": mean(self.points),
        }
        report: dict[str, Any] = {
            "rules": rules_line(plan.rules),
            "seed": plan.seed,
            "clock_ms": plan.clock and round(plan.clock * 1000),
            "pairs": pairs,
            "played": played,
            "annulled": played - decided,
            "decided": decided,
            "forfeited": self.a.fouls.total() + self.b.fouls.total(),
        }
        for key, estimate in estimates.items():
            report[key], report[f"{key}_95"] = estimate
        for key, team, tally in zip("ab", plan.teams, (self.a, self.b), strict=True):
            report[key] = {"name": name_of(*team), **tally.to_dict(played)}
        return report


def _gains(played: Played, side: Side) -> Iterator[tuple[Word, int]]:
    """Each wager that the side made in a finished deal, and what making it gained."""
    for seat, action in () if played.foul else played.deal.history:
        if seat.side is side and isinstance(action, Word) and action in WAGERS:
            unwagered = 0 if action is Word.SINGLE else _net_at(_STAKE_BEFORE[action], played, side)
            yield action, played.net(side) - unwagered


def _net_at(stake: int, played: Played, side: Side) -> int:
    """What the same play would have been worth to the side at another stake."""
    view = played.deal.view(None)
    if view.soloist or view.bidder is None or view.bid is None:
        return played.net(side)
    gain = played.net(view.bidder.side)
    # The bonus for all tricks is added to the stake; the penalty for under half multiplies it.
    was, would_be = (bid_worth(view.bid, each, view.rules) for each in (view.stake, stake))
    gain = gain - was + would_be if gain > 0 else gain // was * would_be
    return gain if view.bidder.side is side else -gain


def _wager(samples: Samples) -> dict[str, Any]:
    gain, interval = mean(samples)
    count = sum(said * pairs for (_, said), pairs in samples.items())
    return {"count": count, "gain": gain, "gain_95": interval}
