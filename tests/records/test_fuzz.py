"""Whatever is in a file, its reader gives a result or a RecordError.

Each reader runs in a process of its own, which the system stops if it hangs or hoards memory.
"""

import faulthandler
import itertools
import subprocess
import sys
from pathlib import Path

import pytest

from tests.fuzzing import MEMORY_CAP, damaged_texts
from twentynine import Rules, records
from twentynine.records.rule_file import rule_file
from twentynine.words.translations import language_for

resource = pytest.importorskip("resource")
RECORD = (Path(__file__).parent / "friday.29").read_text("utf-8")
RULES = 'preset = "kolkata"\n[rules]\nmin_bid = 17\nlast_trick_point = true\nauction = "duel"\n'
ENCODINGS = ["utf-8", "utf-8", "utf-8", "utf-16", "utf-16-be", "utf-32"]
# Runs that make a careless pattern, parser or normal form take quadratic time or space.
RUNS = [" ", "a", "9", "[", "{a=", "a.", '"a" . ', "#", "\n", "\u0301\u0316", "ﷺ", "\x1b[", "+"]


def encoded(texts):
    for text, encoding in zip(texts, itertools.cycle(ENCODINGS)):
        yield text.encode(encoding, "surrogatepass")


def runs(frames, size):
    for frame, run in itertools.product(frames, RUNS):
        yield frame.replace("@", run * (size // len(run.encode()))).encode()


def read_record(content, _):
    match = records.loads(content)
    written = records.dumps(match)
    assert b"\0" not in written.encode()
    assert records.loads(written).deals == match.deals


def read_rules(content, path):
    path.write_bytes(content)
    assert isinstance(records.read_rules(path), Rules)


def check_told(error):
    assert len(language_for("bn").explain(error).encode()) < 2000


def record_inputs():
    yield from damaged_texts([RECORD], 500)
    yield from encoded(damaged_texts([RECORD], 500))
    yield from runs(["@", "@: x", "Rules: @", "Dealer: W\nN: @"], 100_000)
    yield "Dealer: " + "\u0301\u0316" * 1_000_000
    yield "Dealer: " + "ﷺ" * 1_500_000


def rule_inputs():
    texts = [RULES, RULES.replace('"', ""), rule_file(Rules(min_bid=17), language_for("en"))]
    yield from encoded(damaged_texts(texts, 600))
    yield from runs(["@a = 1", "[@a]", "min_bid = @", "min_bid = {@a = 1}"], 60_000)
    yield b"min_bid = 16\n" * 5000


READERS = {"records": (read_record, record_inputs), "rules": (read_rules, rule_inputs)}


@pytest.mark.slow
@pytest.mark.parametrize("reader", READERS)
def test_damaged_files_are_read_or_refused(reader, tmp_path):
    command = [sys.executable, "-m", "tests.records.test_fuzz", reader, tmp_path / "input"]
    finished = subprocess.run(
        command, cwd=Path(__file__).parents[2], capture_output=True, text=True, check=False
    )
    assert (finished.returncode, finished.stderr) == (0, "")
    read, refused = map(int, finished.stdout.split())
    assert min(read, refused) > 50


def fuzz(reader, path):
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
    faulthandler.dump_traceback_later(120, exit=True)
    (read, inputs), results = READERS[reader], [0, 0]
    for content in inputs():
        try:
            read(content, Path(path))
            results[0] += 1
        except records.RecordError as error:
            check_told(error)
            results[1] += 1
        except Exception as error:
            error.add_note(f"Input: {content[:2000]!a}")
            raise
    print(*results)


if __name__ == "__main__":
    fuzz(*sys.argv[1:])
