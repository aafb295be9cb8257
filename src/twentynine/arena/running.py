"""Runs a match to its end, to a verdict, or to Ctrl-C."""

import signal
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from twentynine.arena.jobs import played_pairs
from twentynine.arena.plan import Plan
from twentynine.arena.report import save_pair
from twentynine.arena.statistics import is_decisive
from twentynine.arena.tally import Tally


def run_match(
    plan: Plan, count: int, *, jobs: int, sequential: bool = False, folder: Path | None = None
) -> dict[str, Any]:
    """The figures for `count` pairs, or for fewer with the reason under "stopped"."""
    tally, stopped = Tally(plan), None
    # A bot that hangs can be stopped for certain only if it runs in another process.
    pairs = played_pairs(plan, count, jobs, apart=any(b.given is None for b in plan.own_bots))
    try:
        with _progress_bar() as bar, closing(pairs):
            task = bar.add_task("", total=count)
            for number, pair in enumerate(pairs, 1):
                with _uninterrupted():
                    tally.add(pair)
                    if folder:
                        save_pair(pair, number, folder)
                bar.update(task, completed=number, description=f"A {tally.a.won}, B {tally.b.won}")
                if sequential and is_decisive(tally.wins):
                    stopped = "sequential"
                    break
                if tally.keeps_hanging and number < count:
                    stopped = "hung"
                    break
    except KeyboardInterrupt:
        stopped = "interrupted"
    return tally.to_dict() | {"stopped": stopped}


def _progress_bar() -> Progress:
    console = Console(stderr=True)
    return Progress(
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(),
        "{task.description}",
        console=console,
        transient=True,
        # Redrawing holds the GIL, which would cost time to a bot that is on the clock.
        refresh_per_second=2,
        redirect_stdout=False,
        disable=not console.is_terminal,
    )


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Holds Ctrl-C back, so that no pair is half counted."""
    held = []
    before = signal.signal(signal.SIGINT, lambda number, frame: held.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
    if held:
        raise KeyboardInterrupt
