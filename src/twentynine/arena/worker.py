"""A worker process that plays deals: the parent's handle on it, and the loop that it runs."""

import multiprocessing
import os
import shutil
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import cast

from twentynine.arena.groups import kill_group, start_group
from twentynine.arena.match import Played, Queues, outcome_of, play_deal, prepare
from twentynine.arena.own import BotFailure
from twentynine.arena.plan import Plan
from twentynine.arena.watchdogs import Exiting, Hang, hang_in
from twentynine.game.errors import N_, ExplainedError

# Not fork: the progress bar has a thread.
CONTEXT = multiprocessing.get_context("spawn")

Result = tuple[int | None, Played | BotFailure | ExplainedError]
"""A deal's number and what came of it. A failure to load the bots has no number."""


class Worker:
    """The parent's handle on a worker. If a bot hangs, the worker writes its stack to `path`."""

    def __init__(self, plan: Plan, queues: Queues, path: Path, *, has_keyboard: bool) -> None:
        self.pipe, theirs = CONTEXT.Pipe()
        # The numbers of the deals that it has been given and has not finished.
        self.unplayed: list[int] = []
        self.has_hung = False
        self._path = path
        # Not a daemon, since a bot in a daemon process could not start processes of its own.
        self._process = CONTEXT.Process(
            target=_work, args=(plan, queues, theirs, path, has_keyboard)
        )
        with _interrupts_ignored():
            self._process.start()
        theirs.close()

    def give(self, number: int) -> None:
        self.unplayed.append(number)
        with suppress(ConnectionError):  # `result` finds out why
            self.pipe.send(number)

    def result(self) -> Result | None:
        """The worker's next result, or None if it is not ready yet."""
        # A process that the bot has started may keep the pipe open after the worker's death.
        is_alive = self._process.is_alive()
        with suppress(EOFError, ConnectionError):
            if self.pipe.poll():
                return self._taken(self.pipe.recv())
            if is_alive:
                return None
        match hang_in(self._path):
            case Hang(outcome=(int() | None as number, outcome), stack=stack):
                self.has_hung = True
                return self._taken((number, outcome_of(Hang(outcome, stack))))
        raise ExplainedError(N_("A process that was playing deals has died"))

    def _taken(self, result: Result) -> Result:
        if result[0] is not None:
            self.unplayed.remove(result[0])
        return result

    def end(self, seconds: float = 0) -> None:
        """Waits up to `seconds` for the worker to exit, then kills it and its bots' processes."""
        self.pipe.close()
        try:
            self._process.join(seconds)
        finally:
            self._process.kill()
            kill_group(cast(int, self._process.pid))
            self._process.join()


@contextmanager
def _interrupts_ignored() -> Iterator[None]:
    """Workers inherit this setting, so only the parent handles Ctrl-C, even while they start."""
    if threading.current_thread() is not threading.main_thread():
        yield  # only the main thread may set a handler
        return
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def _work(plan: Plan, queues: Queues, pipe: Connection, path: Path, has_keyboard: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    start_group()
    threading.Thread(target=_die_with_parent, args=(path.parent,), daemon=True).start()
    # What a bot prints must not get into the report, nor be lost in a buffer.
    sys.stdout = sys.stderr
    if has_keyboard:
        # For `breakpoint()`. multiprocessing has replaced sys.stdin, but left the descriptor.
        with suppress(OSError):
            sys.stdin = os.fdopen(0, closefd=False)
    watchdog, number = Exiting(path), None

    def watch(seconds: float, outcome: object) -> AbstractContextManager[None]:
        return watchdog.watch(seconds, (number, outcome))

    with suppress(EOFError, ConnectionError):
        try:
            prepare(plan, watch)
        except (BotFailure, ExplainedError) as failure:
            pipe.send((None, failure))
            return
        while True:
            number = pipe.recv()
            try:
                pipe.send((number, play_deal(plan, number, queues, watch)))
            except BotFailure as failure:
                pipe.send((number, failure))


def _die_with_parent(folder: Path) -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        shutil.rmtree(folder, ignore_errors=True)
        kill_group(os.getpid())
        os._exit(1)
