"""Work that pauses every few milliseconds, so that a single-threaded caller stays responsive."""

from collections.abc import Generator
from typing import TypeVar, cast

_T = TypeVar("_T")

Steps = Generator[None, None, _T]
"""Yields after each piece of work, and returns the result. It may be dropped at any yield.

Nothing runs, and no error is raised, before the first step. A time limit counts from that step,
and includes the pauses.
"""


def finish(steps: Steps[_T]) -> _T:
    """Runs the steps to their end."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return cast(_T, end.value)
