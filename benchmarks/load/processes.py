"""The servers under test, and what Linux says that they use."""

import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

# All the clients share one address, and move faster than people do.
_LIFTED = (
    "messages_per_second",
    "sockets",
    "sockets_per_address",
    "requests_per_minute",
    "tables_per_hour",
)


def cpu_of(pid: int) -> float:
    """Seconds used by all its threads. The id is the one that clock_getcpuclockid(3) gives."""
    return time.clock_gettime(~pid << 3 | 2)


class Server(NamedTuple):
    pid: int
    port: int

    def cpu(self) -> float:
        return cpu_of(self.pid)

    def megabytes(self) -> float:
        """The peak of its resident memory."""
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


@contextmanager
def game_server(database: str, *flags: str) -> Iterator[Server]:
    limits = [f"--limit={name}=1000000" for name in _LIFTED]
    options = ["--no-browser", "--port", "0", "--database", database, *limits, *flags]
    with _running("twentynine", "serve", *options) as server:
        yield server


@contextmanager
def relay(*flags: str) -> Iterator[Server]:
    with _running("benchmarks.load.relay", *flags) as server:
        yield server


@contextmanager
def _running(*module: str) -> Iterator[Server]:
    command = [sys.executable, "-m", *module]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            found = re.search(r"http://127\.0\.0\.1:(\d+)", process.stdout.readline())
            if not found:
                raise RuntimeError(f"{module[0]} did not start")
            yield Server(process.pid, int(found[1]))
        finally:
            process.kill()
