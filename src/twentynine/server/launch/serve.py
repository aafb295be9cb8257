"""Listening on a port, and serving until told to stop."""

import errno
import os
import socket
import sys
from collections.abc import Iterable
from functools import partial
from ipaddress import ip_network

import uvicorn
from sqlalchemy import Engine
from starlette.applications import Starlette

from twentynine.game.errors import N_, quoted
from twentynine.server.api.address import Address
from twentynine.server.api.app import create_app
from twentynine.server.api.compression import LeanSocket
from twentynine.server.api.offline_site import OfflineSite
from twentynine.server.launch.network import address_for_phones, interfaces
from twentynine.server.launch.platforms import event_loop, fitted
from twentynine.server.ops.config import Config
from twentynine.server.ops.errors import StartError
from twentynine.server.ops.logs import start_logging
from twentynine.server.ops.supervisor import on_stop, supervise, tune
from twentynine.server.runtime.services import Services
from twentynine.server.storage.database.connect import open_database
from twentynine.site.origin import typed_origin


class Server:
    """The port is opened on construction, and connections queue there until `run` is called."""

    def __init__(self, host: str, port: int, public_url: str | None, config: Config) -> None:
        config = fitted(config, sys.platform)
        public_url = typed_origin(public_url, "--public-url") if public_url else None
        # A mistyped proxy is refused before anything is opened.
        _networks(config.proxies)
        self._site = OfflineSite.read(config.site, config.community) if config.site else None
        self._config, self._listener = config, listen(host, port)
        bound, port = self._listener.getsockname()[:2]
        everywhere = bound in ("0.0.0.0", "::")
        own = "127.0.0.1" if everywhere else f"[{bound}]" if ":" in bound else bound
        network = address_for_phones(interfaces()) if everywhere else None
        self.url = f"http://{own}:{port}"
        self.address = Address(public_url, f"http://{network}:{port}" if network else None)
        self._engine = open_database(config.database)

    def run(self) -> None:
        start_logging(self._config.log_level)
        serve = partial(_serve, self._config, self.address, self._site, self._listener)
        if self._config.workers == 1:
            serve(self._engine)
        else:
            self._engine.dispose()
            supervise(self._config.workers, serve, self._config.log_level)


def _serve(
    config: Config,
    address: Address,
    site: OfflineSite | None,
    listener: socket.socket,
    engine: Engine | None = None,
) -> None:
    services = Services(config, engine)
    run_app(create_app(services, address, config, site), listener, config)


def run_app(app: Starlette, listener: socket.socket, config: Config) -> None:
    settings = uvicorn.Config(
        app,
        loop=event_loop(sys.platform),
        log_config=None,
        access_log=False,
        server_header=False,
        # Set both, or uvicorn would also trust 127.0.0.1 or $FORWARDED_ALLOW_IPS.
        proxy_headers=bool(config.proxies),
        forwarded_allow_ips=_networks(config.proxies),
        ws=LeanSocket,
        ws_max_size=config.limits.message_bytes,
        ws_per_message_deflate=config.compress,
        # A sleeping phone does not close its socket, so only a missed ping shows that it left.
        ws_ping_interval=10,
        ws_ping_timeout=15,
        timeout_graceful_shutdown=3,
    )
    server = uvicorn.Server(settings)
    # uvicorn raises the signal again once it has stopped, which would look like a crash.
    on_stop(lambda: setattr(server, "should_exit", True))
    tune()
    server.run([listener])


def _networks(proxies: Iterable[str]) -> list[str]:
    found = []
    for proxy in proxies:
        try:
            network = ip_network(proxy)
        except ValueError:
            pattern = "--proxy takes an address or a network, such as 10.0.0.0/24, not {text}."
            raise StartError(pattern, text=quoted(proxy)) from None
        found.append(str(network))
        if network.version == 4:
            # How the same proxy appears to a server that listens on "::".
            found.append(f"::ffff:{network.network_address}/{96 + network.prefixlen}")
    return found


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server(
            (host, port), family=family, backlog=2048, dualstack_ipv6=host == "::"
        )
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
