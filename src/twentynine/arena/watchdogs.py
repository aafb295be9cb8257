"""Stops a bot that does not return, and finds out where it was."""

import contextlib
import faulthandler
import pickle
import re
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from traceback import FrameSummary
from types import FrameType

Watch = Callable[[float, object], AbstractContextManager[None]]
"""Runs a block for at most so many seconds. If it overruns, the object becomes `Hang.outcome`."""

_REPEAT_SECONDS = 0.05
_FRAME = re.compile(r'File "(.*)", line (\d+) in (.*)')
_ESCAPE = re.compile(r"\\(?:x[89a-f][0-9a-f]|u[0-9a-f]{4}|U[0-9a-f]{8})")


class Hang(BaseException):
    """Not an Exception, so that a bot's `except Exception` lets it through."""

    def __init__(self, outcome: object, stack: list[FrameSummary]) -> None:
        super().__init__()
        self.outcome, self.stack = outcome, stack


@contextmanager
def interrupting(seconds: float, outcome: object) -> Iterator[None]:
    """Raises Hang inside the block. This is for the caller's own process, which must live on."""
    is_main = threading.current_thread() is threading.main_thread()
    if sys.platform == "win32" or not is_main or signal.getsignal(signal.SIGALRM) != signal.SIG_DFL:
        yield
        return
    first: Hang | None = None

    def interrupt(number: int, frame: FrameType | None) -> None:
        nonlocal first
        stack = traceback.extract_stack(frame)
        signal.setitimer(signal.ITIMER_REAL, _REPEAT_SECONDS)
        is_leaving = stack[-1].filename in (__file__, contextlib.__file__)
        in_debugger = any(caller.name == "trace_dispatch" for caller in stack)
        if not (is_leaving or in_debugger):
            first = first or Hang(outcome, stack)
            raise first

    signal.signal(signal.SIGALRM, interrupt)
    signal.setitimer(signal.ITIMER_REAL, seconds)
    try:
        yield
    finally:
        signal.signal(signal.SIGALRM, signal.SIG_IGN)  # so that no handler sets the timer again
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        if first:
            raise first  # even if the bot has caught it


class Exiting:
    """Ends a worker process, and leaves the Hang in a file for `hang_in`.

    faulthandler's thread runs no Python, so it works whatever the bot is doing, on every system.
    """

    def __init__(self, path: Path) -> None:
        self._file = path.open("wb", buffering=0)
        self._is_debugged = False
        sys.addaudithook(self._notice_debugger)

    def _notice_debugger(self, event: str, arguments: object) -> None:
        if event in ("builtins.breakpoint", "pdb.Pdb"):
            self._is_debugged = True
            faulthandler.cancel_dump_traceback_later()

    @contextmanager
    def watch(self, seconds: float, outcome: object) -> Iterator[None]:
        self._file.seek(0)
        self._file.write(pickle.dumps(outcome))
        self._file.truncate()
        if not self._is_debugged:
            faulthandler.dump_traceback_later(seconds, file=self._file, exit=True)
        try:
            yield
        finally:
            faulthandler.cancel_dump_traceback_later()


def hang_in(path: Path) -> Hang | None:
    """The Hang that a dead worker wrote to the file, or None if it died of something else."""
    try:
        with path.open("rb") as file:
            outcome, dump = pickle.load(file), file.read().decode("ascii", "replace")
    except (OSError, EOFError, pickle.UnpicklingError):
        return None
    if not dump.startswith("Timeout"):
        return None
    # The main thread comes last, with its innermost frame first.
    frames = _FRAME.findall(dump.rpartition("(most recent call first)")[2])[::-1]
    stack = [FrameSummary(_unescaped(f), int(line), _unescaped(name)) for f, line, name in frames]
    return Hang(outcome, stack)


def _unescaped(text: str) -> str:
    """Restores the characters that faulthandler, which writes only ASCII, has escaped."""
    return _ESCAPE.sub(lambda escape: escape[0].encode().decode("unicode_escape"), text)
