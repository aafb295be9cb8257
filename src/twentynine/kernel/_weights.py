"""The policy network's weights, which training/ makes.

The file is xz-compressed: the input rows as bytes, then the heads as little-endian 16-bit words.
"""

import lzma
import mmap
import sys
from array import array
from functools import cache
from importlib.resources import files

from twentynine.kernel import _codes as codes
from twentynine.kernel._policy import Policy

_ROW_BYTES = codes.FEATURES * codes.WIDE


def new_policy() -> Policy:
    return Policy(*_shipped())


def blank_weights() -> tuple[memoryview, memoryview]:
    """Room for the rows and the heads. A page boundary keeps vector loads within cache lines."""
    room = memoryview(mmap.mmap(-1, _ROW_BYTES + 2 * codes.HEADS * codes.HEAD_SIZE))
    return room[:_ROW_BYTES].cast("b"), room[_ROW_BYTES:].cast("h")


def unpack(packed: bytes) -> tuple[memoryview, memoryview]:
    numbers = lzma.decompress(packed)
    words = array("h", numbers[_ROW_BYTES:])
    if sys.byteorder == "big":
        words.byteswap()
    rows, heads = blank_weights()
    rows[:], heads[:] = array("b", numbers[:_ROW_BYTES]), words
    return rows, heads


@cache
def _shipped() -> tuple[memoryview, memoryview]:
    return unpack(files("twentynine.kernel").joinpath("policy.xz").read_bytes())
