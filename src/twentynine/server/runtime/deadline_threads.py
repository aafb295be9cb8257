"""A pool of threads that takes up its work in the order of the deadlines."""

import itertools
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from queue import PriorityQueue
from typing import Any, TypeVar

T = TypeVar("T")


class DeadlineThreads:
    def __init__(self, threads: int, name: str) -> None:
        self._executor, self._order = ThreadPoolExecutor(threads, name), itertools.count()
        self._queue: PriorityQueue[tuple[float, int, Callable[[], Any], Future[Any]]]
        self._queue = PriorityQueue()

    def submit(self, work: Callable[[], T], deadline: float) -> Future[T]:
        future: Future[T] = Future()
        self._queue.put((deadline, next(self._order), work, future))
        self._executor.submit(self._run_earliest)
        return future

    def close(self) -> None:
        self._executor.shutdown(wait=False, cancel_futures=True)
        for *_, future in list(self._queue.queue):
            future.cancel()

    def _run_earliest(self) -> None:
        _, _, work, future = self._queue.get()
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(work())
            except Exception as error:
                future.set_exception(error)
