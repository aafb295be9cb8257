"""Trains on from the shipped network, and ships the result if it wins a match against that.

Needs PyTorch and NumPy. If it is interrupted, the same command goes on from the last checkpoint.
"""

import argparse
import hashlib
import lzma
import os
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING

import torch
from batches import BATCH, KERNEL, ROOT, Batches, compiled_self_play
from learning import Learner

from twentynine import Rules
from twentynine.arena.statistics import share
from twentynine.kernel.house import House
from twentynine.kernel.weights import LAYOUT, Weights, WeightsError

if TYPE_CHECKING:
    from self_play import SelfPlay

CHECKPOINT_STEPS = 250
MATCH_PRESETS = ("classic", "smartbots", "bangladesh")


def train(learner: Learner, steps: int, jobs: int, checkpoint: Path, terms: object) -> Weights:
    """`terms` are the settings of the run, which a checkpoint must share to be continued."""
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        if saved["terms"] != terms:
            sys.exit(f"{checkpoint} is from a run with other settings. Delete it to start again.")
        learner.network.load_state_dict(saved["network"])
        learner.optimiser.load_state_dict(saved["optimiser"])
        done = saved["step"]
        print(f"going on from step {done}")
    with ThreadPoolExecutor(jobs) as pool:
        for step in range(done + 1, steps + 1):
            learner.learn(learner.play(step, pool), step, steps)
            if step % CHECKPOINT_STEPS == 0 or step == steps:
                state = {"terms": terms, "step": step, "network": learner.network.state_dict()}
                partial = checkpoint.with_suffix(".partial")
                torch.save(state | {"optimiser": learner.optimiser.state_dict()}, partial)
                partial.replace(checkpoint)
                print(f"step {step} of {steps}", flush=True)
    learner.network.round_into(learner.weights)
    return learner.weights._replace(name=hashlib.sha256(learner.weights.to_bytes()).hexdigest()[:8])


def wins_match(self_play: type["SelfPlay"], new: Weights, old: Weights, pairs: int) -> bool:
    """Each network plays its favourite option, with itself or a club player for a partner."""
    policies = new.policy(), old.policy()
    for policy in policies:
        policy.noise = 0
    players, results = self_play(*policies, 0), Counter[tuple[int, int]]()
    houses = [House(Rules.preset(preset)) for preset in MATCH_PRESETS]
    for pair in range(pairs):
        gains = players.duplicate_pair(houses[pair % len(houses)], pair % 2 == 1)
        results[sum(gain > 0 for gain in gains), sum(gain != 0 for gain in gains)] += 1
    value, interval = share(results)
    low, high = interval or (0.0, 1.0)
    print(f"{new.name} won {value:.1%} against {old.name} ({low:.1%} to {high:.1%})")
    return low > 0.5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=28_000, help=f"batches of {BATCH} decisions")
    parser.add_argument("--rate", type=float, default=1e-3, help="the peak learning rate")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--pairs", type=int, default=300_000, help="of deals, in the match")
    parser.add_argument("--checkpoint", type=Path, default=ROOT / "build/training.pt")
    parser.add_argument("--weights", type=Path, default=KERNEL / "policy.xz", help="to replace")
    start = parser.add_mutually_exclusive_group()
    start.add_argument(
        "--afresh", action="store_true", help="from random weights, when the layout has changed"
    )
    start.add_argument("--only", choices=("bidding", "cards"), help="keep the rest as shipped")
    given = parser.parse_args()
    try:
        old = (
            Weights.blank("blank") if given.afresh else Weights.unpacked(given.weights.read_bytes())
        )
    except (OSError, WeightsError) as error:
        parser.error(str(error))
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    given.checkpoint.parent.mkdir(parents=True, exist_ok=True)

    self_play = compiled_self_play()
    terms = {"steps": given.steps, "seed": given.seed, "rival": old.name, "only": given.only}
    terms |= LAYOUT | {"rate": given.rate}
    learner = Learner(
        Batches(self_play, old, given.seed, given.only), given.rate, afresh=given.afresh
    )
    new = train(learner, given.steps, given.jobs, given.checkpoint, terms)
    if not wins_match(self_play, new, old, given.pairs):
        sys.exit(f"That is not a clear win, so {given.weights} is unchanged.")
    partial = given.weights.with_suffix(".partial")
    partial.write_bytes(lzma.compress(new.to_bytes()))
    partial.replace(given.weights)
    print(f"wrote {given.weights}")


if __name__ == "__main__":
    main()
