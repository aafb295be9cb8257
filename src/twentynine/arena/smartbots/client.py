"""Calls somebody else's bot over HTTP, with limits on the time and the size of every answer."""

import io
import json
import socket
import ssl
import time
from dataclasses import dataclass, replace
from functools import cache
from http.client import HTTPException, HTTPResponse
from typing import Any, cast
from urllib.parse import urlsplit

from twentynine.arena.smartbots.protocol import (
    LARGEST_MESSAGE,
    ROUTES,
    Json,
    ProtocolError,
    actions_in,
    request_for,
)
from twentynine.game import Action, View
from twentynine.game.errors import N_, ExplainedError, quoted

_GREETING_SECONDS = 5.0
_LONGEST_URL = 200


@dataclass(frozen=True)
class Remote:
    """A bot's address. Its calls raise TimeoutError, another OSError, or ProtocolError."""

    url: str
    host: str
    port: int

    @classmethod
    def at(cls, url: str) -> "Remote":
        try:
            parts = urlsplit(url)
            port = parts.port or {"http": 80, "https": 443}[parts.scheme]
            is_plain = url.isascii() and url.isprintable() and not set(url) & set(" @?#")
            if parts.scheme in ("http", "https") and parts.hostname and is_plain:
                return cls(url, parts.hostname, port)
        except (ValueError, KeyError):
            pass
        raise ExplainedError(
            N_("{url} is not a bot's address: write one like http://127.0.0.1:8001"),
            url=quoted(url, _LONGEST_URL),
        )

    def greeted(self) -> "Remote":
        """Check that a bot is there. Its name is looked up now, since a look-up has no timeout."""
        deadline = time.perf_counter() + _GREETING_SECONDS
        try:
            with self._connect(deadline) as connection:
                found = replace(self, host=connection.getpeername()[0])
                self._exchange(connection, "/hi", None, deadline)
        except (OSError, ValueError) as error:
            raise ExplainedError(
                N_("No bot answers at {url}: {cause}"),
                url=quoted(self.url, _LONGEST_URL),
                cause=getattr(error, "strerror", None) or str(error),
            ) from None
        return found

    def choose(self, view: View, remaining: float) -> tuple[Action, ...]:
        deadline = time.perf_counter() + remaining
        request = request_for(view, remaining)
        # A new connection each time: on a kept one, some bots lose 40 ms to delayed ACKs.
        with self._connect(deadline) as connection:
            answer = self._exchange(connection, ROUTES[view.phase], request, deadline)
        return actions_in(answer, view.phase)

    def _connect(self, deadline: float) -> socket.socket:
        connection = socket.create_connection((self.host, self.port), _time_until(deadline))
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        parts = urlsplit(self.url)
        if parts.scheme == "https":
            return _tls().wrap_socket(connection, server_hostname=parts.hostname)
        return connection

    def _exchange(
        self, connection: socket.socket, route: str, request: Json | None, deadline: float
    ) -> object:
        parts = urlsplit(self.url)
        body = "" if request is None else json.dumps(request)
        lines = (
            f"{'POST' if body else 'GET'} {parts.path.rstrip('/')}{route} HTTP/1.1",
            f"Host: {parts.netloc}",
            "Content-Type: application/json",
            f"Content-Length: {len(body)}",
            "Connection: close",
        )
        connection.sendall("\r\n".join((*lines, "", body)).encode())
        try:
            with HTTPResponse(cast(socket.socket, _Rationed(connection, deadline))) as response:
                response.begin()
                if response.status != 200:
                    raise ProtocolError(N_("the answer has status {code}"), code=response.status)
                return json.loads(response.read(LARGEST_MESSAGE))
        except (ProtocolError, OSError):
            raise
        except (HTTPException, ValueError, RecursionError):
            raise ProtocolError(N_("the answer is not JSON over HTTP")) from None


class _Rationed(io.RawIOBase):
    """A socket with one deadline and one size limit for everything that is read from it."""

    def __init__(self, connection: socket.socket, deadline: float) -> None:
        self._connection, self._deadline, self._received = connection, deadline, 0

    def makefile(self, mode: str) -> io.BufferedReader:
        return io.BufferedReader(self)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        self._connection.settimeout(_time_until(self._deadline))
        count = self._connection.recv_into(buffer)
        self._received += count
        if self._received > LARGEST_MESSAGE:
            raise ProtocolError(N_("the answer is over {limit} bytes"), limit=LARGEST_MESSAGE)
        return count


def _time_until(deadline: float) -> float:
    left = deadline - time.perf_counter()
    if left <= 0:
        raise TimeoutError("timed out")
    return left


@cache
def _tls() -> ssl.SSLContext:
    return ssl.create_default_context()
