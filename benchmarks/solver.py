"""The solver's nodes and time for full deals, and its speed beside the same code uncompiled."""

import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import twentynine
from twentynine import Deal, Rules, bots
from twentynine.kernel.bridge import position_of
from twentynine.kernel.house import COMPILED
from twentynine.kernel.position import Position
from twentynine.kernel.solver import Solver

DEALS = 500
DEALS_UNCOMPILED = 8
FORCED = Rules(pair="off", redeals=[])
RULES = {
    "forced, no Pair": FORCED,
    "forced, Pair": FORCED.replace(pair="after-win"),
    "optional, no Pair": FORCED.replace(reveal="optional", asker="must-trump"),
}


def full_deal(rules: Rules, seed: int) -> Position:
    deal = Deal.shuffled(rules=rules, seed=seed)
    for action in (16, "pass", "pass", "pass", "trump:" + random.Random(seed).choice("SHDC")):
        deal = deal.apply(action)
    while deal.phase != "play":
        deal = deal.apply("pass")
    return position_of(deal)


def solved(positions: list[Position], margin: int | None = None) -> tuple[float, float]:
    """Mean nodes and seconds to find the value, or only whether it reaches a margin."""
    solver, nodes, start = Solver(), 0, time.process_time()
    for position in positions:
        if margin is None:
            solver.value(position)
        else:
            solver.reaches(position, margin)
        nodes += solver.nodes
    return nodes / len(positions), (time.process_time() - start) / len(positions)


def ratio_deals() -> list[Position]:
    return [full_deal(FORCED, seed) for seed in range(DEALS_UNCOMPILED)]


def solved_uncompiled() -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as folder:
        built = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__")
        shutil.copytree(Path(twentynine.__file__).parent, Path(folder, "twentynine"), ignore=built)
        env = os.environ | {"PYTHONPATH": folder}
        answer = subprocess.check_output([sys.executable, __file__, "--uncompiled"], env=env)
    nodes, seconds = map(float, answer.split())
    return nodes, seconds


def starts_of_tricks(seed: int) -> dict[int, Position]:
    """Positions from a classic deal between `basic` bots, by trick number."""
    deal, bot, starts = Deal.shuffled(seed=seed), bots.create("basic", seed=seed), {}
    while deal.turn:
        view = deal.view(deal.turn)
        if deal.phase == "play" and not view.trick:
            starts[len(view.tricks) + 1] = position_of(deal)
        deal = deal.apply(bot.choose(view))
    return starts


def main() -> None:
    for name, rules in RULES.items():
        nodes, seconds = solved([full_deal(rules, seed) for seed in range(DEALS)])
        print(f"value, {name}: {nodes:,.0f} nodes, {seconds * 1e3:.1f} ms")

    played = [starts_of_tricks(seed) for seed in range(DEALS)]
    for trick in (1, 3, 5):
        nodes, seconds = solved([starts[trick] for starts in played if trick in starts], margin=0)
        print(f"reaches 0, trick {trick}: {nodes:,.0f} nodes, {seconds * 1e6:.1f} µs")

    (nodes, fast), (plain_nodes, slow) = solved(ratio_deals() * 20), solved_uncompiled()
    assert nodes == plain_nodes, "both builds must search the same positions"
    print(f"compiled {fast * 1e3:.1f} ms, uncompiled {slow * 1e3:.0f} ms: {slow / fast:.0f} times")


if __name__ == "__main__":
    if "--uncompiled" in sys.argv:
        assert not COMPILED
        print(*solved(ratio_deals()))
    elif COMPILED:
        main()
    else:
        sys.exit("The kernel is not compiled, so there is nothing to compare.")
