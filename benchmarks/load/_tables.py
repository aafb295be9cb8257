"""Four clients at a table. They search each snapshot for what they need, and parse no more."""

import asyncio
import json
import random
import re
import secrets
import time
from collections.abc import Callable
from functools import partial

from benchmarks.load._wire import Socket, post

_SEATS = "SNEW"
_MOVE = re.compile(rb'"move":(\d+)')
_DEAL = re.compile(rb'"deal":(\d+)')
_LEGAL = b'"legal_actions":['
# With no doubles or single hands a deal is worth one point, so this is at least 99 deals.
_SETTINGS = {"options": {"match_points": 99}}


class Table:
    """One move is in flight at a time. It is done when all four seats have been shown it."""

    def __init__(self, number: int, fail: Callable[[str], None]) -> None:
        self.move = 0
        self.deal = 0
        self.is_between_deals = False
        self._number, self._fail, self._chance = number, fail, random.Random(number)
        self._sockets = [Socket(partial(self._hear, seat), fail) for seat in range(4)]
        self._states = [b""] * 4
        self._behind: set[int] = set()
        self._commands = self._unanswered = 0
        self._done: asyncio.Future[None] | None = None

    async def open(self, port: int) -> None:
        players = [secrets.token_urlsafe(32) for _ in _SEATS]
        made = await post(port, "/api/v1/tables", players[0], {"settings": _SETTINGS})
        await self._connect(port, made["code"], players)
        for seat in (1, 2, 3):
            self._command(seat, f'"type":"sit","seat":"{_SEATS[seat]}","name":"Player {seat}"')
        await self._finished()
        self._command(0, '"type":"start"')
        await self._moved()

    def close(self) -> None:
        for socket in self._sockets:
            socket.close()

    async def play(self) -> float:
        """Make one move, and return the seconds until the last seat saw it."""
        self._send_move()
        sent = self._sent
        await self._moved()
        return self._seen - sent

    async def _connect(self, port: int, code: str, players: list[str]) -> None:
        for socket, secret in zip(self._sockets, players, strict=True):
            await socket.open(port, f"/api/v1/tables/{code}/socket")
            socket.send(json.dumps({"type": "hello", "secret": secret}).encode())

    def _send_move(self) -> None:
        if self.is_between_deals:
            for seat in range(4):
                self._command(seat, f'"type":"next","move":{self.move}')
            return
        for seat, state in enumerate(self._states):
            start = state.index(_LEGAL) + len(_LEGAL)
            if legal := state[start : state.index(b"]", start)]:
                action = self._choice(legal.decode().split(","))
                self._command(seat, f'"type":"act","move":{self.move},"action":{action}')
                return
        self._fail("nobody has a legal action")

    def _choice(self, legal: list[str]) -> str:
        """Short auctions, no raised stakes, and any card."""
        if '"pass"' not in legal:
            return self._chance.choice(legal)
        bids = [action for action in legal if action[1:-1].isdecimal()]
        return bids[0] if bids and self._chance.random() < 0.5 else '"pass"'

    def _command(self, seat: int, fields: str) -> None:
        self._commands += 1
        self._unanswered += 1
        self._sent = time.perf_counter()
        self._sockets[seat].send(f'{{{fields},"id":"c{self._commands}"}}'.encode())

    async def _moved(self) -> None:
        self._behind = {0, 1, 2, 3}
        await self._finished()
        self.move += 1
        self._look(self._states[0])

    def _look(self, state: bytes) -> None:
        self.is_between_deals = b'"status":"between"' in state
        if found := _DEAL.search(state):
            self.deal = int(found[1])

    def _finished(self) -> asyncio.Future[None]:
        self._done = asyncio.get_running_loop().create_future()
        return self._done

    def _hear(self, seat: int, message: bytes) -> None:
        if message.startswith(b'{"type":"state"'):
            found = _MOVE.search(message)
            if found and int(found[1]) > self.move and seat in self._behind:
                self._states[seat] = message
                self._behind.remove(seat)
                self._seen = time.perf_counter()
        elif message.startswith(b'{"type":"ack"'):
            self._unanswered -= 1
        else:
            self._fail(f"the server said {message[:200].decode(errors='replace')}")
        if self._done and not (self._behind or self._unanswered or self._done.done()):
            self._done.set_result(None)


class RelayedTable(Table):
    """The same traffic for a relay, which has no seats to take and no rules to obey."""

    async def open(self, port: int) -> None:
        # The relay answers a hello with an acknowledgement.
        self._unanswered = 4
        greeted = self._finished()
        await self._connect(port, f"T{self._number}", ["-" * 43] * 4)
        await greeted

    def _send_move(self) -> None:
        self._command(self.move % 4, f'"type":"act","move":{self.move},"action":"JS"')
