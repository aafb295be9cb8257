"""Whether the coach's chances are honest, its grades order the levels, its reasons cover the
errors, and a review is cheap."""

import argparse
import math
import random
import statistics
import time
from collections import Counter

from twentynine import Deal, Rules, bots
from twentynine.analysis.grading import judging
from twentynine.analysis.hint import hint_for
from twentynine.analysis.reasons.telling import themes_of
from twentynine.analysis.review import review_steps
from twentynine.bots.search import finish
from twentynine.game import Phase

PRESETS = ("classic", "bangladesh", "kolkata", "smartbots")
HINTS_A_DEAL = 4
BINS = 10
CARELESS = 0.3
SMALLEST_ERROR = 0.1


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
            stated.append((hint.chances[hint.action], deal.turn.side))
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


def reasons(deals: int) -> None:
    """Four players who follow the rules of thumb, but now and then make any legal move."""
    basic, errors, hints = bots.create("basic", seed=1), [], []
    for number in range(deals):
        deal, chance = shuffled(number), random.Random(number)
        while deal.turn:
            view = deal.view(deal.turn)
            action, legal = basic.choose(view), view.legal_actions
            if deal.phase is Phase.AUCTION and len(deal.actions) == number % 4:
                hints.append(bool(themes_of(hint_for(view).reasons)))
            # Wild bids and single hands would leave few ordinary deals to play.
            if deal.phase is not Phase.SINGLE and chance.random() < CARELESS:
                action = chance.choice(legal[:4] if deal.phase is Phase.AUCTION else legal)
            if (
                len(legal) > 1
                and (grade := finish(judging(view, action)))["loss"] >= SMALLEST_ERROR
            ):
                errors.append((deal.phase, themes_of(grade["reasons"])))
            deal = deal.apply(action)
    for name, explained in (
        ("errors", [bool(themes) for _, themes in errors]),
        ("errors in the play", [bool(themes) for phase, themes in errors if phase is Phase.PLAY]),
        ("bidding hints", hints),
    ):
        share = sum(explained) / max(1, len(explained))
        print(f"explained {name}: {share:.0%}, {sum(explained)} of {len(explained)}")
    counts = Counter(themes[0] for _, themes in errors if themes)
    print(", ".join(f"{theme} {count}" for theme, count in counts.most_common()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=["calibration", "levels", "reasons"])
    parser.add_argument("--positions", type=int, default=2000)
    parser.add_argument("--seconds", type=float, help="hurry the moves between hints")
    parser.add_argument("--deals", type=int, default=12)
    arguments = parser.parse_args()
    if arguments.measure == "calibration":
        calibration(arguments.positions, arguments.seconds)
    elif arguments.measure == "levels":
        levels(arguments.deals)
    else:
        reasons(arguments.deals)


if __name__ == "__main__":
    main()
