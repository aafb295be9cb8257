"""Spreads a match over processes, and hands back its pairs in order."""

import os
import pickle
import secrets
import sys
import time
from collections.abc import Generator, Iterator
from contextlib import ExitStack, closing
from multiprocessing.connection import wait
from pathlib import Path
from tempfile import TemporaryDirectory

from twentynine.arena.match import Pair, Played, Queues, outcome_of, play_deal, prepare
from twentynine.arena.own import OwnBot
from twentynine.arena.plan import Plan
from twentynine.arena.smartbots import Remote
from twentynine.arena.watchdogs import Hang, interrupting
from twentynine.arena.worker import CONTEXT, Worker

# Deals are handed out ahead, so that no worker waits for the parent between them.
_DEALS_AHEAD = 4
_POLL_SECONDS = 0.2
# Time for a bot's files to be flushed and its exit handlers to run.
_EXIT_SECONDS = 2.0


def all_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def played_pairs(
    plan: Plan, count: int, jobs: int, *, apart: bool = False
) -> Generator[Pair, None, None]:
    """Pairs in their own order, so that stopping early does not depend on `jobs`.

    One job runs in this process, unless it is to be kept `apart`.
    """
    jobs = min(jobs, count)
    deals = _in_workers(plan, 2 * count, jobs) if apart or jobs > 1 else _here(plan, 2 * count)
    with closing(deals):
        yield from zip(deals, deals, strict=True)


def _here(plan: Plan, count: int) -> Generator[Played, None, None]:
    try:
        prepare(plan, interrupting)
    except Hang as hang:
        _raise_if_failure(outcome_of(hang))
    for number in range(count):
        try:
            played = play_deal(plan, number, {}, interrupting)
        except Hang as hang:
            played = _raise_if_failure(outcome_of(hang))
        yield played


def _in_workers(plan: Plan, count: int, jobs: int) -> Generator[Played, None, None]:
    for player in plan.own_bots:
        _check_portable(player)
    # Most contest bots have one thread, and would lose on time if our requests queued up.
    queues: Queues = {
        player: CONTEXT.Lock() for player in plan.players if isinstance(player, Remote)
    }
    workers: list[Worker] = []
    unplayed = list(reversed(range(count)))
    early: dict[int, Played | Exception] = {}
    with TemporaryDirectory(prefix="twentynine-", ignore_cleanup_errors=True) as folder:
        try:
            for wanted in range(count):
                while wanted not in early:
                    while unplayed and len(workers) < jobs:
                        path = Path(folder, secrets.token_hex(8))
                        workers.append(Worker(plan, queues, path, has_keyboard=jobs == 1))
                    for worker in workers * _DEALS_AHEAD:
                        if unplayed and len(worker.unplayed) < _DEALS_AHEAD:
                            worker.give(unplayed.pop())
                    early.update(_results(workers))
                    for worker in [worker for worker in workers if worker.has_hung]:
                        worker.end()
                        workers.remove(worker)
                        unplayed += reversed(worker.unplayed)
                yield _raise_if_failure(early.pop(wanted))
        finally:
            _end(workers, _EXIT_SECONDS if plan.own_bots else 0)


def _results(workers: list[Worker]) -> Iterator[tuple[int, Played | Exception]]:
    wait([worker.pipe for worker in workers], _POLL_SECONDS)
    for number, outcome in filter(None, map(Worker.result, workers)):
        if number is None:
            _raise_if_failure(outcome)
        else:
            yield number, outcome


def _raise_if_failure(outcome: Played | Exception) -> Played:
    if isinstance(outcome, Exception):
        raise outcome from None
    return outcome


def _end(workers: list[Worker], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    # The stack ends every worker, even if Ctrl-C comes during the wait for one.
    with ExitStack() as ending:
        for worker in workers:
            ending.callback(lambda w: w.end(max(0, deadline - time.monotonic())), worker)
            worker.pipe.close()


def _check_portable(player: OwnBot) -> None:
    advice = "Use jobs=1, or put it in a file and name it as module:Class"
    in_main = getattr(player.given, "__module__", None) == "__main__"
    if in_main and not Path(getattr(sys.modules["__main__"], "__file__", "")).is_file():
        raise ValueError(f"{player.name} is in no file, so other processes lack it. {advice}")
    try:
        pickle.dumps(player)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        raise ValueError(f"{player.name} cannot be sent to other processes. {advice}") from error
