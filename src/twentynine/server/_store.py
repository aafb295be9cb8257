"""The database from the event loop: reads in a few threads, and writes in batches by one."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, IntegrityError

from twentynine.game._errors import N_
from twentynine.server._errors import RefusalError
from twentynine.server._log import Change, append

T = TypeVar("T")
_Job = Change | Callable[[Connection], Any]
_logger = logging.getLogger(__name__)


class Store:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._readers = ThreadPoolExecutor(2, "reader")
        self._writer = ThreadPoolExecutor(1, "writer")
        self._queue: list[tuple[_Job, asyncio.Future[Any]]] = []
        self._writing: asyncio.Task[None] | None = None

    async def read(self, query: Callable[..., T], *arguments: object) -> T:
        def run() -> T:
            with self._engine.connect() as connection:
                return query(connection, *arguments)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._readers, run)
        except DBAPIError as error:
            raise _unavailable(error) from None

    async def write(self, statement: Callable[..., T], *arguments: object) -> T:
        """Statements run in the order that they were asked for."""
        result: T = await self._commit(lambda connection: statement(connection, *arguments))
        return result

    async def append(self, change: Change) -> bool:
        """False if its table has moved on, or has had its command already."""
        try:
            await self._commit(change)
        except IntegrityError:
            return False
        return True

    async def close(self) -> None:
        if self._writing:
            await self._writing
        self._readers.shutdown()
        self._writer.shutdown()
        self._engine.dispose()

    def _commit(self, job: _Job) -> asyncio.Future[Any]:
        done = asyncio.get_running_loop().create_future()
        self._queue.append((job, done))
        if self._writing is None:
            self._writing = asyncio.create_task(self._drain())
        return done

    async def _drain(self) -> None:
        """All that arrives during one commit shares the next, and so one flush to disk."""
        loop = asyncio.get_running_loop()
        while self._queue:
            batch, self._queue = self._queue, []
            jobs = [job for job, _ in batch]
            outcomes = await loop.run_in_executor(self._writer, self._outcomes, jobs)
            for (_, done), outcome in zip(batch, outcomes, strict=True):
                if done.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    done.set_exception(outcome)
                else:
                    done.set_result(outcome)
        self._writing = None

    def _outcomes(self, jobs: Sequence[_Job]) -> list[Any]:
        try:
            with self._engine.begin() as connection:
                if changes := [job for job in jobs if isinstance(job, Change)]:
                    append(connection, changes)
                return [None if isinstance(job, Change) else job(connection) for job in jobs]
        except Exception as error:
            if isinstance(error, DBAPIError) and not isinstance(error, IntegrityError):
                return [_unavailable(error)] * len(jobs)
            if len(jobs) == 1:
                return [error]
        # One job spoiled the batch. Halving finds it without a commit for each of the others.
        half = len(jobs) // 2
        return self._outcomes(jobs[:half]) + self._outcomes(jobs[half:])


def _unavailable(error: DBAPIError) -> RefusalError:
    _logger.error("The database failed: %s", error.orig)
    return RefusalError("unavailable", N_("The server cannot save or read just now. Try again."))
