"""A server in its own process, and the waits that only a server has."""

import secrets
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import httpx
from websockets.sync.client import connect

from benchmarks.load.processes import game_server
from benchmarks.waits import hosts
from benchmarks.waits.games import Games, log_of
from benchmarks.waits.programs import Program
from benchmarks.waits.timing import Stopwatch, Wait
from twentynine import Match
from twentynine.server.runtime.identity import credential_of, new_code
from twentynine.server.storage.database.connect import open_database
from twentynine.server.storage.database.dialects import transaction
from twentynine.server.storage.tables import event_log
from twentynine.tables import Table


class Server(hosts.Host):
    def __init__(self, games: Games, stopwatch: Stopwatch, stack: ExitStack) -> None:
        self.games, self.stopwatch, self._stack = games, stopwatch, stack
        self.folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        self.database = str(self.folder / "tables.db")
        self._engine, self._has_matches = open_database(self.database), False
        stack.callback(self._engine.dispose)
        self._client = stack.enter_context(httpx.Client(trust_env=False, timeout=None))
        self._sockets = stack.enter_context(ExitStack())
        self._address = self.start()

    def start(self) -> str:
        address = f"127.0.0.1:{self._stack.enter_context(game_server(self.database)).port}"
        self._client.get(f"http://{address}/").raise_for_status()
        return f"{address}/api/v1"

    def ask(
        self, path: str, form: object = None, method: str | None = None, secret: str = hosts.SECRET
    ) -> Any:
        reply = self._client.request(
            method or ("GET" if form is None else "POST"),
            f"http://{self._address}{path}",
            json=form,
            headers={"Authorization": f"Bearer {secret}"},
        )
        if reply.is_error:
            raise RuntimeError(f"{path} was refused: {reply.text}")
        return reply.json() if "json" in reply.headers.get("content-type", "") else reply.text

    def connect(self, code: str) -> tuple[Callable[[str], None], Callable[[], str]]:
        self._sockets.close()
        url = f"ws://{self._address}/tables/{code}/socket"
        socket = self._sockets.enter_context(
            connect(url, proxy=None, max_size=None, max_queue=None)
        )
        return socket.send, lambda: str(socket.recv(timeout=60))

    def store(self, match: Match) -> str:
        log = list(log_of(match, credential_of(hosts.SECRET)))
        with self._engine.connect() as connection, transaction(connection):
            return event_log.add_table(connection, lambda: Table(new_code()), log, time.time()).code

    def store_matches(self) -> None:
        for match in () if self._has_matches else self.games.stored:
            self.store(match)
        self._has_matches = True


@contextmanager
def server(games: Games, stopwatch: Stopwatch) -> Iterator[Server]:
    with ExitStack() as stack:
        yield Server(games, stopwatch, stack)


def _quick_match(at: Server) -> None:
    people = [secrets.token_urlsafe(32) for _ in range(4)]
    while people:
        people = [secret for secret in people if not at.ask("/quick", {}, secret=secret)["code"]]


def _link(at: Server) -> None:
    code = at.ask("/player/link-code", {})["code"]
    at.ask("/player/devices", {"code": code}, secret=secrets.token_urlsafe(32))


def _back_up(at: Server) -> Path:
    at.store_matches()
    copy = at.folder / f"{secrets.token_hex(4)}.db"
    Program(at.games, at.stopwatch, at.folder).command("backup", copy, "--database", at.database)
    return copy


def _restore(at: Server) -> None:
    program = Program(at.games, at.stopwatch, at.folder)
    program.command("restore", _back_up(at), "--database", at.folder / "restored.db")


WAITS = [
    Wait(
        "stored matches: export", lambda at: at.with_matches().timed("/player/export"), 10, "a bar"
    ),
    Wait("stored matches: backup command", _back_up, 10),
    Wait("stored matches: restore command", _restore, 10),
    Wait("quick match", _quick_match),
    Wait("leaderboard", lambda at: at.ask("/leaderboard")),
    Wait("link a device", _link),
    *hosts.WAITS,
    Wait(
        "stored matches: delete",
        lambda at: at.with_matches().timed("/player", None, "DELETE"),
        10,
        "a dialog",
    ),
    Wait("serve command", Server.start),
]
