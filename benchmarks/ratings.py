"""How many matches the ratings need to put players of known strength in order.

Players meet in random fours. A side wins with a chance that is logistic in the difference between
the two sides' strengths, so the true order is known.
"""

import argparse
import math
import random
import statistics
from itertools import combinations

from twentynine.game import Seat, Side
from twentynine.server.ops.ratings import Skill, after_match

_SHOWN = (5, 10, 20, 30, 50, 100, 200)


def play_round(skills: list[Skill], strengths: list[float], chance: random.Random) -> None:
    order = chance.sample(range(len(skills)), len(skills))
    for first in range(0, len(order), len(Seat)):
        seated = dict(zip(Seat, order[first:], strict=False))
        lead = sum(
            strengths[p] if seat.side is Side.NS else -strengths[p] for seat, p in seated.items()
        )
        winner = Side.NS if chance.random() < 1 / (1 + math.exp(-lead)) else Side.EW
        for seat, skill in after_match({s: skills[p] for s, p in seated.items()}, winner).items():
            skills[seated[seat]] = skill


def in_order(skills: list[Skill], strengths: list[float], apart: float) -> float:
    """Of the pairs of players who differ by more than `apart`, the share rated the right way."""
    return statistics.fmean(
        (skills[a].mu - skills[b].mu) * (strengths[a] - strengths[b]) > 0
        for a, b in combinations(range(len(skills)), 2)
        if abs(strengths[a] - strengths[b]) > apart
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=100, help="of four players each")
    parser.add_argument(
        "--spread",
        type=float,
        default=0.5,
        help="the standard deviation of strength, in the log of the odds of winning a match",
    )
    parser.add_argument("--seed", type=int, default=29)
    given = parser.parse_args()
    chance = random.Random(given.seed)
    strengths = [chance.gauss(0, given.spread) for _ in range(len(Seat) * given.tables)]
    skills = [Skill()] * len(strengths)
    print("matches  pairs in order  those a deviation apart  settled")
    for matches in range(1, _SHOWN[-1] + 1):
        play_round(skills, strengths, chance)
        if matches in _SHOWN:
            every, far = (in_order(skills, strengths, apart) for apart in (0, given.spread))
            settled = statistics.fmean(skill.is_settled for skill in skills)
            print(f"{matches:7}  {every:14.0%}  {far:23.0%}  {settled:7.0%}")


if __name__ == "__main__":
    main()
