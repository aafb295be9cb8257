"""Fits the numbers in kernel/reading.py to the deals in some folders of records.

It finds those that make the recorded moves likeliest, given the real cards, and prints them.
Bots make fewer whims than people do, so keep the whims higher than a fit to bots' deals says.
"""

import argparse
import math
from collections.abc import Iterable, Mapping
from pathlib import Path

from twentynine import Deal, records
from twentynine.game.outlook import is_settled
from twentynine.kernel import codes as codes
from twentynine.kernel.bridge import CODE, house_of, seating
from twentynine.kernel.knowledge import Knowledge
from twentynine.kernel.reading import Reader
from twentynine.kernel.weights import new_policy
from twentynine.kernel.worlds import Worlds

# Each number with its range. The others are assumptions, which bots' deals cannot test.
RANGES = {
    "club_share": (0.01, 0.99),
    "temperature": (0.2, 6.0),
    "card_temperature": (0.1, 4.0),
    "temperature_per_trick": (0.0, 1.5),
    "club_card_temperature": (0.5, 12.0),
    "club_habit": (0.0, 8.0),
    "bid_temperature": (0.2, 5.0),
    "eagerness_over_partner": (-3.0, 6.0),
    "club_eagerness": (-5.0, 3.0),
    "club_bid_temperature": (0.1, 3.0),
    "whim": (0.0001, 0.05),
    "whim_per_trick": (0.0, 0.025),
    "bid_whim": (0.001, 0.2),
}
# The shares of a range by which its number is moved, first coarsely and then finely.
STEPS = (0.1, 0.03, 0.01)


def histories_of(deals: Iterable[Deal]) -> list[Knowledge]:
    """Each with every card known, and as far as the bots would still be searching."""
    histories = []
    for deal in deals:
        position, made = deal.rewound(0), []
        for action in deal.actions[:-1]:
            if is_settled(position.view(None)):
                break
            position = position.apply(action)
            made.append(CODE[action])
        cards = [CODE[c] for seat in seating(deal.rules, deal.dealer) for c in deal.dealt[seat]]
        if made:
            house, none = house_of(deal.rules), [0] * 4
            histories.append(Knowledge(house, codes.NOBODY, made, cards, none, none, codes.NO_CARD))
    return histories


def surprise(histories: list[Knowledge], numbers: Mapping[str, float]) -> float:
    """Minus the log of the chance of a deal's moves, on average."""
    total, policy = 0.0, new_policy()
    for history in histories:
        worlds = Worlds(history, policy, 1, 0)
        for name, number in numbers.items():
            setattr(worlds.reader, name, number)
        worlds.start(0, 1, 0)
        total -= math.log(worlds.likelihood(0))
    return total / len(histories)


def fitted(histories: list[Knowledge], start: Mapping[str, float]) -> dict[str, float]:
    """Moves one number at a time, for as long as that helps."""
    best, least = dict(start), surprise(histories, start)
    for share in STEPS:
        for name, sign in ((name, sign) for _ in range(2) for name in start for sign in (1, -1)):
            low, high = RANGES[name]
            while low <= (number := best[name] + sign * share * (high - low)) <= high:
                if (found := surprise(histories, best | {name: number})) >= least:
                    break
                best[name], least = number, found
    return best


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+", help="such as `arena --save` writes")
    paths = [path for folder in parser.parse_args().folders for path in folder.glob("*.29")]
    histories = histories_of(deal for path in paths for deal in records.read(path).deals)
    if not histories:
        parser.error("the folders have no deals")
    shipped = {name: getattr(Reader(new_policy()), name) for name in RANGES}
    best = fitted(histories, shipped)
    print(f"{len(histories):,} deals{'shipped':>22}{'fitted':>9}")
    for name in RANGES:
        print(f"{name:<24}{shipped[name]:9.3f}{best[name]:9.3f}")
    print(f"{'surprise':<24}{surprise(histories, shipped):9.3f}{surprise(histories, best):9.3f}")


if __name__ == "__main__":
    main()
