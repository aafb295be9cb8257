"""Random deals a second through the public API, and how replay grows with a match's length."""

import random
import time
import tracemalloc

from twentynine import Deal, Match, Rules, records

PRESETS = ("classic", "bangladesh", "kolkata", "smartbots")


def played_at_random(deal: Deal, chance: random.Random) -> Deal:
    while deal.result is None:
        # A random single hand ends after a trick or two, which would flatter the figure.
        legal = deal.legal_actions()
        deal = deal.apply("pass" if deal.phase == "single" else chance.choice(legal))
    return deal


def deals_a_second(rules: Rules, deals: int = 4000) -> float:
    chance, start, full = random.Random(1), time.process_time(), 0
    for seed in range(deals):
        deal = played_at_random(Deal.shuffled(rules=rules, seed=seed), chance)
        full += len(deal.history) > 32
    return full / (time.process_time() - start)


def endless_match(deals: int) -> Match:
    """Each side's results alternate, so nobody reaches six."""
    chance, match = random.Random(1), Match()
    while len(match.deals) < deals:
        deal = Deal.shuffled(dealer=match.next_dealer, seed=chance.getrandbits(32))
        deal = deal.apply("15").apply("pass").apply("pass").apply("pass")
        longer = match.with_deal(played_at_random(deal, chance))
        if set(longer.score) <= {0, 1}:
            match = longer
    return match


def replay_cost(deals: int) -> tuple[float, int]:
    record, timings = records.dumps(endless_match(deals)), []
    for _ in range(3):
        start = time.process_time()
        records.loads(record)
        timings.append(time.process_time() - start)
    tracemalloc.start()
    records.loads(record)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(timings), peak


def main() -> None:
    for preset in PRESETS:
        print(f"{preset:>10}: {deals_a_second(Rules.preset(preset)):,.0f} full deals a second")
    costs = {deals: replay_cost(deals) for deals in (100, 1000)}
    for deals, (seconds, peak) in costs.items():
        print(f"replay of {deals:>5,} deals: {seconds:.3f} s, {peak / 1e6:.1f} MB")
    seconds_ratio, peak_ratio = (long / short for short, long in zip(*costs.values(), strict=True))
    print(f"ten times the deals: {seconds_ratio:.1f} x the time, {peak_ratio:.1f} x the memory")


if __name__ == "__main__":
    main()
