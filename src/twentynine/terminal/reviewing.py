"""Reviews the deals of a record on several cores, showing progress, for a reader or a program."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

from twentynine.analysis.coach import CoachError
from twentynine.analysis.report import describe_review
from twentynine.analysis.review import Step, review_steps
from twentynine.analysis.standing import Standing
from twentynine.bots.levels import require_search
from twentynine.game import Deal
from twentynine.game.errors import N_
from twentynine.words.language import Language

# Starting a process takes about as long as reviewing a deal.
_LEAST_DEALS_A_PROCESS = 2
# Windows allows no more in a pool.
_MOST_PROCESSES = 61


def reviewed(
    deals: Mapping[int, Deal], standings: Sequence[Standing], jobs: int, language: Language
) -> dict[int, dict[str, Any]]:
    """By the deal's number. `standings` has one for each deal of the match."""
    console = Console(stderr=True)
    columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn()
    judged = _judged(list(deals.values()), [standings[number - 1] for number in deals], jobs)
    with Progress(
        *columns,
        console=console,
        transient=True,
        redirect_stdout=False,
        disable=not console.is_terminal,
    ) as progress:
        title = language.say("The expert is thinking…")
        each = progress.track(judged, total=len(deals), description=title)
        return {
            number: _told(deal, steps, language)
            for (number, deal), steps in zip(deals.items(), each, strict=True)
        }


def _judged(deals: list[Deal], standings: list[Standing], jobs: int) -> Iterator[list[Step]]:
    """In order. The coach is seeded, so the number of processes changes nothing."""
    processes = min(jobs, len(deals) // _LEAST_DEALS_A_PROCESS, _MOST_PROCESSES)
    if processes < 2:
        yield from map(review_steps, deals, standings)
        return
    require_search(CoachError)
    # Not fork: the progress bar has a thread.
    pool = ProcessPoolExecutor(processes, multiprocessing.get_context("spawn"), _start_worker)
    try:
        # Except on Windows the workers inherit this, so Ctrl-C does not catch one as it starts.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            results = pool.map(review_steps, deals, standings)
        finally:
            signal.signal(signal.SIGINT, handler)
        yield from results
    except BrokenProcessPool:
        raise CoachError(N_("The review could not be finished.")) from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _told(deal: Deal, steps: list[Step], language: Language) -> dict[str, Any]:
    """What `describe_review` tells, and for each move whether it `gave_away` an open-hand win."""
    told = describe_review(deal, steps, language)
    for move, step in zip(told["moves"], steps, strict=True):
        winners = step["winners"] or []
        move["gave_away"] = bool(winners) and move["action"] not in winners
    return told


def decisions(told: dict[str, Any], number: int) -> Iterator[dict[str, Any]]:
    """An entry for each move that had an alternative."""
    for move in told["moves"]:
        if grade := move["grade"]:
            made = {"deal": number, "seat": move["seat"], "action": move["action"]}
            yield made | {key: grade[key] for key in ("best", "loss", "reason", "themes")}
