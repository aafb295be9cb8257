"""The policy network's weights, which training/ makes.

The file is one line of JSON, with the network's name and its `LAYOUT`, and then a signed byte
for each weight: the input rows, then the heads. Rows for inputs that are newer than the file are
zero, so the network plays as before until it is trained again. The package has it xz-compressed.
A site has it plain, since Pyodide has no lzma.
"""

import json
import sys
from array import array
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from twentynine.kernel import codes as codes
from twentynine.kernel.inputs import FEATURES
from twentynine.kernel.policy import Policy

WEBASSEMBLY_FILE = "policy.bin"
FIRST_NETWORK = "1"
"""The name given to the network of release 0.1.0, whose file had none."""
LAYOUT = {
    "format": 2,
    "features_version": codes.FEATURES_VERSION,
    "features": FEATURES,
    "wide": codes.WIDE,
    "narrow": codes.NARROW,
    "heads": codes.HEADS,
    "outputs": codes.OUTPUTS,
    "unit": codes.UNIT,
}

_ROW_WEIGHTS = FEATURES * codes.WIDE
_HEAD_WEIGHTS = codes.HEADS * codes.HEAD_SIZE
_CACHE_LINE = 64


class WeightsError(ValueError):
    """A weights file that this kernel cannot use."""


class Weights(NamedTuple):
    name: str
    rows: memoryview
    heads: memoryview

    @classmethod
    def blank(cls, name: str = "") -> "Weights":
        """All zeros, in memory that is aligned for the kernel's vector loads."""
        size = _ROW_WEIGHTS + 2 * _HEAD_WEIGHTS
        block = array("B", [0]) * (size + _CACHE_LINE)
        address, _ = block.buffer_info()
        room = memoryview(block)[-address % _CACHE_LINE :][:size]
        return cls(name, room[:_ROW_WEIGHTS].cast("b"), room[_ROW_WEIGHTS:].cast("h"))

    @classmethod
    def from_bytes(cls, plain: bytes) -> "Weights":
        header, _, numbers = plain.partition(b"\n")
        name, features = _checked(header)
        weights, rows = cls.blank(name), features * codes.WIDE
        if len(numbers) != rows + _HEAD_WEIGHTS:
            raise WeightsError(
                f"the weights file has {len(numbers):,} weights, "
                f"and its layout needs {rows + _HEAD_WEIGHTS:,}"
            )
        signed = memoryview(numbers).cast("b")
        weights.rows[:rows], weights.heads[:] = signed[:rows], array("h", signed[rows:])
        return weights

    @classmethod
    def unpacked(cls, packed: bytes) -> "Weights":
        import lzma

        try:
            return cls.from_bytes(lzma.decompress(packed))
        except lzma.LZMAError as error:
            raise WeightsError(f"the weights file is damaged: {error}") from None

    def to_bytes(self) -> bytes:
        header = json.dumps({"name": self.name, **LAYOUT}).encode()
        return header + b"\n" + bytes(self.rows) + bytes(array("b", self.heads))

    def policy(self) -> Policy:
        return Policy(self.rows, self.heads)


def new_policy() -> Policy:
    return shipped().policy()


def network_name() -> str:
    """The name that training gave to the shipped network. Stored reviews record it."""
    return shipped().name


@cache
def shipped() -> Weights:
    folder = files("twentynine.kernel")
    if sys.platform == "emscripten":
        return Weights.from_bytes(folder.joinpath(WEBASSEMBLY_FILE).read_bytes())
    return Weights.unpacked(folder.joinpath("policy.xz").read_bytes())


def _checked(header: bytes) -> tuple[str, int]:
    """The network's name, and how many input rows it has."""
    try:
        found = dict(json.loads(header))
        name, features = str(found["name"]), int(found["features"])
    except (ValueError, TypeError, KeyError):
        raise WeightsError(
            "the weights file does not name its layout, so it is for an older kernel or damaged"
        ) from None
    for key, needed in LAYOUT.items():
        if found.get(key) != needed and not (key == "features" and 0 < features < FEATURES):
            raise WeightsError(
                f"network {name} does not fit this kernel: its {key} is {found.get(key)}, "
                f"and the kernel needs {needed}"
            )
    return name, features
