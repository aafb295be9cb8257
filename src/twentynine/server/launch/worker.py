"""A process that runs bots, clocks and reviews, and serves no tables."""

import asyncio
import socket
import sys
from functools import partial

from sqlalchemy import Engine

from twentynine.server.api.app import worker_app
from twentynine.server.launch.platforms import fitted
from twentynine.server.launch.serve import listen, run_app
from twentynine.server.ops.config import Config
from twentynine.server.ops.logs import start_logging
from twentynine.server.ops.supervisor import on_stop, supervise, tune
from twentynine.server.runtime.services import Services
from twentynine.server.storage.database.connect import open_database


class Worker:
    """Given a port, it serves /healthz, /readyz and /metrics there."""

    def __init__(self, config: Config, host: str, port: int | None) -> None:
        self._config = fitted(config, sys.platform)
        self._listener = None if port is None else listen(host, port)
        self.port = self._listener.getsockname()[1] if self._listener else None
        self._engine = open_database(config.database)

    def run(self) -> None:
        start_logging(self._config.log_level)
        if self._config.workers == 1:
            _work(self._config, self._listener, self._engine)
        else:
            self._engine.dispose()
            supervise(
                self._config.workers,
                partial(_work, self._config, self._listener),
                self._config.log_level,
            )


def _work(config: Config, listener: socket.socket | None, engine: Engine | None = None) -> None:
    services = Services(config, engine)
    if listener:
        run_app(worker_app(services), listener, config)
    else:
        tune()
        asyncio.run(_until_stopped(services))


async def _until_stopped(services: Services) -> None:
    loop, stopped = asyncio.get_running_loop(), asyncio.Event()
    on_stop(lambda: loop.is_closed() or loop.call_soon_threadsafe(stopped.set))
    async with services.running():
        await stopped.wait()
