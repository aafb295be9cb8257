"""The policy network in floating point, and its rounding to the kernel's integers."""

import numpy as np
import torch
from torch import Tensor, nn

from twentynine.kernel import _codes as codes

# The kernel keeps activations and biases in 64ths, and dense weights in 512ths.
ACTIVATION_SCALE = 64
WEIGHT_SCALE = 512


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.rows = nn.Parameter(0.05 * torch.randn(codes.FEATURES, codes.WIDE))
        heads = range(codes.HEADS)
        self.dense = nn.ModuleList(nn.Linear(codes.WIDE, codes.NARROW) for _ in heads)
        self.out = nn.ModuleList(nn.Linear(codes.NARROW, codes.OUTPUTS) for _ in heads)

    def forward(self, features: Tensor, heads: Tensor) -> Tensor:
        """Logits for a batch that is sorted by head."""
        used = features >= 0
        sizes = used.sum(1, dtype=torch.int32)
        starts = sizes.cumsum(0, dtype=torch.int32) - sizes
        wide = nn.functional.embedding_bag(features[used], self.rows, starts, mode="sum").relu()
        parts = wide.split(heads.bincount(minlength=codes.HEADS).tolist())
        layers = zip(parts, self.dense, self.out, strict=True)
        return torch.cat([out(dense(part).relu()) for part, dense, out in layers])

    @torch.no_grad()
    def round_into(self, rows: np.ndarray, heads: np.ndarray) -> None:
        """Also clamps the weights, to limits at which no sum in the kernel can overflow."""
        self.rows.clamp_(-127 / ACTIVATION_SCALE, 127 / ACTIVATION_SCALE)
        rows[:] = (self.rows * ACTIVATION_SCALE).round().flatten().numpy()
        parts = []
        for dense, out in zip(self.dense, self.out, strict=True):
            for layer, limit in ((dense, 2), (out, 4)):
                parts.append(layer.weight.clamp_(-limit, limit).flatten() * WEIGHT_SCALE)
                parts.append(layer.bias * ACTIVATION_SCALE)
        heads[:] = torch.cat(parts).round().numpy()

    @torch.no_grad()
    def take_from(self, rows: np.ndarray, heads: np.ndarray) -> None:
        """The reverse of `round_into`."""
        self.rows.copy_(torch.tensor(rows).view_as(self.rows) / ACTIVATION_SCALE)
        rest = torch.tensor(heads)
        for dense, out in zip(self.dense, self.out, strict=True):
            for layer in (dense, out):
                for part, scale in ((layer.weight, WEIGHT_SCALE), (layer.bias, ACTIVATION_SCALE)):
                    part.copy_(rest[: part.numel()].view_as(part) / scale)
                    rest = rest[part.numel() :]
