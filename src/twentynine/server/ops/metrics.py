"""What Prometheus can see. No label comes from a table or a player."""

import multiprocessing
import os
from collections.abc import Iterable
from dataclasses import fields

import psutil
from prometheus_client import (
    REGISTRY,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    Metric,
    ProcessCollector,
    generate_latest,
)
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

from twentynine.server.ops.limits import Limits

# The library's own setting: the processes of one server keep their counts in this folder.
SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"
CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"
_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)
# The protocol's error codes, with `too-many` split by limit. A size over its limit is `malformed`.
_REASONS = (
    "bad-record", "busy", "damaged", "forbidden", "illegal", "malformed", "no-coach", "no-secret",
    "no-table", "not-found", "not-host", "not-now", "not-organiser", "not-seated", "not-your-turn",
    "round-on", "seat-refused",
    "stale", "unavailable", "barred", "no-code", "signed-out", "withheld",
    *(limit.name for limit in fields(Limits) if not limit.name.endswith("_bytes")),
)  # fmt: skip


def _counter(name: str, about: str) -> Counter:
    return Counter(f"twentynine_{name}", about)


def _labelled(name: str, about: str, label: str, values: Iterable[str]) -> Counter:
    """Each series starts at 0, or Prometheus's `rate` would miss its first increase."""
    counter = Counter(f"twentynine_{name}", about, [label])
    for value in values:
        counter.labels(value)
    return counter


def _gauge(name: str, about: str) -> Gauge:
    return Gauge(f"twentynine_{name}", about, multiprocess_mode="livesum")


def _timer(name: str, about: str) -> Histogram:
    return Histogram(f"twentynine_{name}_seconds", about, buckets=_SECONDS)


PROCESSES = _gauge("processes", "Processes at work")
SOCKETS = _gauge("sockets", "Sockets open at a table")
TABLES_HELD = _gauge("tables_held", "Copies of tables in memory")
TABLES_OPENED = _counter("tables_opened", "New tables")
LOBBIES_EXPIRED = _counter("lobbies_expired", "Abandoned lobbies deleted")
EVENTS = _counter("events", "Moves and other events stored")
RACES_LOST = _counter("races_lost", "Writes that came second, or were repeats")
DATABASE_ERRORS = _counter("database_errors", "Reads and commits that failed")
BOT_MOVES = _labelled("bot_moves", "Choices by bots", "thought", ("full", "hurried", "basic"))
HTTP_REFUSALS = _labelled("http_refusals", "Requests turned down", "reason", _REASONS)
SOCKET_REFUSALS = _labelled(
    "socket_refusals", "Sockets and commands turned down", "reason", _REASONS
)
COMMIT_TIME = _timer("commit", "Time to commit one batch")
DUTY_DELAY = _timer("duty_delay", "Time from a duty falling due to its lease")
LOOP_LAG = _timer("loop_lag", "How late the event loop runs")


def page() -> bytes:
    """The totals of all this server's processes, whichever of them is asked."""
    if SHARED_FOLDER not in os.environ:
        return generate_latest(REGISTRY)
    registry = CollectorRegistry()
    MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    registry.register(_EveryProcess())
    return generate_latest(registry)


class _EveryProcess(Collector):
    """The usual `process_*` metrics, which the library's multiprocess mode leaves out.

    They are labelled by pid, because a sum would fall whenever a process was replaced.
    """

    def collect(self) -> Iterable[Metric]:
        families: dict[str, Metric] = {}
        for pid in _pids():
            for metric in ProcessCollector(pid=pid.__str__, registry=None).collect():
                empty = Metric(metric.name, metric.documentation, metric.type)
                family = families.setdefault(metric.name, empty)
                for sample in metric.samples:
                    family.add_sample(sample.name, {"pid": str(pid)}, sample.value)
        return families.values()


def _pids() -> list[int]:
    if supervisor := multiprocessing.parent_process():
        parent = psutil.Process(supervisor.pid)
        return [process.pid for process in (parent, *parent.children())]
    return [os.getpid()]
