"""Tuning and stopping a server process, and supervising several of them."""

import gc
import logging
import multiprocessing
import os
import shutil
import signal
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess

from prometheus_client.multiprocess import mark_process_dead

from twentynine.game.errors import ExplainedError
from twentynine.server.ops.logs import start_logging
from twentynine.server.ops.metrics import SHARED_FOLDER

_OPEN_FILES = (1_048_576, 65_536, 10_240)
_SECONDS_TO_STOP = 15.0
_SECONDS_BEFORE_RESTART = 1.0
_logger = logging.getLogger(__name__)


def tune() -> None:
    if sys.platform != "win32":
        import resource

        # Each socket is a file, and the usual limit is 1,024. macOS refuses its own hard limit.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (hard, *_OPEN_FILES):
            with suppress(ValueError, OSError):
                if wanted > soft:
                    resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                    break
    # The writer needs the GIL back after every statement, and would wait 5 ms each time.
    sys.setswitchinterval(0.001)
    # Even a young collection walks every table's latest state, which stops 2,000 tables for a
    # third of a second. Moves leave hardly any cycles to find, so collections are made rare.
    gc.freeze()
    gc.set_threshold(500_000, 4, 4)


def on_stop(stop: Callable[[], object]) -> None:
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: stop())


@contextmanager
def finishing(seconds: float) -> Iterator[None]:
    """Exit if the block takes too long. A thread stuck on the database cannot be interrupted."""

    def give_up() -> None:
        _logger.error("Stopping without waiting any longer for the database")
        os._exit(1)

    timer = threading.Timer(seconds, give_up)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()


def supervise(count: int, work: Callable[[], None], log_level: str) -> None:
    """Run `work` in so many processes until told to stop, replacing any that dies."""
    stopping: list[bool] = []
    on_stop(lambda: stopping.append(True))
    folder = os.environ[SHARED_FOLDER] = tempfile.mkdtemp(prefix="twentynine-")
    children: list[BaseProcess] = []
    try:
        while not stopping:
            while len(children) < count:
                # Not a fork, which would share the parent's connections and counts.
                spawn = multiprocessing.get_context("spawn")
                started = spawn.Process(target=_as_child, args=(work, log_level))
                started.start()
                children.append(started)
            wait([child.sentinel for child in children], timeout=0.2)
            for child in [child for child in children if not child.is_alive() and not stopping]:
                _logger.error(
                    "Process %s ended with %s. Starting another", child.pid, child.exitcode
                )
                mark_process_dead(child.pid, folder)  # type: ignore[no-untyped-call]
                children.remove(child)
                time.sleep(_SECONDS_BEFORE_RESTART)
    finally:
        _stop(children)
        shutil.rmtree(folder, ignore_errors=True)


def _stop(children: list[BaseProcess]) -> None:
    deadline = time.monotonic() + _SECONDS_TO_STOP
    for child in children:
        child.terminate()
    for child in children:
        child.join(max(0.0, deadline - time.monotonic()))
        child.kill()


def _as_child(work: Callable[[], None], log_level: str) -> None:
    threading.Thread(target=_follow_parent, daemon=True).start()
    start_logging(log_level)
    try:
        work()
    except ExplainedError as error:
        _logger.error("%s", error)
        sys.exit(1)


def _follow_parent() -> None:
    """Exit when the parent does, even if it was killed."""
    parent = multiprocessing.parent_process()
    assert parent, "only a child has one"
    parent.join()
    # Exit at once, to free the port for a restart. Every acknowledged move is already stored.
    shutil.rmtree(os.environ[SHARED_FOLDER], ignore_errors=True)
    os._exit(1)
