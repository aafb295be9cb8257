"""Fills batches of decisions by self-play. Nothing here needs PyTorch."""

import importlib.util
import random
import tempfile
from concurrent.futures import Executor
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from Cython.Build import cythonize
from numpy.typing import NDArray
from setuptools import Distribution, Extension

from twentynine import Rules
from twentynine.game.rules import OPTIONS
from twentynine.kernel import codes as codes
from twentynine.kernel.build import DIRECTIVES
from twentynine.kernel.house import House
from twentynine.kernel.weights import Weights

if TYPE_CHECKING:
    from self_play import SelfPlay

ROOT = Path(__file__).resolve().parent.parent
KERNEL = ROOT / "src/twentynine/kernel"

BATCH = 4096
# Eight suit calls, plain and reversed, a seventh card and no trumps.
MOST_OPTIONS = 10
# The presets of a batch's equal parts. None stands for house rules drawn at random.
RULE_MIX = ["smartbots", "classic"] * 5 + ["bangladesh"] * 2 + ["kolkata", "dhaka", None, None]
# The rival network plays in one part in this many.
PARTS_PER_RIVAL = 4


class Batch(NamedTuple):
    """A row for each decision. Unused places in `features` and `outputs` hold -1."""

    features: NDArray[np.int32]
    heads: NDArray[np.int64]
    outputs: NDArray[np.int64]
    """Two for each option that was played out."""
    rewards: NDArray[np.float32]
    weights: NDArray[np.float32]
    """How many decisions the row counts as."""

    @classmethod
    def empty(cls) -> "Batch":
        return cls(
            np.zeros((BATCH, codes.MOST_ACTIVE), np.int32),
            np.zeros(BATCH, np.int64),
            np.zeros((BATCH, 2 * MOST_OPTIONS), np.int64),
            np.zeros((BATCH, MOST_OPTIONS), np.float32),
            np.zeros(BATCH, np.float32),
        )


class Batches(NamedTuple):
    """`only` is "bidding" for the decisions made on four cards, or "cards" for those on eight."""

    self_play: type["SelfPlay"]
    rival: Weights
    seed: int
    only: str | None

    def play(self, learner: Weights, step: int, pool: Executor) -> Batch:
        """Depends only on the seed, the step and the networks, however many threads there are."""
        chance, batch = random.Random(f"{self.seed} {step}"), Batch.empty()
        parts = zip(*(np.split(column, len(RULE_MIX)) for column in batch), strict=True)
        playing = []
        for number, (preset, part) in enumerate(zip(RULE_MIX, parts, strict=True)):
            seed, with_rival = chance.getrandbits(60), (step + number) % PARTS_PER_RIVAL == 0
            players = self.self_play(learner.policy(), self.rival.policy(), seed)
            house = _house_for(preset, chance)
            playing.append(pool.submit(players.fill, house, part, with_rival, self.only))
        for played in playing:
            played.result()
        return batch


def compiled_self_play() -> type["SelfPlay"]:
    """self_play.py calls the kernel's C methods, so it cannot be imported as plain Python."""
    with tempfile.TemporaryDirectory() as folder:
        source = Extension("self_play", [str(ROOT / "training/self_play.py")], [str(KERNEL)])
        modules = cythonize(  # type: ignore[no-untyped-call]
            [source],
            build_dir=folder,
            include_path=[str(ROOT / "src")],
            compiler_directives=DIRECTIVES,
            quiet=True,
        )
        build = Distribution({"ext_modules": modules}).get_command_obj("build_ext")
        build.build_lib = build.build_temp = folder
        build.ensure_finalized()
        build.run()
        spec = importlib.util.spec_from_file_location("self_play", build.get_outputs()[0])
        assert spec is not None
        assert spec.loader is not None
        module = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
    compiled: type[SelfPlay] = module.SelfPlay
    return compiled


def _house_for(preset: str | None, chance: random.Random) -> House:
    if preset:
        return House(Rules.preset(preset))
    options: dict[str, Any] = {
        name: chance.choice(o.choices) for name, o in OPTIONS.items() if not o.many
    }
    return House(Rules(**options))
