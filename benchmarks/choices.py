"""This `expert` beside another release's, on the same positions: the measure to tune by.

The other release plays the deals. Where this one would choose differently, a long search judges
both choices. That search shares this release's blind spots, so confirm a change with release.py.
The deals and the judgements are saved, which makes a second run quick.
"""

import argparse
import json
import math
import statistics
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from release import others_choice

from twentynine import Deal, Match, Rules, bots, records
from twentynine.bots.search import GAME_POINTS, Evaluation, finish
from twentynine.game import Action, Phase, View
from twentynine.game.outlook import is_settled, stake_in
from twentynine.kernel.weights import network_name

JUDGES_WORLDS, JUDGES_WALK, JUDGES_ROUNDS = 96, (240, 16), 16


def played_by_other(given: argparse.Namespace, number: int) -> Deal:
    path = given.folder / f"{given.rules}-{number:05}.29"
    if not path.exists():
        deal = Deal.shuffled(rules=Rules.preset(given.rules), seed=number)
        while deal.turn:
            deal = deal.apply(others_choice(given.python, deal, number)[0])
        records.write(Match(deal.rules, (deal,)), path)
    return records.read(path).deals[0]


def decisions(deal: Deal) -> Iterator[tuple[Deal, Action]]:
    position = deal.rewound(0)
    for action in deal.actions:
        if len(position.legal_actions()) > 1 and not is_settled(position.view(position.turn)):
            yield position, action
        position = position.apply(action)


def judged(view: View, ours: Action, theirs: Action) -> float:
    """What our choice gains, in deals won of a hundred."""
    judge = Evaluation(view, GAME_POINTS, worlds=JUDGES_WORLDS, seed=1, walk_steps=JUDGES_WALK)
    options = judge.option_for(ours), judge.option_for(theirs)
    if options[0] == options[1]:
        return 0.0
    for _ in range(JUDGES_ROUNDS):
        finish(judge.playing_round(options))
    return 50 * judge.gap(*options).size / stake_in(view)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", help="a Python that has the other release installed")
    parser.add_argument("folder", type=Path, help="for the deals and the judgements")
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--timed", type=int, default=40, help="the deals on which both are timed")
    parser.add_argument("--rules", default="classic")
    given = parser.parse_args()
    given.folder.mkdir(parents=True, exist_ok=True)
    saved = given.folder / f"{given.rules}-{network_name()}.json"
    judgements = json.loads(saved.read_text()) if saved.exists() else {}
    gains: dict[str, list[float]] = defaultdict(lambda: [0.0] * given.deals)
    our_seconds = their_seconds = 0.0
    for number in range(given.deals):
        expert = bots.create("expert", seed=number)
        for deal, theirs in decisions(played_by_other(given, number)):
            view, start = deal.view(deal.turn), time.process_time()
            ours = expert.choose(view)
            if number < given.timed:
                our_seconds += time.process_time() - start
                their_seconds += others_choice(given.python, deal, number)[1]
            key = f"{number} {len(deal.actions)} {ours}"
            if ours != theirs and key not in judgements:
                judgements[key] = judged(view, ours, theirs)
            stage = f"trick {len(view.tricks) + 1}" if view.phase is Phase.PLAY else "before play"
            for row in (stage, "whole deal"):
                # Each side makes half of a deal's decisions.
                gains[row][number] += judgements.get(key, 0.0) / 2
        saved.write_text(json.dumps(judgements))
    print("Points of deals won, against the other release, with the standard error:")
    for row, by_deal in sorted(gains.items()):
        error = statistics.stdev(by_deal) / math.sqrt(given.deals)
        print(f"{row:>12}: {statistics.mean(by_deal):+.2f} ± {error:.2f}")
    if their_seconds:
        print(f"CPU: {our_seconds / their_seconds:.3f} of the other's {their_seconds:.1f} s")


if __name__ == "__main__":
    main()
