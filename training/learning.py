"""One step of training: play a batch of decisions, and fit the network to how they came out.

The network learns how much better each option is than the others. A logit is TEMPERATURE game
points, so its softmax prefers the better options, and still tries those that are close.
"""

import random
from concurrent.futures import Executor
from typing import Any, NamedTuple

import numpy as np
import torch
from network import Network
from torch import Tensor

from twentynine import Rules
from twentynine.game._rules import OPTIONS
from twentynine.kernel import _codes as codes
from twentynine.kernel._house import House
from twentynine.kernel._weights import Weights

BATCH = 4096
MOST_OPTIONS = 10
# Equal parts of each batch. None stands for options drawn at random.
RULE_MIX = ["smartbots", "classic"] * 5 + ["bangladesh"] * 2 + ["kolkata", "dhaka", None, None]
PARTS_PER_RIVAL = 4
TEMPERATURE = 0.025
RATE = 3e-3
WEIGHT_DECAY = 0.06
# Rewards a first layer that is mostly zero, which the kernel skips.
SPARSITY = 0.002


class Batch(NamedTuple):
    features: Any
    heads: Any
    outputs: Any
    rewards: Any
    weights: Any

    @classmethod
    def empty(cls) -> "Batch":
        return cls(
            np.zeros((BATCH, codes.MOST_ACTIVE), np.int32),
            np.zeros(BATCH, np.int64),
            np.zeros((BATCH, 2 * MOST_OPTIONS), np.int64),
            np.zeros((BATCH, MOST_OPTIONS), np.float32),
            np.zeros(BATCH, np.float32),
        )


class Learner:
    """With `bidding_only`, it keeps the rival's card play and learns all that comes before it."""

    def __init__(self, self_play: Any, rival: Weights, seed: int, *, bidding_only: bool) -> None:
        torch.manual_seed(seed)
        self.network, self.weights = Network(), Weights.blank()
        self.optimiser = torch.optim.AdamW(
            self.network.parameters(), betas=(0.9, 0.99), weight_decay=WEIGHT_DECAY, fused=True
        )
        self._self_play, self._rival, self._seed = self_play, rival, seed
        self._bidding_only, self._kept = bidding_only, Network()
        self._kept.take_from(rival)
        self._keep_card_play()

    def play(self, step: int, pool: Executor) -> list[Tensor]:
        """Depends only on the seed, the step and the network, however many threads there are."""
        self.network.round_into(self.weights)
        chance, batch = random.Random(f"{self._seed} {step}"), Batch.empty()
        parts = zip(*(np.split(column, len(RULE_MIX)) for column in batch), strict=True)
        playing = []
        for number, (preset, part) in enumerate(zip(RULE_MIX, parts, strict=True)):
            seed, with_rival = chance.getrandbits(60), (step + number) % PARTS_PER_RIVAL == 0
            players = self._self_play(self.weights.policy(), self._rival.policy(), seed)
            house = house_for(preset, chance)
            playing.append(pool.submit(players.fill, house, part, with_rival, self._bidding_only))
        for played in playing:
            played.result()
        order = batch.heads.argsort(kind="stable")
        return [torch.from_numpy(column[order]) for column in batch]

    def learn(self, batch: list[Tensor], step: int, steps: int) -> None:
        self.optimiser.param_groups[0]["lr"] = RATE * min(step / 30, 1.01 - step / steps)
        self.optimiser.zero_grad()
        features, heads, outputs, rewards, weights = batch
        scores, activity, unsafe = self.network(features, heads)
        logits = scores.gather(1, outputs.clamp(min=0)).view(BATCH, -1, 2).sum(2)
        tried = outputs[:, ::2] >= 0
        misses = (TEMPERATURE * logits - rewards) * tried
        # Only the differences between a decision's options matter.
        misses = (misses - misses.sum(1, keepdim=True) / tried.sum(1, keepdim=True)) * tried
        loss = (weights * misses.square().sum(1)).mean()
        (loss + SPARSITY * activity + 0.01 * unsafe).backward()
        self.optimiser.step()
        self._keep_card_play()

    def _keep_card_play(self) -> None:
        if self._bidding_only:
            self.network.take_card_play_from(self._kept)


def house_for(preset: str | None, chance: random.Random) -> House:
    if preset:
        return House(Rules.preset(preset))
    options = {name: chance.choice(o.choices) for name, o in OPTIONS.items() if not o.many}
    return House(Rules(**options))
