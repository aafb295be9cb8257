import subprocess
from pathlib import Path

from twentynine import kernel


def test_every_instruction_set_gives_the_same_sums(tmp_path):
    source, program = Path(__file__).with_name("sums.c"), tmp_path / "sums"
    subprocess.run(["cc", "-O2", "-I", *kernel.__path__, source, "-o", program], check=True)
    plain, *others = subprocess.check_output([program], text=True).split()
    assert set(others) == {plain}
    assert plain != "0"
