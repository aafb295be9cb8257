"""PostgreSQL's LISTEN and NOTIFY. A notice holds ids alone, and only prompts a read."""

import asyncio
import logging
import secrets
import textwrap
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from sqlalchemy import Connection, Engine, Text, column, func, select
from sqlalchemy.exc import DBAPIError

from twentynine.server.storage.database.connect import cause_of
from twentynine.server.storage.database.dialects import batch, each

CHANNEL = "twentynine"
# PostgreSQL refuses a payload of 8,000 bytes. This leaves room for the sender's id.
_LONGEST = 7900
_BOT_TO_MOVE = "*"
_RETRY_SECONDS = 0.5
_NOTIFY = select(func.pg_notify(CHANNEL, *batch(column("payload", Text))))
_logger = logging.getLogger(__name__)


class Notice(NamedTuple):
    """Written as "SENDER K7M2QX:17 P3RT8A *": a move, a visitor, and a turn for a bot."""

    sender: str
    moved: dict[str, int]
    visited: set[str]
    bot_to_move: bool

    @classmethod
    def read(cls, payload: str) -> "Notice":
        sender, *words = payload.split(" ")
        parts = [word.partition(":") for word in words if word != _BOT_TO_MOVE]
        moved = {code: int(number) for code, _, number in parts if number.isdecimal()}
        visited = {code for code, _, number in parts if not number}
        return cls(sender, moved, visited, _BOT_TO_MOVE in words)


class Outbox:
    """What has been committed here, and the others have yet to hear."""

    def __init__(self) -> None:
        self.sender = secrets.token_hex(8)
        self.filled = asyncio.Event()
        self.is_collected = False
        self._words: list[str] = []

    def moved(self, code: str, number: int) -> None:
        self._add(f"{code}:{number}")

    def visited(self, codes: Iterable[str]) -> None:
        for code in codes:
            self._add(code)

    def bot_to_move(self) -> None:
        self._add(_BOT_TO_MOVE)

    def take(self) -> list[str]:
        """Empty it into payloads."""
        text, self._words = " ".join(dict.fromkeys(self._words)), []
        self.filled.clear()
        lines = [text] if 0 < len(text) <= _LONGEST else textwrap.wrap(text, _LONGEST)
        return [f"{self.sender} {line}" for line in lines]

    def _add(self, word: str) -> None:
        if self.is_collected:
            self._words.append(word)
            self.filled.set()


def send(connection: Connection, payloads: list[str]) -> None:
    """Never in a move's transaction: NOTIFY holds a cluster-wide lock until it commits."""
    connection.execute(_NOTIFY, each(payloads))


class Listener(threading.Thread):
    """Calls `heard` on the event loop with each payload, and with None whenever it connects.

    It is a thread because psycopg's asynchronous side cannot use Windows's event loop.
    """

    def __init__(self, engine: Engine, heard: Callable[[str | None], None]) -> None:
        super().__init__(name="listener", daemon=True)
        self._engine, self._heard = engine, heard
        self._loop, self._closed = asyncio.get_running_loop(), threading.Event()

    def run(self) -> None:
        while not self._closed.is_set():
            try:
                self._listen()
            except (DBAPIError, self._engine.dialect.loaded_dbapi.Error) as error:
                _logger.debug("Not listening: %s", cause_of(error))
                self._closed.wait(_RETRY_SECONDS)

    def close(self) -> None:
        self._closed.set()
        self.join(2 * _RETRY_SECONDS)

    def _listen(self) -> None:
        pooled = self._engine.raw_connection()
        driver: Any = pooled.driver_connection
        pooled.detach()
        try:
            driver.execute(f"LISTEN {CHANNEL}")
            self._tell(None)
            while not self._closed.is_set():
                for notice in driver.notifies(timeout=_RETRY_SECONDS / 2):
                    self._tell(notice.payload)
        finally:
            pooled.invalidate()

    def _tell(self, payload: str | None) -> None:
        # The loop may have closed.
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._heard, payload)
