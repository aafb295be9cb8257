"""What most people do: play alone against three `expert` bots, at the normal pace."""

import asyncio
import json
import random
import re
import secrets
import time
from collections import Counter
from collections.abc import AsyncIterator, Iterable
from typing import NamedTuple

import httpx

from benchmarks.load.processes import Server
from benchmarks.load.tables import LEGAL, MOVE, NEWS, STATUS, choice
from benchmarks.load.wire import Socket, request
from twentynine.tables.settings import PACES

_QUICK = {"level": "basic", "pace": "instant", "options": {"match_points": 99}}
_PACE = PACES["normal"]
_SECONDS_FOR_PERSON = 2.0
_SECONDS_LATE = 0.1
_MOVES_IN_A_DEAL = 44
_CHOICES = re.compile(r'bot_moves_total\{thought="(\w+)"\} (\S+)')


class Bots(NamedTuple):
    """How many choices the bots made, and shares of them and of all their moves."""

    choices: int
    full: float
    hurried: float
    on_time: float

    def __str__(self) -> str:
        shares = f"{self.full:4.0%} full, {self.hurried:4.0%} hurried, {self.on_time:4.0%} on time"
        return f"{shares}, of {self.choices:,} choices"


class _Player:
    """Hurries to some stage of the first deal, and from there plays at a person's pace."""

    def __init__(self, number: int, lateness: list[float], failures: list[str]) -> None:
        self.is_paced = False
        self._chance, self._lateness, self._failures = random.Random(number), lateness, failures
        self._socket = Socket(self._hear, failures.append)
        self._paced_from = self._chance.randrange(1, _MOVES_IN_A_DEAL)
        self._move, self._moved_at, self._bot_is_next = 0, 0.0, False
        self._legal = self._status = b""
        self._timer: asyncio.TimerHandle | None = None

    async def open(self, port: int) -> None:
        secret = secrets.token_urlsafe(32)
        made = await request(port, "/api/v1/tables", secret, {"solo": True, "settings": _QUICK})
        await self._socket.open(port, f"/api/v1/tables/{made['code']}/socket")
        self._socket.send(json.dumps({"type": "hello", "secret": secret, "changes": True}).encode())

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._socket.close()

    def _hear(self, message: bytes) -> None:
        if message.startswith(NEWS):
            found = MOVE.search(message)
            if found and int(found[1]) > self._move:
                self._move = int(found[1])
                self._moved(message)
        elif not message.startswith(b'{"type":"ack"'):
            self._failures.append(f"the server said {message[:200].decode(errors='replace')}")

    def _moved(self, message: bytes) -> None:
        waited, self._moved_at = time.perf_counter() - self._moved_at, time.perf_counter()
        if self.is_paced and self._bot_is_next:
            # A bot takes twice its pace at the start of a trick.
            self._lateness.append(waited - (2 * _PACE if waited > 1.9 * _PACE else _PACE))
        # A change leaves out what is as it was.
        if found := LEGAL.search(message):
            self._legal = found[1]
        if found := STATUS.search(message):
            self._status = found[1]
        if self._legal:
            self._reply(f'"type":"act","action":{choice(self._legal, self._chance)}')
        elif self._status == b"between":
            self._reply('"type":"next"')
        else:
            self._bot_is_next = True

    def _reply(self, fields: str) -> None:
        self._bot_is_next = False
        if not self.is_paced and self._move >= self._paced_from:
            self.is_paced = True
            settings = {"level": "expert", "pace": "normal"}
            self._socket.send(
                json.dumps({"type": "settings", "id": "s", "settings": settings}).encode()
            )
        command = f'{{{fields},"move":{self._move},"id":"c{self._move}"}}'.encode()
        seconds = self._chance.uniform(0, 2 * _SECONDS_FOR_PERSON) if self.is_paced else 0
        self._timer = asyncio.get_running_loop().call_later(seconds, self._socket.send, command)


async def against_expert(
    server: Server, counts: Iterable[int], seconds: float
) -> AsyncIterator[tuple[int, Bots]]:
    """How the bots fare as the number of tables grows to each of `counts`."""
    players: list[_Player] = []
    lateness: list[float] = []
    failures: list[str] = []
    try:
        for count in counts:
            for number in range(len(players), count):
                players.append(_Player(number, lateness, failures))
                await players[-1].open(server.port)
            while not (failures or all(player.is_paced for player in players)):
                await asyncio.sleep(0.1)
            await asyncio.sleep(_SECONDS_FOR_PERSON)
            before = await _choices(server)
            lateness.clear()
            await asyncio.sleep(seconds)
            made = await _choices(server) - before
            if failures or not made:
                raise RuntimeError(failures[0] if failures else "no bot had a choice to make")
            on_time = sum(late <= _SECONDS_LATE for late in lateness) / len(lateness)
            total = made.total()
            yield count, Bots(total, made["full"] / total, made["hurried"] / total, on_time)
    finally:
        for player in players:
            player.close()


async def _choices(server: Server) -> Counter[str]:
    async with httpx.AsyncClient(trust_env=False) as client:
        page = await client.get(f"http://127.0.0.1:{server.port}/metrics")
    return Counter({thought: int(float(count)) for thought, count in _CHOICES.findall(page.text)})
