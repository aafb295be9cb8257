"""Reviews deals on several cores, showing progress."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from functools import partial
from typing import NamedTuple

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

from twentynine.analysis.coach import CoachError
from twentynine.analysis.decisions import Option, options_at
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


class Judged(NamedTuple):
    steps: list[Step]
    options: dict[int, list[Option]]
    """By the decision's place in the deal, if they were asked for."""


def reviewed(
    deals: Sequence[tuple[Deal, Standing]], jobs: int, language: Language, *, options: bool = False
) -> Generator[Judged, None, None]:
    """Each in turn, as soon as it is ready. Close this to stop the work."""
    console = Console(stderr=True)
    columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn()
    progress = Progress(
        *columns,
        console=console,
        transient=True,
        redirect_stdout=False,
        disable=not console.is_terminal,
    )
    task = progress.add_task(language.say("The expert is thinking…"), total=len(deals))
    shares_the_screen = console.is_terminal and sys.stdout.isatty()
    with progress, closing(_each(partial(_judged, options=options), deals, jobs)) as results:
        for judged in results:
            progress.advance(task)
            if shares_the_screen:
                progress.stop()  # or the bar would be left in what the caller prints
            yield judged
            progress.start()


def _judged(asked: tuple[Deal, Standing], *, options: bool) -> Judged:
    deal, standing = asked
    steps = review_steps(deal, standing)
    grades = {n: grade for n, step in enumerate(steps) if options and (grade := step["grade"])}
    return Judged(steps, {n: options_at(deal, n, standing, grades[n]) for n in grades})


def _each(
    judge: Callable[[tuple[Deal, Standing]], Judged],
    deals: Sequence[tuple[Deal, Standing]],
    jobs: int,
) -> Generator[Judged, None, None]:
    """In order. The coach is seeded, so the number of processes changes nothing."""
    processes = min(jobs, len(deals) // _LEAST_DEALS_A_PROCESS, _MOST_PROCESSES)
    if processes < 2:
        yield from map(judge, deals)
        return
    require_search(CoachError)
    # Not fork: the progress bar has a thread.
    pool = ProcessPoolExecutor(processes, multiprocessing.get_context("spawn"), _start_worker)
    try:
        # Except on Windows the workers inherit this, so Ctrl-C does not catch one as it starts.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            results = pool.map(judge, deals)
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
