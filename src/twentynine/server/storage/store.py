"""The database from the event loop: reads in a few threads, and writes in batches by one."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext, suppress
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DataError, DBAPIError, IntegrityError

from twentynine.game.errors import N_
from twentynine.protocol.errors import RefusalError
from twentynine.server.ops import metrics
from twentynine.server.storage.database.connect import cause_of, empty_log, rewrite_file
from twentynine.server.storage.database.dialects import transaction
from twentynine.server.storage.tables.event_log import Change, append

T = TypeVar("T")
_Write = Change | Callable[[Connection], Any]
_Batch = list[tuple[_Write, asyncio.Future[Any]]]
_TRIES = 4
_SLOW_WRITES_AT_ONCE = 8
# PostgreSQL's codes for a transaction that it ended to let another through.
_GAVE_WAY = ("40001", "40P01")
_SECONDS_BETWEEN_COMPLAINTS = 10.0
# Moves wait while the file is rewritten, so each rewrite is followed by a rest this much longer.
_REST_AFTER_REWRITE = 10
_TRIES_TO_EMPTY_LOG, _SECONDS_BETWEEN_TRIES = 100, 0.02
_NO_ANSWER = TimeoutError("it does not answer")
_logger = logging.getLogger(__name__)


class Store:
    def __init__(self, engine: Engine, patience: float) -> None:
        self.engine, self._patience = engine, patience
        self.cannot_write = False
        """Whether the latest write failed for the database's own reasons."""
        self._readers = ThreadPoolExecutor(3, "reader")
        self._writer = ThreadPoolExecutor(1, "writer")
        self._connection: Connection | None = None
        self._queue: _Batch = []
        self._alarm: asyncio.TimerHandle | None = None
        self._writing: asyncio.Task[None] | None = None
        self._quiet_until = 0.0
        self._turns = asyncio.Semaphore(_SLOW_WRITES_AT_ONCE)
        self._rewriting = asyncio.Lock()
        self._rewrite_began = self._rested = 0.0

    async def read(self, query: Callable[..., T], *arguments: object) -> T:
        def run() -> T:
            with self.engine.connect() as connection:
                return query(connection, *arguments)

        return await self._in_thread(self._readers, run)

    async def write(self, statement: Callable[..., T], *arguments: object) -> T:
        """Statements run in the order that they were asked for. Each must be safe to repeat."""
        result: T = await self._commit(lambda connection: statement(connection, *arguments))
        return result

    async def write_in_turn(self, statement: Callable[..., T], *arguments: object) -> T:
        """For slow statements that a crowd may ask for at once. Moves wait behind only a few."""
        async with self._turns:
            return await self.write(statement, *arguments)

    async def append(self, change: Change) -> bool:
        """False if its table has moved on, or has had its command already.

        That includes this very change, if the answer to its commit was lost with the connection.
        """
        try:
            await self._commit(change)
        except IntegrityError:
            metrics.RACES_LOST.inc()
            return False
        return True

    async def foreign_version(self) -> object:
        """On SQLite, a value that changes when another process commits."""
        return await self._in_thread(
            self._writer, lambda: self._own().exec_driver_sql("PRAGMA data_version").scalar()
        )

    async def remove_traces(self) -> bool:
        """Of all that has been deleted so far. PostgreSQL's files are its own to clean.

        False if that must wait for a long read, such as a backup.
        """
        if self.engine.dialect.name != "sqlite":
            return True
        asked = time.monotonic()
        async with self._rewriting:
            if self._rewrite_began > asked:
                return True
            await asyncio.sleep(self._rested - time.monotonic())
            # A rewrite goes through the log, which would grow by the whole file at each try.
            if not await self._log_emptied():
                return False
            began, loop = time.monotonic(), asyncio.get_running_loop()
            try:
                await loop.run_in_executor(self._writer, lambda: rewrite_file(self._own()))
            except DBAPIError as error:
                raise self._unavailable(error) from None
            finally:
                now = time.monotonic()
                self._rested = now + _REST_AFTER_REWRITE * (now - began)
            if is_done := await self._log_emptied():
                self._rewrite_began = began
            return is_done

    async def close(self) -> None:
        if self._writing:
            await self._writing
        self._readers.shutdown(cancel_futures=True)
        self._writer.shutdown()
        if self._connection:
            with suppress(DBAPIError):
                self._connection.close()
        self.engine.dispose()

    async def _log_emptied(self) -> bool:
        for _ in range(_TRIES_TO_EMPTY_LOG):
            if await self._in_thread(self._writer, lambda: empty_log(self._own())):
                return True
            await asyncio.sleep(_SECONDS_BETWEEN_TRIES)
        return False

    async def _in_thread(self, pool: ThreadPoolExecutor, work: Callable[[], T]) -> T:
        try:
            async with asyncio.timeout(self._patience):
                return await asyncio.get_running_loop().run_in_executor(pool, _persisting, work)
        except DBAPIError as error:
            raise self._unavailable(error) from None
        except TimeoutError:
            raise self._unavailable(_NO_ANSWER) from None

    def _commit(self, write: _Write) -> asyncio.Future[Any]:
        done = asyncio.get_running_loop().create_future()
        self._queue.append((write, done))
        if self._writing is None:
            self._writing = asyncio.create_task(self._drain())
        return done

    async def _drain(self) -> None:
        """All that arrives during one commit shares the next, and so one flush to disk."""
        loop = asyncio.get_running_loop()
        while self._queue:
            batch, self._queue = self._queue, []
            writes, began = [write for write, _ in batch], time.monotonic()
            self._alarm = loop.call_later(self._patience, self._give_up, batch)
            outcomes = await loop.run_in_executor(self._writer, self._outcomes, writes)
            self._alarm.cancel()
            metrics.COMMIT_TIME.observe(time.monotonic() - began)
            events = 0
            for (write, done), outcome in zip(batch, outcomes, strict=True):
                if isinstance(write, Change) and outcome is None:
                    events += len(write.rows)
                if done.done():
                    continue
                if isinstance(outcome, Exception):
                    done.set_exception(outcome)
                else:
                    done.set_result(outcome)
            metrics.EVENTS.inc(events)
        self._writing = None

    def _give_up(self, batch: _Batch) -> None:
        """Refuse all who wait. If the batch lands after all, its command ids will show that."""
        self.cannot_write, refusal = True, self._unavailable(_NO_ANSWER)
        waiting, self._queue = batch + self._queue, []
        for _, done in waiting:
            if not done.done():
                done.set_exception(refusal)
        self._alarm = asyncio.get_running_loop().call_later(self._patience, self._give_up, [])

    def _outcomes(self, writes: Sequence[_Write]) -> list[Any]:
        try:
            outcomes = _persisting(lambda: self._run(writes))
        except Exception as error:
            if isinstance(error, DBAPIError) and not isinstance(error, IntegrityError | DataError):
                self.cannot_write = True
                return [self._unavailable(error)] * len(writes)
            if len(writes) == 1:
                return [self._unavailable(error) if isinstance(error, DataError) else error]
            # One write spoiled the batch. Halving finds it without a commit for each of the others.
            half = len(writes) // 2
            return self._outcomes(writes[:half]) + self._outcomes(writes[half:])
        if self.cannot_write:
            self.cannot_write, self._quiet_until = False, 0.0
            _logger.warning("The database is saving again")
        return outcomes

    def _run(self, writes: Sequence[_Write]) -> list[Any]:
        connection, changes = self._own(), [write for write in writes if isinstance(write, Change)]
        # Plain moves are a single statement, and so a single round trip.
        plain = len(changes) == len(writes) and all(change.is_plain for change in changes)
        with nullcontext() if plain else transaction(connection):
            if changes:
                append(connection, changes)
            return [None if isinstance(write, Change) else write(connection) for write in writes]

    def _own(self) -> Connection:
        """The writer keeps one connection, which connects again by itself after a loss."""
        if self._connection is None:
            self._connection = self.engine.connect()
        elif self._connection.invalidated:
            self._connection.rollback()
        return self._connection

    def _unavailable(self, error: Exception) -> RefusalError:
        metrics.DATABASE_ERRORS.inc()
        if time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + _SECONDS_BETWEEN_COMPLAINTS
            _logger.error("The database failed: %s", cause_of(error))
        pattern = N_("The server cannot save or read just now. Try again.")
        return RefusalError("unavailable", pattern)


def _persisting(work: Callable[[], T]) -> T:
    """Try again after a lost connection or a deadlock."""
    for _ in range(_TRIES - 1):
        try:
            return work()
        except DBAPIError as error:
            gave_way = getattr(error.orig, "sqlstate", None) in _GAVE_WAY
            if not (gave_way or error.connection_invalidated):
                raise
    return work()
