import json
import lzma

import pytest

from twentynine.kernel.weights import (
    FIRST_NETWORK,
    LAYOUT,
    Weights,
    WeightsError,
    network_name,
    shipped,
)


def test_weights_read_back_with_their_name():
    again = Weights.from_bytes(shipped().to_bytes())
    assert again == shipped()
    assert again.name == network_name() != FIRST_NETWORK


@pytest.mark.parametrize("key", LAYOUT)
def test_a_file_with_another_layout_is_refused_by_the_part_that_differs(key):
    header = json.dumps(LAYOUT | {"name": "other", key: 10000}).encode()
    numbers = shipped().to_bytes().partition(b"\n")[2]
    with pytest.raises(WeightsError, match=f"other .* its {key} is 10000, .* needs {LAYOUT[key]}"):
        Weights.from_bytes(header + b"\n" + numbers)


@pytest.mark.parametrize("start", [b"", bytes(range(256)), b"7\n", b"{}\n"])
def test_a_file_that_names_no_layout_is_refused(start):
    with pytest.raises(WeightsError, match="does not name its layout"):
        Weights.unpacked(lzma.compress(start))


def test_a_file_that_was_cut_short_is_refused():
    with pytest.raises(WeightsError, match="its layout needs"):
        Weights.from_bytes(shipped().to_bytes()[:-1])
    with pytest.raises(WeightsError, match="damaged"):
        Weights.unpacked(lzma.compress(b"weights")[:-5])


def test_rows_that_are_newer_than_a_file_start_at_zero():
    kept = len(shipped().rows) - 3 * LAYOUT["wide"]
    header = json.dumps(LAYOUT | {"name": "older", "features": LAYOUT["features"] - 3}).encode()
    numbers = shipped().to_bytes().partition(b"\n")[2]
    older = Weights.from_bytes(header + b"\n" + numbers[:kept] + numbers[len(shipped().rows) :])
    assert (older.rows[:kept], older.heads) == (shipped().rows[:kept], shipped().heads)
    assert not any(older.rows[kept:])
