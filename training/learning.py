"""One step of training: play a batch of decisions, and fit the network to how they came out.

The network learns how much better each option is than the others. A logit is TEMPERATURE game
points, so its softmax prefers the better options, and still tries those that are close.
"""

from concurrent.futures import Executor

import torch
from batches import BATCH, Batches
from network import Network
from torch import Tensor

from twentynine.kernel.weights import Weights

TEMPERATURE = 0.025
# The learning rate rises over the first steps, then falls to a small share of its peak.
WARM_UP_STEPS = 30
LAST_RATE_SHARE = 0.01
WEIGHT_DECAY = 0.06
# The weight in the loss of the first layer's activity. The kernel skips the units that are zero.
SPARSITY = 0.002
# The weight in the loss of second-layer sums that are near to overflowing in the kernel.
OVERFLOW_PENALTY = 0.01


class Learner:
    """Goes on from the rival's weights unless `afresh`. What the batches omit stays as it is."""

    def __init__(self, batches: Batches, rate: float, *, afresh: bool) -> None:
        torch.manual_seed(batches.seed)
        self.network, self.weights = Network(), Weights.blank()
        self.optimiser = torch.optim.AdamW(
            self.network.parameters(), betas=(0.9, 0.99), weight_decay=WEIGHT_DECAY, fused=True
        )
        self._batches, self._rate, self._kept = batches, rate, Network()
        self._kept.take_from(batches.rival)
        if not afresh:
            self.network.take_from(batches.rival)
        self._keep_the_rest()

    def play(self, step: int, pool: Executor) -> list[Tensor]:
        """The columns of a batch, sorted by head."""
        self.network.round_into(self.weights)
        batch = self._batches.play(self.weights, step, pool)
        order = batch.heads.argsort(kind="stable")
        return [torch.from_numpy(column[order]) for column in batch]

    def learn(self, batch: list[Tensor], step: int, steps: int) -> None:
        share = min(step / WARM_UP_STEPS, 1 + LAST_RATE_SHARE - step / steps)
        self.optimiser.param_groups[0]["lr"] = self._rate * share
        self.optimiser.zero_grad()
        features, heads, outputs, rewards, weights = batch
        scores, activity, unsafe = self.network(features, heads)
        logits = scores.gather(1, outputs.clamp(min=0)).view(BATCH, -1, 2).sum(2)
        tried = outputs[:, ::2] >= 0
        misses = (TEMPERATURE * logits - rewards) * tried
        # Only the differences between a decision's options matter.
        misses = (misses - misses.sum(1, keepdim=True) / tried.sum(1, keepdim=True)) * tried
        loss = (weights * misses.square().sum(1)).mean()
        (loss + SPARSITY * activity + OVERFLOW_PENALTY * unsafe).backward()
        self.optimiser.step()
        self._keep_the_rest()

    def _keep_the_rest(self) -> None:
        if self._batches.only:
            self.network.keep_from(self._kept, contract=self._batches.only == "cards")
