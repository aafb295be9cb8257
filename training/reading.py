"""Fits the reading heads to the cards that good players chose in saved deals.

Self-play teaches which card is best. But a player also has habits among cards that are equally
good, and sees endings that the network does not, and both tell a watcher what the player holds.
The rest of the network is left as it is, so its own play does not change.
"""

import zlib
from collections.abc import Iterable
from typing import Any, NamedTuple

import torch
from compiling import compiled
from learning import MOST_OPTIONS
from network import Network
from torch import Tensor

from twentynine import Deal
from twentynine.kernel import _codes as codes
from twentynine.kernel._bridge import CODE, position_of
from twentynine.kernel._weights import Weights

BATCH = 1024
# More passes than this learn the deals by heart.
PASSES = 3
RATE = 8e-3
# One deal in this many is kept back to judge the fit. Its cards decide, so every run agrees.
DEALS_PER_CHECK = 10


class Choices(NamedTuple):
    """A row for each choice. Unused places in a row of features or outputs hold -1."""

    heads: Tensor
    features: Tensor
    temperatures: Tensor
    outputs: Tensor
    habits: Tensor

    @classmethod
    def of(cls, found: list[Any]) -> "Choices":
        heads, features, temperatures, options = zip(*found, strict=True)
        padded = torch.tensor(
            [[*row, *[(-1, -1, 0)] * (MOST_OPTIONS - len(row))] for row in options]
        )
        return cls(
            torch.tensor(heads),
            torch.tensor([row + [-1] * (codes.MOST_ACTIVE - len(row)) for row in features]).int(),
            torch.tensor(temperatures),
            padded[..., :2].long(),
            padded[..., 2],
        )

    def loss(self, network: Network, rows: Tensor) -> tuple[Tensor, Tensor]:
        """The mean log loss of the cards chosen, by `Worlds._read_choice` without its whims, and
        how far the network's sums are from safe."""
        rows = rows[self.heads[rows].argsort(stable=True)]
        heads, features, temperatures, outputs, habits = (column[rows] for column in self)
        scores, _, unsafe = network(features, heads)
        logits = scores.gather(1, outputs.clamp(min=0).flatten(1)).view_as(outputs).sum(2)
        logits = (logits / temperatures[:, None] + habits).masked_fill(outputs[..., 0] < 0, -1e9)
        return -logits.log_softmax(1)[:, 0].mean(), unsafe

    @torch.no_grad()
    def loss_of(self, weights: Weights) -> float:
        network = Network()
        network.take_from(weights)
        return self.loss(network, torch.arange(len(self.heads)))[0].item()


def choices_from(deals: Iterable[Deal]) -> tuple[Choices, Choices]:
    """Those to learn from, and those that are kept back."""
    choices_in, parts = compiled("choices").choices_in, ([], [])
    for deal in deals:
        start, actions = position_of(deal.rewound(0)), [CODE[action] for action in deal.actions]
        is_kept_back = zlib.crc32(str(list(start.hands)).encode()) % DEALS_PER_CHECK == 0
        parts[is_kept_back].extend(choices_in(start, actions))
    if min(map(len, parts)) < BATCH:
        raise ValueError(
            f"the saved deals have only {sum(map(len, parts)):,} choices of card, which is too "
            "few to fit the reading heads: give a thousand deals or more"
        )
    return Choices.of(parts[0]), Choices.of(parts[1])


def with_reading(weights: Weights, choices: Choices, seed: int) -> Weights:
    """The same network with new reading heads, which start as copies of its play heads."""
    torch.manual_seed(seed)
    network, fitted = Network(), Weights.blank()
    network.take_from(weights)
    network.rows.requires_grad_(False)
    for part in network.head_parts():
        part.data[codes.READING_HEAD :] = part.data[codes.PLAY_HEAD :][: codes.PLAY_HEADS]
    optimiser = torch.optim.Adam(network.head_parts(), betas=(0.9, 0.99), fused=True)
    batches = torch.cat([torch.randperm(len(choices.heads)) for _ in range(PASSES)]).split(BATCH)
    for step, rows in enumerate(batches):
        optimiser.param_groups[0]["lr"] = RATE * min((step + 1) / 30, 1 - step / len(batches))
        optimiser.zero_grad()
        loss, unsafe = choices.loss(network, rows)
        (loss + 0.01 * unsafe).backward()
        optimiser.step()
    network.round_into(fitted)
    return fitted
