"""A process that takes duties and reviews from the database, and serves no tables."""

import asyncio
import socket
from functools import partial

from sqlalchemy import Engine

from twentynine.server._app import worker_app
from twentynine.server._crew import Crew
from twentynine.server._database import open_database
from twentynine.server._logging import start_logging
from twentynine.server._process import on_stop, supervise, tune
from twentynine.server._running import listen, run_app
from twentynine.server._setup import Setup


class Worker:
    """With a port, it answers there for its health and metrics."""

    def __init__(self, setup: Setup, host: str, port: int | None) -> None:
        self._setup = setup
        self._listener = None if port is None else listen(host, port)
        self.port = self._listener.getsockname()[1] if self._listener else None
        self._engine = open_database(setup.database)

    def run(self) -> None:
        start_logging(self._setup.log_level)
        if self._setup.workers == 1:
            _work(self._setup, self._listener, self._engine)
        else:
            self._engine.dispose()
            supervise(
                self._setup.workers,
                partial(_work, self._setup, self._listener),
                self._setup.log_level,
            )


def _work(setup: Setup, listener: socket.socket | None, engine: Engine | None = None) -> None:
    crew = Crew(engine or open_database(setup.database), setup)
    if listener:
        run_app(worker_app(crew), listener, setup)
    else:
        tune()
        asyncio.run(_until_stopped(crew))


async def _until_stopped(crew: Crew) -> None:
    loop, stopped = asyncio.get_running_loop(), asyncio.Event()
    on_stop(lambda: loop.is_closed() or loop.call_soon_threadsafe(stopped.set))
    async with crew.at_work():
        await stopped.wait()
