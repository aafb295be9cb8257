"""Intervals and a stopping rule. The unit is the pair, since its two deals share their cards."""

import math
from collections import Counter
from typing import NamedTuple

Samples = Counter[tuple[int, int]]
"""How many pairs gave each (total, number of deals behind that total)."""

_Z = 1.959964
_FALSE_ALARMS = 0.05
# Bet sizes for `is_decisive`, on either side. Small ones detect a slight edge, large a wide one.
_BETS = tuple(sign * size for size in (0.05, 0.1, 0.2, 0.4, 0.8) for sign in (1, -1))


class Estimate(NamedTuple):
    """A mean for each deal and its 95% interval. With no deals there is neither."""

    value: float | None = None
    interval: tuple[float, float] | None = None


def share(samples: Samples) -> Estimate:
    """From each pair's (deals won, deals decided)."""
    value, interval = _ratio(samples, extremes=((0, 2), (2, 2)))
    low, high = interval or (0.0, 1.0)
    return Estimate(value, (max(0.0, low), min(1.0, high)))


def mean(samples: Samples) -> Estimate:
    """From each pair's (game points, deals)."""
    most = max([1, *(deals for _, deals in samples)])
    widest = max([most, *(abs(total) for total, _ in samples)])
    return _ratio(samples, extremes=((-widest, most), (widest, most)))


def _ratio(samples: Samples, extremes: tuple[tuple[int, int], ...]) -> Estimate:
    """The ratio estimator, with its variance by the delta method.

    As in Agresti and Coull's interval, two imagined pairs at each extreme keep a tiny or
    one-sided sample from looking certain. They move the interval, never the value.
    """
    total, deals = _sums(samples)
    if not deals:
        return Estimate()
    value = total / deals
    padded = Counter({s: pairs for s, pairs in samples.items() if s[1]}) + Counter(extremes * 2)
    total, deals = _sums(padded)
    centre, size = total / deals, padded.total()
    squares = sum(pairs * (x - centre * n) ** 2 for (x, n), pairs in sorted(padded.items()))
    margin = _Z * math.sqrt(squares * size / (size - 1)) / deals
    return Estimate(value, (min(value, centre - margin), max(value, centre + margin)))


def _sums(samples: Samples) -> tuple[int, int]:
    return (
        sum(total * pairs for (total, _), pairs in samples.items()),
        sum(deals * pairs for (_, deals), pairs in samples.items()),
    )


def is_decisive(samples: Samples) -> bool:
    """Whether the sides differ, from (won, decided). It may be asked after every pair.

    Bet a fixed part of a purse on one side in each pair. Between equals that is a fair game, and
    by Ville's inequality the purse ever grows twentyfold in at most one match in twenty.
    """
    logs = [
        sum(pairs * math.log1p(bet * (won - n / 2)) for (won, n), pairs in samples.items())
        for bet in _BETS
    ]
    best = max(logs)
    log_purse = best + math.log(sum(math.exp(log - best) for log in logs) / len(logs))
    return log_purse >= -math.log(_FALSE_ALARMS)
