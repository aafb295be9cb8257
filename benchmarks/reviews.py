"""Whether this release's review finds the errors that another's does, and for how much CPU.

A review is noisy, so the other release reviews some deals again with the seats turned, which
changes only its random numbers. Its reviews are saved, and a later run uses those that it finds.
"""

import argparse
import itertools
import json
import random
import subprocess
import time
from functools import cache
from pathlib import Path

from twentynine import Deal, Match, Rules, bots, coach, records
from twentynine.game import Phase
from twentynine.game.outlook import stake_in

PRESETS = ("classic", "bangladesh", "kolkata", "smartbots")
CARELESS = 0.15
# Game points for each point of the stake: a blunder, a mistake, a larger slip, and any error.
SIZES = (0.6, 0.2, 0.1, 0.001)

Grades = list[tuple[str, float]]
"""The best move and the loss, for each decision."""

# Run by the other release's Python, so it uses only the public interface.
OTHER_COACH = """
import json, sys, time
from twentynine import coach, records
for line in sys.stdin:
    deal, start = records.loads(json.loads(line)).deal, time.process_time()
    grades = [(str(each.best), each.loss) for each in coach.review(deal).decisions]
    print(json.dumps([grades, time.process_time() - start]), flush=True)
"""


@cache
def started(python: str) -> subprocess.Popen[str]:
    command = [python, "-I", "-c", OTHER_COACH]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def others_review(python: str, deal: Deal) -> tuple[Grades, float]:
    """With the CPU seconds that it took."""
    other = started(python)
    print(json.dumps(records.dumps(Match(deal.rules, (deal,)))), file=other.stdin, flush=True)
    return json.loads(other.stdout.readline())


def played(number: int) -> Deal:
    """By four players who follow the rules of thumb, but now and then make any legal move."""
    deal = Deal.shuffled(rules=Rules.preset(PRESETS[number % len(PRESETS)]), seed=7000 + number)
    basic, chance = bots.create("basic"), random.Random(number)
    while deal.turn:
        view = deal.view(deal.turn)
        action, legal = basic.choose(view), view.legal_actions
        # Wild bids and single hands would leave few ordinary deals to play.
        if deal.phase is not Phase.SINGLE and chance.random() < CARELESS:
            action = chance.choice(legal[:4] if deal.phase is Phase.AUCTION else legal)
        deal = deal.apply(action)
    return deal


def turned(deal: Deal) -> Deal:
    hands = {seat.partner: cards for seat, cards in deal.dealt.items()}
    again = Deal.from_hands(hands, rules=deal.rules, dealer=deal.dealer.partner)
    for action in deal.actions:
        again = again.apply(action)
    return again


def own_review(deal: Deal) -> tuple[Grades, float]:
    start = time.process_time()
    grades = [(str(each.best), each.loss) for each in coach.review(deal).decisions]
    return grades, time.process_time() - start


def saved_reviews(given: argparse.Namespace, number: int) -> tuple[Deal, list[Grades]]:
    path = given.folder / f"{number:04}.json"
    if not path.exists():
        deal = played(number)
        deals = [deal, turned(deal)] if number < given.twice else [deal]
        grades = [others_review(given.python, each)[0] for each in deals]
        path.write_text(json.dumps({"record": records.dumps(deal), "grades": grades}))
    saved = json.loads(path.read_text())
    return records.loads(saved["record"]).deal, saved["grades"]


def at_stake_of_one(deal: Deal, grades: Grades) -> Grades:
    tables = itertools.accumulate(deal.actions[:-1], Deal.apply, initial=deal.rewound(0))
    views = [table.view(None) for table in tables if len(table.legal_actions()) > 1]
    return [(best, loss / stake_in(view)) for (best, loss), view in zip(grades, views, strict=True)]


def agreement(title: str, first: Grades, second: Grades) -> None:
    """Of the first review's errors from each size up, those that the second calls errors too."""
    print(f"{title}, in {len(first)} decisions")
    for size in SIZES:
        pairs = [(one, two) for one, two in zip(first, second, strict=True) if one[1] >= size]
        found = [one[0] == two[0] for one, two in pairs if two[1]]
        share = len(found) / max(1, len(pairs))
        print(
            f"  from {size:.1f}: {len(found)} of {len(pairs)} ({share:.0%}),"
            f" {sum(found)} with the same better move"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", help="a Python that has the other release installed")
    parser.add_argument("folder", type=Path, help="for that release's reviews")
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--twice", type=int, default=50, help="deals that it reviews again")
    parser.add_argument("--timed", type=int, default=20, help="deals on which both are timed")
    given = parser.parse_args()
    given.folder.mkdir(parents=True, exist_ok=True)
    ours, theirs, again = [], [], []
    our_seconds = their_seconds = 0.0
    for number in range(given.deals):
        deal, saved = saved_reviews(given, number)
        grades, seconds = own_review(deal)
        for kept, each in zip((ours, theirs, again), (grades, *saved), strict=False):
            kept += at_stake_of_one(deal, each)
        if number < given.timed:
            our_seconds += seconds
            their_seconds += others_review(given.python, deal)[1]
    agreement("the other's errors that this release finds", theirs, ours)
    agreement("this release's errors that the other finds", ours, theirs)
    agreement("the other's errors that it finds again", theirs[: len(again)], again)
    if their_seconds:
        print(f"a review takes {our_seconds / their_seconds:.2f} of the other's CPU")


if __name__ == "__main__":
    main()
