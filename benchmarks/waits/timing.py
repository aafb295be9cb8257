"""What a wait is, and how it is timed."""

import resource
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Literal, NamedTuple

import psutil

from benchmarks.load.processes import cpu_of


class Wait(NamedTuple):
    name: str
    run: Callable[[Any], object]
    """It is given its way in, and restarts that one's stopwatch after any preparation."""
    job: Literal[1, 10] | None = None
    """How many times the work is at ten times the size. None if no size bears on it."""
    shows: str = ""
    """What tells the user meanwhile that it is getting on."""


class Stopwatch:
    """With `counts_cpu`, it counts the CPU time of this process and all that it has started."""

    def __init__(self, *, counts_cpu: bool) -> None:
        self._counts_cpu = counts_cpu
        self.restart()

    def restart(self) -> None:
        # A wait that is repeated, such as a move, sets this, and the mean is reported.
        self.steps = 1
        self._others = _cpu_of_others() if self._counts_cpu else {}
        self._began = self._own()

    def seconds(self) -> float:
        seconds = self._own() - self._began
        if self._counts_cpu:
            seconds += sum(now - self._others.get(key, 0) for key, now in _cpu_of_others().items())
        return seconds / self.steps

    def _own(self) -> float:
        return time.process_time() if self._counts_cpu else time.perf_counter()


def _cpu_of_others() -> dict[int, float]:
    """By process id, with those that have ended under 0."""
    ended = resource.getrusage(resource.RUSAGE_CHILDREN)
    used = {0: ended.ru_utime + ended.ru_stime}
    for process in psutil.Process().children(recursive=True):
        with suppress(OSError):
            used[process.pid] = cpu_of(process.pid)
    return used
