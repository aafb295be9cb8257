"""Whether the coach's chances are honest, its grades order the levels, and a review is cheap."""

import argparse
import math
import random
import statistics
import time

from twentynine import Deal, Rules, bots
from twentynine.analysis.hint import hint_for
from twentynine.analysis.review import review_steps

PRESETS = ("classic", "bangladesh", "kolkata", "smartbots")
HINTS_A_DEAL = 4
BINS = 10


def shuffled(number: int) -> Deal:
    return Deal.shuffled(rules=Rules.preset(PRESETS[number % len(PRESETS)]), seed=number)


def forecasts(number: int, seconds: float | None) -> list[tuple[float, bool]]:
    """Hints at a few random moments of one self-played deal, each with whether it came true."""
    deal, expert, stated = shuffled(number), bots.create("expert", seed=number), []
    chance = random.Random(number)
    while deal.turn:
        view = deal.view(deal.turn)
        if len(view.legal_actions) > 1 and chance.random() < HINTS_A_DEAL / 28:
            hint = hint_for(view)
            if (stated_chance := hint.chances[hint.action]) is not None:
                stated.append((stated_chance, deal.turn.side))
            deal = deal.apply(hint.action)
        else:
            deal = deal.apply(expert.choose(view, time_limit=seconds))
    if deal.result is None or deal.result.annulled:
        return []
    points = deal.result.game_points
    return [
        (stated_chance, side.of(points) > side.other.of(points)) for stated_chance, side in stated
    ]


def calibration(positions: int, seconds: float | None) -> None:
    bins: list[list[tuple[float, bool]]] = [[] for _ in range(BINS)]
    deals = 0
    while sum(map(len, bins)) < positions:
        for stated, won in forecasts(deals, seconds):
            bins[min(BINS - 1, int(stated * BINS))].append((stated, won))
        deals += 1
    total, error = sum(map(len, bins)), 0.0
    for rows in filter(None, bins):
        stated, won = (statistics.mean(map(float, column)) for column in zip(*rows, strict=True))
        error += abs(stated - won) * len(rows) / total
        print(f"stated {stated:4.0%}, won {won:4.0%}, of {len(rows)}")
    print(f"calibration error {100 * error:.1f} points, over {total} positions in {deals} deals")


def levels(deals: int) -> None:
    reviews = {}
    for level in ("random", "basic", "expert"):
        bot, losses, playing, reviewing = bots.create(level, seed=1), [], 0.0, 0.0
        for number in range(deals):
            deal, start = shuffled(number), time.process_time()
            while deal.turn:
                deal = deal.apply(bot.choose(deal.view(deal.turn)))
            played = time.process_time()
            losses += [step["grade"]["loss"] for step in review_steps(deal) if step["grade"]]
            playing, reviewing = playing + played - start, reviewing + time.process_time() - played
        margin = 1.96 * statistics.stdev(losses) / math.sqrt(len(losses))
        print(
            f"{level:>6}: {statistics.mean(losses):.3f} ± {margin:.3f} over {len(losses)} decisions"
        )
        reviews[level] = reviewing
    for level, seconds in reviews.items():
        print(f"a review of {level} costs {seconds / playing:.2f} times the expert's thinking")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=["calibration", "levels"])
    parser.add_argument("--positions", type=int, default=2000)
    parser.add_argument("--seconds", type=float, help="hurry the moves between hints")
    parser.add_argument("--deals", type=int, default=12)
    arguments = parser.parse_args()
    if arguments.measure == "calibration":
        calibration(arguments.positions, arguments.seconds)
    else:
        levels(arguments.deals)


if __name__ == "__main__":
    main()
