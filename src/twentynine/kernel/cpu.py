"""A Python version of cpu.h and layers.h, for an uncompiled kernel. The answers are the same."""

from collections.abc import Sequence
from math import ldexp
from operator import add, mul

from twentynine.kernel.codes import NARROW, UNIT, WIDE

_WORD = (1 << 64) - 1

count = int.bit_count


def lowest(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


def highest(bits: int) -> int:
    return bits.bit_length() - 1


def bit(index: int) -> int:
    return 1 << index


def in_every_suit(ranks: int) -> int:
    return ranks * 0x01010101


def suit_cards(suit: int) -> int:
    """No cards for NO_SUIT."""
    return 0xFF << 8 * (suit + 1) >> 8


def scramble(value: int) -> int:
    """62 well-mixed bits: the SplitMix64 generator's output for the counter `value`."""
    value = value * 0x9E3779B97F4A7C15 & _WORD
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9 & _WORD
    value = (value ^ value >> 27) * 0x94D049BB133111EB & _WORD
    return (value ^ value >> 31) >> 2


def exp(power: float) -> float:
    """Takes out whole powers of 2, with log 2 in two parts, then sums Taylor's series."""
    twos = int(power * 1.4426950408889634 + 1023.5) - 1023
    x = power - twos * 0.6931471803691238 - twos * 1.9082149292705877e-10
    x2 = x * x
    x4 = x2 * x2
    low = 1 / 2 + x * (1 / 6) + x2 * (1 / 24 + x * (1 / 120))
    middle = 1 / 720 + x * (1 / 5040) + x2 * (1 / 40320 + x * (1 / 362880))
    high = 1 / 3628800 + x * (1 / 39916800) + x2 * (1 / 479001600 + x * (1 / 6227020800))
    return ldexp(1 + (x + x2 * (low + x4 * (middle + x4 * high))), twos)


def hidden_layers(
    rows: Sequence[int],
    active: Sequence[int],
    active_count: int,
    weights: Sequence[int],
    start: int,
    narrow: list[int],
) -> None:
    """Adds up the active features' rows, and passes the sum through one head's dense layer."""
    wide = [0] * WIDE
    for feature in active[:active_count]:
        sums = map(add, wide, rows[feature * WIDE : (feature + 1) * WIDE])
        wide = [-128 if total < -128 else 127 if total > 127 else total for total in sums]
    inputs = [*(max(total, 0) for total in wide), UNIT]
    for unit in range(NARROW):
        column = weights[start + unit : start + (WIDE + 1) * NARROW : NARROW]
        total = sum(map(mul, inputs, column)) & 0xFFFF
        narrow[unit] = 0 if total >> 15 else total // UNIT


def weighted_sum(narrow: Sequence[int], weights: Sequence[int], first: int, second: int) -> int:
    both = map(add, weights[first : first + NARROW], weights[second : second + NARROW])
    return sum(map(mul, narrow, both))
