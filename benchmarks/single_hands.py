"""What the expert's single hands gain. They are too rare for an ordinary match to tell."""

import itertools
import math
import statistics

from twentynine import Deal, Rules, bots
from twentynine.game import Side

CALLS = 300


def game_points(deal: Deal, side: Side, seed: int) -> int:
    """The rest of the deal is played by `strong`, and nobody else goes single."""
    bot = bots.create("strong", seed=seed)
    while deal.result is None:
        deal = deal.apply("pass" if deal.phase == "single" else bot.choose(deal.view(deal.turn)))
    return side.of(deal.result.game_points) - side.other.of(deal.result.game_points)


def main() -> None:
    rules, basic, outcomes = Rules.preset("bangladesh"), bots.create("basic"), []
    for seed in itertools.count():
        deal = Deal.shuffled(rules=rules, seed=seed)
        while deal.turn and deal.phase != "play":
            view = deal.view(deal.turn)
            if deal.phase == "single" and bots.create("expert", seed=seed).choose(view) == "single":
                choices = (deal.apply("single"), deal.apply("pass"))
                outcomes.append([game_points(choice, deal.turn.side, seed) for choice in choices])
            deal = deal.apply("pass" if deal.phase == "single" else basic.choose(view))
        if len(outcomes) >= CALLS:
            break
    gains = [called - passed for called, passed in outcomes]
    margin = 1.96 * statistics.stdev(gains) / math.sqrt(len(gains))
    print(f"{len(gains)} calls in {seed + 1:,} deals, {sum(c > 0 for c, _ in outcomes)} won")
    print(f"{statistics.mean(gains):+.2f} ± {margin:.2f} game points a call, against passing")


if __name__ == "__main__":
    main()
