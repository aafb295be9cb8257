"""Makes the kernel's policy.xz by self-play. Needs PyTorch and NumPy.

The method is policy gradient over all options at once, with an entropy bonus.
"""

import argparse
import importlib.util
import lzma
import math
import random
import runpy
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from Cython.Build import cythonize
from network import Network
from setuptools import Distribution, Extension

from twentynine import Rules
from twentynine.game._rules import OPTIONS
from twentynine.kernel import _codes as codes
from twentynine.kernel._house import House
from twentynine.kernel._policy import Policy
from twentynine.kernel._weights import blank_weights, unpack

ROOT = Path(__file__).resolve().parent.parent
KERNEL = ROOT / "src/twentynine/kernel"
BATCH = 4096
MOST_OPTIONS = 10
# Equal parts of each batch. None stands for options drawn at random.
RULE_MIX = ["smartbots"] * 6 + ["classic"] * 4 + ["bangladesh"] * 3 + ["kolkata"] + [None] * 2


class Schedule(NamedTuple):
    """What training starts with. Each fades away as it goes."""

    rate: float
    extra_entropy: float
    greed: float


FROM_NOTHING = Schedule(rate=3e-3, extra_entropy=0.06, greed=0.1)
FURTHER = Schedule(rate=1.5e-3, extra_entropy=0.02, greed=0.0)


def compiled_self_play() -> Any:
    with tempfile.TemporaryDirectory() as folder:
        source = Extension("self_play", [str(ROOT / "training/self_play.py")], [str(KERNEL)])
        modules = cythonize(
            [source],
            build_dir=folder,
            include_path=[str(ROOT / "src")],
            compiler_directives=runpy.run_path(str(ROOT / "setup.py"))["DIRECTIVES"],
        )
        build = Distribution({"ext_modules": modules}).get_command_obj("build_ext")
        build.build_lib = build.build_temp = folder
        build.ensure_finalized()
        build.run()
        spec = importlib.util.spec_from_file_location("self_play", build.get_outputs()[0])
        module = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
    return module.SelfPlay


def house_for(preset: str | None, chance: random.Random) -> House:
    if preset:
        return House(Rules.preset(preset))
    options = {name: chance.choice(o.choices) for name, o in OPTIONS.items() if not o.many}
    return House(Rules(**options))


def loss_of(network: Network, batch: list[torch.Tensor], entropy_bonus: float) -> torch.Tensor:
    features, heads, outputs, rewards = batch
    logits = network(features, heads).gather(1, outputs.clamp(min=0))
    logs = logits.masked_fill(outputs < 0, -1e4).log_softmax(1)
    return -(logs.exp() * (rewards - entropy_bonus * logs)).sum(1).mean()


def train(steps: int, seed: int, origin: Path | None, target: Path) -> None:
    torch.manual_seed(seed)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    chance, network = random.Random(seed), Network()
    schedule = FURTHER if origin else FROM_NOTHING
    if origin:
        network.take_from(*map(np.asarray, unpack(origin.read_bytes())))
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.02, fused=True)
    rows, heads = map(np.asarray, blank_weights())
    buffers = (
        np.zeros((BATCH, codes.MOST_ACTIVE), np.int32),
        np.zeros(BATCH, np.int64),
        np.zeros((BATCH, MOST_OPTIONS), np.int64),
        np.zeros((BATCH, MOST_OPTIONS), np.float32),
    )
    self_play, share = compiled_self_play(), BATCH // len(RULE_MIX)
    players = [self_play(Policy(rows, heads), buffers, chance.getrandbits(60)) for _ in RULE_MIX]

    def play(pool: ThreadPoolExecutor, greed: float) -> list[Any]:
        network.round_into(rows, heads)
        return [
            pool.submit(player.fill, house_for(preset, chance), n * share, (n + 1) * share, greed)
            for n, (player, preset) in enumerate(zip(players, RULE_MIX, strict=True))
        ]

    start = time.monotonic()
    with ThreadPoolExecutor(2) as pool:
        playing = play(pool, schedule.greed)
        for step in range(1, steps + 1):
            progress = step / steps
            for part in playing:
                part.result()
            order = buffers[1].argsort(kind="stable")
            batch = [torch.from_numpy(buffer[order]) for buffer in buffers]
            # Card points guide the first steps; after that only the result counts.
            playing = play(pool, schedule.greed * max(0, 1 - 2 * progress))

            cooling = (1 + math.cos(math.pi * progress)) / 2
            optimiser.param_groups[0]["lr"] = min(1, step / 100) * (3e-5 + schedule.rate * cooling)
            optimiser.zero_grad()
            entropy_bonus = 0.04 + schedule.extra_entropy * cooling
            loss_of(network, batch, entropy_bonus).backward()
            optimiser.step()
            if step % 500 == 0 or step == steps:
                print(f"step {step} of {steps}, {time.monotonic() - start:.0f} s", flush=True)
                target.write_bytes(lzma.compress(rows.tobytes() + heads.astype("<i2").tobytes()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=8000, help=f"batches of {BATCH} decisions")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--start", type=Path, help="weights to go on from; else random ones")
    parser.add_argument("--output", type=Path, default=KERNEL / "policy.xz")
    arguments = parser.parse_args()
    train(arguments.steps, arguments.seed, arguments.start, arguments.output)


if __name__ == "__main__":
    main()
