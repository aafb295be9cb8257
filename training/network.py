"""The policy network in floating point, and its rounding to the kernel's integers."""

from collections.abc import Callable

import numpy as np
import torch
from torch import Tensor, nn

from twentynine.kernel import codes as codes
from twentynine.kernel.inputs import CONTRACT_END, CONTRACT_START, FEATURES
from twentynine.kernel.weights import Weights

LARGEST = 127 / codes.UNIT
"""The kernel keeps a weight, and a sum in the first layer, in a signed byte."""
# The kernel's sums in the second layer wrap around at 32, so training keeps them well short of it.
_SAFE_SUM = 20.0
# The standard deviation of the random weights that training starts from.
_SPREAD = 0.05


class Network(nn.Module):
    """The parameters are in the order of the weights file.

    `forward` rounds as the kernel does, so the network learns the numbers that it will play with.
    """

    def __init__(self) -> None:
        super().__init__()
        self.rows = nn.Parameter(_SPREAD * torch.randn(FEATURES, codes.WIDE))
        self.dense = nn.Parameter(_SPREAD * torch.randn(codes.HEADS, codes.WIDE, codes.NARROW))
        self.dense_biases = nn.Parameter(torch.zeros(codes.HEADS, codes.NARROW))
        self.out = nn.Parameter(_SPREAD * torch.randn(codes.HEADS, codes.OUTPUTS, codes.NARROW))
        self.out_biases = nn.Parameter(torch.zeros(codes.HEADS, codes.OUTPUTS))

    def forward(self, features: Tensor, heads: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """For a batch that is sorted by head: the outputs, the first layer's mean activity, and
        how far the second layer's sums are from safe."""
        used = features >= 0
        sizes = used.sum(1, dtype=torch.int32)
        starts = sizes.cumsum(0, dtype=torch.int32) - sizes
        wide = nn.functional.embedding_bag(features[used], _rounded(self.rows), starts, mode="sum")
        wide = nn.functional.hardtanh(wide, 0, LARGEST)
        counts = heads.bincount(minlength=codes.HEADS).tolist()
        matrices, biases, out_matrices, out_biases = map(_rounded, self._head_parts())
        dense = zip(biases, wide.split(counts), matrices, strict=True)
        sums = torch.cat([torch.addmm(*layer) for layer in dense])
        narrow = _rounded(sums.relu(), torch.floor)
        out = zip(narrow.split(counts), out_matrices, out_biases, strict=True)
        outputs = torch.cat([nn.functional.linear(*layer) for layer in out])
        return outputs, wide.mean(), nn.functional.softshrink(sums, _SAFE_SUM).square().mean()

    @torch.no_grad()
    def round_into(self, weights: Weights) -> None:
        for parameter in self.parameters():
            parameter.clamp_(-LARGEST, LARGEST)
        heads = torch.cat([part.flatten(1) for part in self._head_parts()], dim=1)
        for room, part in ((weights.rows, self.rows), (weights.heads, heads)):
            torch.from_numpy(np.asarray(room)).copy_((part * codes.UNIT).round_().flatten())

    @torch.no_grad()
    def take_from(self, weights: Weights) -> None:
        """The reverse of `round_into`."""
        rows, heads = (torch.tensor(np.asarray(room)) / codes.UNIT for room in weights[1:])
        self.rows.copy_(rows.view_as(self.rows))
        parts = self._head_parts()
        stored = heads.view(codes.HEADS, -1).split([part[0].numel() for part in parts], dim=1)
        for part, numbers in zip(parts, stored, strict=True):
            part.copy_(numbers.reshape_as(part))

    @torch.no_grad()
    def keep_from(self, other: "Network", *, contract: bool) -> None:
        """Copies the rows and the head for the auction, the call and the stake, or all the rest."""
        rows, heads = torch.arange(FEATURES), torch.arange(codes.HEADS)
        rows = ((rows >= CONTRACT_START) & (rows < CONTRACT_END)) == contract
        heads = (heads == codes.CONTRACT_HEAD) == contract
        self.rows[rows] = other.rows[rows]
        for part, others in zip(self._head_parts(), other._head_parts(), strict=True):
            part[heads] = others[heads]

    def _head_parts(self) -> list[Tensor]:
        return [self.dense, self.dense_biases, self.out, self.out_biases]


def _rounded(numbers: Tensor, how: Callable[[Tensor], Tensor] = torch.round) -> Tensor:
    """In whole steps of the kernel's. The gradient passes as if they were not rounded."""
    exact = numbers.detach()
    return numbers + (how(exact * codes.UNIT) / codes.UNIT - exact)
