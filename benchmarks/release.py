"""A duplicate match between this `expert` and another release's, with no clock.

Each deal is saved, and a run that was interrupted goes on from the deals that it finds.
"""

import argparse
import json
import os
import random
import subprocess
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path

from twentynine import Deal, Match, Rules, bots, records
from twentynine.arena.statistics import share
from twentynine.game import Seat, Side
from twentynine.game.outlook import is_settled

# Run by the other release's Python, so it uses only the public interface.
OTHER_EXPERT = """
import json, sys, time
from twentynine import bots, records
for line in sys.stdin:
    record, seed = json.loads(line)
    match = records.loads(record)
    expert, view = bots.create("expert", seed=seed), match.view(match.turn)
    start = time.process_time()
    print(expert.choose(view), time.process_time() - start, flush=True)
"""


@cache
def started(python: str) -> subprocess.Popen[str]:
    command = [python, "-I", "-c", OTHER_EXPERT]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def others_choice(python: str, deal: Deal, seed: int) -> tuple[str, float]:
    """With the CPU seconds that it took."""
    other = started(python)
    record = records.dumps(Match(deal.rules, (deal,)))
    print(json.dumps([record, seed]), file=other.stdin, flush=True)
    action, seconds = other.stdout.readline().split()
    return action, float(seconds)


def play(deal: Deal, ours: Side, seeds: dict[Seat, int], python: str) -> Match:
    while seat := deal.turn:
        view = deal.view(seat)
        if seat.side is ours:
            deal = deal.apply(bots.create("expert", seed=seeds[seat]).choose(view))
        elif len(view.legal_actions) == 1 or is_settled(view):
            # Nothing that the other release chose here could change the result.
            deal = deal.apply(bots.create("basic").choose(view))
        else:
            deal = deal.apply(others_choice(python, deal, seeds[seat])[0])
    names = {f"Player-{seat}": "this" if seat.side is ours else "other" for seat in Seat}
    return Match(deal.rules, (deal,), headers=names)


def play_pair(given: argparse.Namespace, number: int) -> tuple[int, int]:
    """The deals that this release won, and those that were decided."""
    chance, dealer = random.Random(f"{given.seed}|{number}"), list(Seat)[number % 4]
    deal = Deal.shuffled(
        rules=Rules.preset(given.rules), dealer=dealer, seed=chance.getrandbits(64)
    )
    seeds, gains = {seat: chance.getrandbits(63) for seat in Seat}, []
    for side in Side:
        path = given.folder / f"{number:05}-{side}.29"
        if not path.exists():
            records.write(play(deal, side, seeds, given.python), path)
        points = records.read(path).deals[0].result.game_points
        gains.append(side.of(points) - side.other.of(points))
    return sum(gain > 0 for gain in gains), sum(gain != 0 for gain in gains)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", help="a Python that has the other release installed")
    parser.add_argument("folder", type=Path, help="for the records of this match alone")
    parser.add_argument("--deals", type=int, default=1000, help="pairs to play")
    parser.add_argument("--rules", default="classic")
    parser.add_argument("--seed", type=int, default=29)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    given = parser.parse_args()
    given.folder.mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor(given.jobs) as pool:
        won, (low, high) = share(Counter(pool.map(partial(play_pair, given), range(given.deals))))
    print(f"this release won {won:.1%} of decided deals ({low:.1%} to {high:.1%})")


if __name__ == "__main__":
    main()
