import ctypes
import math
import platform
import subprocess
import sys
from pathlib import Path

import pytest

from twentynine import kernel
from twentynine.kernel import cpu


def test_every_instruction_set_gives_the_same_sums(tmp_path):
    source, program = Path(__file__).with_name("sums.c"), tmp_path / "sums"
    subprocess.run(["cc", "-O2", "-I", *kernel.__path__, source, "-o", program], check=True)
    plain, *others = subprocess.check_output([program], text=True).split()
    assert set(others) == {plain}
    assert plain != "0"


@pytest.mark.slow
@pytest.mark.skipif((sys.platform, platform.machine()) != ("linux", "x86_64"), reason="reads /proc")
def test_built_by_zig_it_finds_the_processors_instructions(tmp_path):
    source, library = tmp_path / "has.c", tmp_path / "has.so"
    source.write_text('#include "cpu.h"\nint has(void) { return t29_has_popcnt + t29_has_avx2; }\n')
    flags = [
        "-shared",
        "-mcpu=baseline",
        "-s",
        "-O0",
        "-fno-sanitize=undefined",
        "-I",
        *kernel.__path__,
    ]
    subprocess.run(
        [sys.executable, "-m", "ziglang", "cc", *flags, source, "-o", library], check=True
    )
    listed = Path("/proc/cpuinfo").read_text().split()
    assert ctypes.CDLL(library).has() == ("popcnt" in listed) + ("avx2" in listed)


def test_exp_differs_from_the_c_librarys_only_in_the_last_bit():
    for power in (n / 7 for n in range(-3500, 3501)):
        assert abs(cpu.exp(power) - math.exp(power)) <= math.ulp(math.exp(power))


def test_exp_has_the_same_bits_in_c_and_in_python(tmp_path):
    source, library = tmp_path / "exp.c", tmp_path / "exp.so"
    source.write_text('#include "cpu.h"\ndouble ours(double power) { return t29_exp(power); }\n')
    flags = ["-O3", "-ffp-contract=off", "-shared", "-fPIC", "-I", *kernel.__path__]
    subprocess.run(["cc", *flags, source, "-o", library], check=True)
    in_c = ctypes.CFUNCTYPE(ctypes.c_double, ctypes.c_double)(("ours", ctypes.CDLL(library)))
    powers = [n / 7 for n in range(-3500, 3501)]
    assert list(map(in_c, powers)) == list(map(cpu.exp, powers))
