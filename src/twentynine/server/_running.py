"""Listening on a port, and serving until told to stop."""

import errno
import os
import socket
from urllib.parse import urlsplit

import uvicorn

from twentynine.game._errors import N_, quoted
from twentynine.server._address import Address, network_address
from twentynine.server._app import create_app
from twentynine.server._database import open_database
from twentynine.server._errors import StartError
from twentynine.server._messages import LARGEST_MESSAGE


class Server:
    """Once made, it holds its port: visitors wait there until `run` answers them."""

    def __init__(self, host: str, port: int, database: str | None, public_url: str | None) -> None:
        public_url = _origin(public_url) if public_url else None
        self._listener = _listen(host, port)
        bound, port = self._listener.getsockname()[:2]
        everywhere = bound in ("0.0.0.0", "::")
        own = "127.0.0.1" if everywhere else f"[{bound}]" if ":" in bound else bound
        network = network_address() if everywhere else None
        self.url = f"http://{own}:{port}"
        self.address = Address(public_url, f"http://{network}:{port}" if network else None)
        self._app = create_app(open_database(database), self.address)

    def run(self) -> None:
        config = uvicorn.Config(
            self._app,
            log_level="warning",
            access_log=False,
            server_header=False,
            proxy_headers=False,
            ws_max_size=LARGEST_MESSAGE,
            # A phone that falls asleep says nothing, so only an unanswered ping shows it gone.
            ws_ping_interval=10,
            ws_ping_timeout=15,
            timeout_graceful_shutdown=3,
        )
        uvicorn.Server(config).run([self._listener])


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except (OSError, TypeError, ValueError) as error:
        number = getattr(error, "errno", None)
        if number == errno.EADDRINUSE:
            pattern = N_("Port {port} is in use. Choose another with --port.")
            raise StartError(pattern, port=port) from None
        cause = os.strerror(number) if number and number > 0 else str(error).partition(" (")[0]
        pattern = N_("Cannot listen on {host}, port {port}: {cause}")
        raise StartError(pattern, host=quoted(host), port=port, cause=cause) from None
    # Otherwise a snapshot waits until the small acknowledgement before it is confirmed.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _origin(url: str) -> str:
    wrong = StartError(N_("--public-url must look like https://cards.example.org"))
    try:
        parts = urlsplit(url)
    except ValueError:
        raise wrong from None
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.path.strip("/"):
        raise wrong
    return f"{parts.scheme}://{parts.netloc.lower()}"
