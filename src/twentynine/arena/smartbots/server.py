"""Serves a bot over the Smart Bots protocol. Nothing is kept from one request to the next."""

import json
import socket
import sys
import threading
import time
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Any

from twentynine import bots
from twentynine.arena.clock import allowance, choose_on_clock, warm_up
from twentynine.arena.own import BotFailure, OwnBot
from twentynine.arena.smartbots.protocol import (
    LARGEST_MESSAGE,
    ROUTES,
    RULES,
    Json,
    ProtocolError,
    answer_for,
)
from twentynine.arena.smartbots.replay import deal_for
from twentynine.arena.smartbots.request import read_request
from twentynine.game import Match, Phase, Word
from twentynine.game.errors import N_, ExplainedError, quoted

_PHASES = {route: phase for phase, route in ROUTES.items()}
_MADE_UP = "The cards that the bot could not see are made up."
# The contest's sandbox is a web page, and calls the bot from the browser.
_HEADERS = (
    "Content-Type: application/json",
    "Allow: GET, POST, OPTIONS",
    "Access-Control-Allow-Origin: *",
    "Access-Control-Allow-Methods: GET, POST, OPTIONS",
    "Access-Control-Allow-Headers: *",
    "Access-Control-Allow-Private-Network: true",
    "Access-Control-Max-Age: 86400",
)


class BotServer(ThreadingTCPServer):
    """Listens and warms up the bot when it is created. Port 0 takes any free port."""

    daemon_threads = True
    # On Windows this option would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = 128

    def __init__(self, host: str, port: int, player: str | OwnBot, seed: int | None = None) -> None:
        if isinstance(player, OwnBot):
            player.create(seed)  # so that a broken one fails now
        else:
            warm_up(player, RULES)
        self.player, self.seed = player, seed
        # A programmer's own bot may not be safe to call from two threads.
        self._one_at_a_time = threading.Lock()
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            super().__init__((host, port), _Handler)
        except (OSError, TypeError) as error:
            raise ExplainedError(
                N_("Cannot listen on port {port} of {host}: {cause}"),
                port=port,
                host=quoted(host),
                cause=getattr(error, "strerror", None) or str(error),
            ) from None

    @property
    def url(self) -> str:
        host, port = self.socket.getsockname()[:2]
        return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"

    def answer(self, body: bytes, phase: Phase) -> Json:
        started = time.perf_counter()
        try:
            fields = json.loads(body)
        except (ValueError, RecursionError):
            raise ProtocolError(N_("the request is not JSON")) from None
        request = read_request(fields, phase)
        deal, player = deal_for(request), self.player
        view, deadline = deal.view(request.seat), started + request.remaining
        if not view.legal_actions:
            return answer_for(Word.PASS)
        if isinstance(player, str):
            bot = bots.create(player, seed=self.seed)
            return answer_for(choose_on_clock(bot, view, deadline - time.perf_counter()))
        with self._one_at_a_time:
            own, match = player.create(self.seed), Match(RULES, [deal], comment=_MADE_UP)
            limit = allowance(view, deadline - time.perf_counter())
            return answer_for(player.ask(own, match, limit))

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A caller that hangs up is not an error.
        if not isinstance(sys.exception(), OSError):
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: BotServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    timeout = 30

    def _serve(self) -> None:
        body = self._body()
        if body is None:
            return
        route = self.path.partition("?")[0]
        method = "GET" if route == "/hi" else "POST"
        if self.command == "OPTIONS":
            self._send(HTTPStatus.OK, {})
        elif route != "/hi" and route not in _PHASES:
            routes = ", ".join(("/hi", *_PHASES))
            self.send_error(HTTPStatus.NOT_FOUND, f"{quoted(route)} is none of {routes}")
        elif self.command != method:
            self.send_error(HTTPStatus.METHOD_NOT_ALLOWED, f"{route} takes {method}")
        elif route == "/hi":
            self._send(HTTPStatus.OK, {"value": "hello"})
        else:
            try:
                self._send(HTTPStatus.OK, self.server.answer(body, _PHASES[route]))
            except ProtocolError as error:
                self.send_error(HTTPStatus.BAD_REQUEST, str(error))
            except BotFailure as failure:
                # The traceback shows the bot's source, which is not the caller's to see.
                print(failure, end="\n\n", file=sys.stderr)
                cause = "the bot failed: its server has printed why"
                self.send_error(HTTPStatus.INTERNAL_SERVER_ERROR, cause)

    do_GET = do_POST = do_OPTIONS = do_PUT = do_PATCH = do_DELETE = _serve  # noqa: N815

    def _body(self) -> bytes | None:
        """The request's body, or None once it has been refused."""
        length = self.headers.get("Content-Length", "0").strip()
        if "Transfer-Encoding" in self.headers or not (length.isascii() and length.isdigit()):
            self.send_error(HTTPStatus.LENGTH_REQUIRED, "the request needs a Content-Length")
        elif len(length) > 12 or int(length) > LARGEST_MESSAGE:
            cause = f"the request is over {LARGEST_MESSAGE} bytes"
            self.send_error(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, cause)
        else:
            return self.rfile.read(int(length))
        self._drain()
        return None

    def _drain(self) -> None:
        """Closing with input unread resets the connection, and the caller loses the refusal."""
        self.connection.shutdown(socket.SHUT_WR)
        self.connection.settimeout(1)
        deadline = time.monotonic() + 1
        while time.monotonic() < deadline and self.connection.recv(LARGEST_MESSAGE):
            pass

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        self.close_connection = True
        self._send(HTTPStatus(code), {"error": message or HTTPStatus(code).phrase})

    def _send(self, status: HTTPStatus, answer: Json) -> None:
        body = json.dumps(answer)
        lines = (
            f"HTTP/1.1 {status.value} {status.phrase}",
            *_HEADERS,
            f"Connection: {'close' if self.close_connection else 'keep-alive'}",
            f"Content-Length: {len(body)}",
        )
        # A single write sends the headers and the body in one packet.
        self.wfile.write("\r\n".join((*lines, "", body)).encode())

    def log_message(self, format: str, *args: Any) -> None:
        """Logs nothing, not even an idle connection that times out."""
