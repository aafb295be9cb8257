"""Clients that do as docs/develop/protocol.md says: reconnect, and resend with the same id."""

import asyncio
import json
import secrets
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

SETTINGS = {"level": "basic", "pace": "instant", "options": {"match_points": 1}}
RETRY_SECONDS = 0.2


@dataclass
class Ledger:
    """All that the clients were told. Commands are keyed by table and id."""

    acknowledged: dict = field(default_factory=dict)
    refused: dict = field(default_factory=dict)
    shown: set = field(default_factory=set)
    winners: dict = field(default_factory=dict)
    strangers: list = field(default_factory=list)
    """Each quick match's code, with the secret of each who was told to go there."""
    owed: Counter = field(default_factory=Counter)
    """Faults that the next client with a command to send must suffer."""

    def take(self, fault):
        is_owed = self.owed[fault] > 0
        self.owed[fault] -= is_owed
        return is_owed


async def play_match(http, servers, ledger, chance):
    """Two people, who start on different servers, against two bots."""
    south, north = (Player(seat, servers, ledger, chance) for seat in "SN")
    code = await _new_table(http, servers, south.secret, chance)
    ledger.winners[code] = None
    first = chance.randrange(len(servers))
    winners = await asyncio.gather(south.play(code, first), north.play(code, first + 1))
    assert winners[0] == winners[1]
    ledger.winners[code] = winners[0]


async def play_quick_matches(http, servers, ledger, chance, secret, is_over):
    """One of many strangers. Each asks either server, and plays the match out.

    Returns once it is too late for another table to fill.
    """
    while code := await _seat_among_strangers(http, servers, secret, chance, is_over):
        ledger.strangers.append((code, secret))
        stranger = Stranger(secret, servers, ledger, chance)
        ledger.winners[code] = await stranger.play(code, chance.randrange(len(servers)))


async def _seat_among_strangers(http, servers, secret, chance, is_over):
    while True:
        method = "DELETE" if is_over() else "POST"
        url = f"http://127.0.0.1:{chance.choice(servers).port}/api/v1/quick"
        with suppress(httpx.TransportError):
            reply = await http.request(method, url, headers={"Authorization": f"Bearer {secret}"})
            assert reply.status_code in (200, 503), reply.text
            if reply.is_success and (reply.json()["code"] or method == "DELETE"):
                return reply.json()["code"]
        await asyncio.sleep(RETRY_SECONDS)


async def _new_table(http, servers, secret, chance):
    while True:
        try:
            reply = await http.post(
                f"http://127.0.0.1:{chance.choice(servers).port}/api/v1/tables",
                json={"settings": SETTINGS},
                headers={"Authorization": f"Bearer {secret}"},
            )
        except httpx.TransportError:
            pass
        else:
            if reply.status_code == 201:
                return reply.json()["code"]
            assert reply.status_code == 503, reply.text
        await asyncio.sleep(RETRY_SECONDS)


class Player:
    def __init__(self, seat, servers, ledger, chance):
        self.secret = secrets.token_urlsafe(32)
        self._seat, self._servers, self._ledger, self._chance = seat, servers, ledger, chance
        self._pending = self._last = None
        self._answered = set()

    async def play(self, code, server):
        """Returns the match's winner."""
        self._code = code
        while True:
            port = self._servers[server % len(self._servers)].port
            url = f"ws://127.0.0.1:{port}/api/v1/tables/{code}/socket"
            try:
                async with connect(url, proxy=None, compression=None) as self._socket:
                    if winner := await self._visit():
                        return winner
            except (OSError, WebSocketException):
                await asyncio.sleep(RETRY_SECONDS)
            server += 1

    async def _visit(self):
        await self._send({"type": "hello", "secret": self.secret})
        if self._pending:
            await self._send(self._pending)
        state = None
        async for text in self._socket:
            message = json.loads(text)
            if message["type"] == "state":
                state = message
                self._note(state)
            else:
                await self._take_answer(message)
            if state is None or self._pending:
                continue
            if state["table"]["winner"]:
                return state["table"]["winner"]
            command = self._command(state)
            if command and _occasion(command) not in self._answered:
                await self._issue(command)
        return None

    def _note(self, state):
        if state["view"]:
            history = state["view"]["history"]
            action = history[-1]["action"] if history else None
            self._ledger.shown.add((self._code, state["move"], action))

    def _command(self, state):
        table, move = state["table"], state["move"]
        if state["you"]["seat"] is None:
            return {"type": "sit", "seat": self._seat}
        if table["status"] == "lobby":
            may_start = state["you"]["host"] and not table["seats"]["N"]["bot"]
            return {"type": "start"} if may_start else None
        if table["status"] == "between":
            return {"type": "next", "move": move}
        legal = [action for action in state["view"]["legal_actions"] if action != "single"]
        if not legal:
            return None
        return {"type": "act", "move": move, "action": self._chance.choice(legal[:3])}

    async def _issue(self, command):
        self._pending = command | {"id": secrets.token_hex(8)}
        await self._send(self._pending)
        if self._ledger.take("cut"):
            # Gone before the answer, so it cannot know whether the command was stored.
            self._socket.transport.abort()
            raise ConnectionAbortedError
        if self._ledger.take("repeat"):
            await self._send(self._pending)
            await self._send(self._last or self._pending)

    async def _take_answer(self, answer):
        key, pending = (self._code, answer["id"]), self._pending
        is_awaited = pending and answer["id"] == pending["id"]
        if answer.get("code") == "unavailable":
            if is_awaited:
                await asyncio.sleep(RETRY_SECONDS)
                await self._send(pending)
        elif not is_awaited:
            # A repeat must get the answer that the command got the first time.
            first = self._ledger.acknowledged if answer["type"] == "ack" else self._ledger.refused
            assert key in first, answer
        else:
            if answer["type"] == "ack":
                self._ledger.acknowledged[key] = self._last = pending
            else:
                # A bot may have covered for this player, or the next deal come by itself.
                assert answer["code"] == "stale", answer
                self._ledger.refused[key] = pending
            self._answered.add(_occasion(pending))
            self._pending = None

    async def _send(self, message):
        await self._socket.send(json.dumps(message))


class Stranger(Player):
    """North-South bid 28 on anything, which ends a match to six in six deals."""

    def __init__(self, secret, servers, ledger, chance):
        super().__init__(None, servers, ledger, chance)
        self.secret = secret

    def _command(self, state):
        command = super()._command(state)
        if command and command["type"] == "act":
            wanted = {"reveal", "28" if state["you"]["seat"] in "NS" else None}
            command["action"] = max(state["view"]["legal_actions"], key=wanted.__contains__)
        return command


def _occasion(command):
    return command["type"], command.get("move")
