"""The chance of winning a match between equal sides. Our side is North-South here."""

import math
from functools import lru_cache
from itertools import product

from twentynine.game import Rules, Side
from twentynine.game.match import winner_at
from twentynine.game.scoring import game_points

Score = tuple[int, int]

MADE = 0.55
"""The share of contracts that are made under the classic rules. Too high a figure makes holding
the contract look better than it is, and so the bots overbid."""
# Roughly how often a deal is played for more than a point, beside one that is, where rules allow.
_DOUBLED, _REDOUBLED, _SINGLE = 0.2, 0.04, 0.01
# Up to this many points and deals, the chances are worked out for every score.
_MOST_TABULATED = 12
# In a longer match, a side takes about this many deals to move a point nearer to the end.
_DEALS_A_POINT = 4


def after(score: Score, declarers: Side, gain: int, rules: Rules) -> Score:
    ours, theirs = game_points(declarers, gain, rules)
    return score[0] + ours, score[1] + theirs


def chance_at(score: Score, deals_scored: int, rules: Rules) -> float:
    if winner := winner_at(score, rules, deals_scored):
        return float(winner is Side.NS)
    left = max(0, rules.match_deals - deals_scored) if rules.match_deals else math.inf
    if rules.match_points <= _MOST_TABULATED:
        return _with_deals_left(rules, left if left <= _MOST_TABULATED else math.inf)[score]
    left = min(left, _DEALS_A_POINT * (rules.match_points - max(map(abs, score))))
    # The lead wanders by about a point a deal. Not `erf`, whose last bit differs between machines.
    lead = (score[0] - score[1]) / math.sqrt(left + 0.5)
    return (1 + lead / math.sqrt(1 + lead * lead)) / 2


@lru_cache(maxsize=256)
def _with_deals_left(rules: Rules, left: float) -> dict[Score, float]:
    """For each score at which the match goes on. Any other is won by the side that leads."""
    # Scores drift upward, so sweeping down from the top settles in a few passes.
    scores = range(rules.match_points - 1, -rules.match_points, -1)
    table = {(a, b): 0.5 if a == b else float(a > b) for a, b in product(scores, scores)}
    if not left:
        return table
    is_open, results = left == math.inf, _results(rules)
    later = table if is_open else _with_deals_left(rules, left - 1)
    for _ in range(4 * rules.match_points if is_open else 1):
        for a, b in table:
            table[a, b] = sum(
                [often * later.get((a + x, b + y), a + x > b + y) for (x, y), often in results]
            )
    return table


def _results(rules: Rules) -> list[tuple[Score, float]]:
    """The game points that a deal may bring, each with its chance."""
    may_double = rules.max_stake >= 2 or rules.double_from or rules.under_half
    sizes = [(1, 1.0), (2, _DOUBLED if may_double else 0), (4, _REDOUBLED * (rules.max_stake >= 4))]
    sizes = [(size, n) for size, n in (*sizes, (rules.single_hand, _SINGLE)) if size and n]
    total = 2 * sum(n for _, n in sizes)
    return [
        (game_points(side, sign * size, rules), share * n / total)
        for size, n in sizes
        for side in Side
        for sign, share in ((1, MADE), (-1, 1 - MADE))
    ]
