"""Four clients at a table. They search each frame for what they need, and parse no more."""

import asyncio
import json
import random
import re
import secrets
import time
from collections.abc import Callable
from functools import partial

from benchmarks.load.wire import Socket, request

_SEATS = "SNEW"
# These match a key of a state, and the end of a path in a change.
MOVE = re.compile(rb'"move":(\d+)')
LEGAL = re.compile(rb'legal_actions":\[([^]]*)')
STATUS = re.compile(rb'status":"(\w+)')
_DEAL = re.compile(rb'deal":(\d+)')
NEWS = (b'{"type":"change"', b'{"type":"state"')
# With no doubles or single hands a deal is worth one point, so this is at least 99 deals.
_SETTINGS = {"options": {"match_points": 99}}


def choice(legal: bytes, chance: random.Random) -> str:
    """Short auctions, no raised stakes, and any card."""
    actions = legal.decode().split(",")
    if '"pass"' not in actions:
        return chance.choice(actions)
    bids = [action for action in actions if action[1:-1].isdecimal()]
    return bids[0] if bids and chance.random() < 0.5 else '"pass"'


class Table:
    """One move is in flight at a time. It is done when all four seats have been shown it."""

    def __init__(self, number: int, fail: Callable[[str], None], *, changes: bool = True) -> None:
        self.move = 0
        self.deal = 0
        self.is_between_deals = False
        self._number, self._fail, self._chance = number, fail, random.Random(number)
        self._sockets = [Socket(partial(self._hear, seat), fail) for seat in range(4)]
        self._hello = {"type": "hello", "changes": changes}
        self._legal = [b""] * 4
        self._behind: set[int] = set()
        self._commands = self._unanswered = 0
        self._done: asyncio.Future[None] | None = None

    @property
    def bytes_received(self) -> int:
        return sum(socket.bytes_received for socket in self._sockets)

    async def open(self, port: int) -> None:
        players = [secrets.token_urlsafe(32) for _ in _SEATS]
        made = await request(port, "/api/v1/tables", players[0], {"settings": _SETTINGS})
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
            socket.send(json.dumps(self._hello | {"secret": secret}).encode())

    def _send_move(self) -> None:
        if self.is_between_deals:
            for seat in range(4):
                self._command(seat, f'"type":"next","move":{self.move}')
            return
        for seat, legal in enumerate(self._legal):
            if legal:
                action = choice(legal, self._chance)
                self._command(seat, f'"type":"act","move":{self.move},"action":{action}')
                return
        self._fail("nobody has a legal action")

    def _command(self, seat: int, fields: str) -> None:
        self._commands += 1
        self._unanswered += 1
        self._sent = time.perf_counter()
        self._sockets[seat].send(f'{{{fields},"id":"c{self._commands}"}}'.encode())

    async def _moved(self) -> None:
        self._behind = {0, 1, 2, 3}
        await self._finished()
        self.move += 1

    def _look(self, seat: int, message: bytes) -> None:
        if found := LEGAL.search(message):
            self._legal[seat] = found[1]
        if seat == 0 and (found := STATUS.search(message)):
            self.is_between_deals = found[1] == b"between"
            if found := _DEAL.search(message):
                self.deal = int(found[1])

    def _finished(self) -> asyncio.Future[None]:
        self._done = asyncio.get_running_loop().create_future()
        return self._done

    def _hear(self, seat: int, message: bytes) -> None:
        if message.startswith(NEWS):
            self._look(seat, message)
            found = MOVE.search(message)
            if found and int(found[1]) > self.move and seat in self._behind:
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
