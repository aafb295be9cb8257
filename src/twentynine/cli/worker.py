"""`twentynine worker`: bots and reviews for servers that share its database."""

from contextlib import suppress
from typing import Annotated

import typer

from twentynine.cli.running import (
    BotThreadsOption,
    DatabaseOption,
    LogLevel,
    LogLevelOption,
    WorkersOption,
    unflagged,
)


def worker(
    context: typer.Context,
    database: DatabaseOption = None,
    workers: WorkersOption = 1,
    bot_threads: BotThreadsOption = None,
    metrics_host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Where --metrics-port listens.")
    ] = "127.0.0.1",
    metrics_port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, metavar="N", help="Serve /metrics, /healthz and /readyz."),
    ] = None,
    log_level: LogLevelOption = LogLevel.warning,
) -> None:
    """Take bots' turns, turn clocks and reviews for the servers on a database."""
    from twentynine.server.launch.worker import Worker
    from twentynine.server.ops.config import Config

    # A worker deletes no lobbies: only the servers have --lobby-hours.
    config = Config(
        database,
        workers=workers,
        bot_threads=bot_threads,
        lobby_hours=0,
        log_level=log_level.value,
        **unflagged(context),
    )
    ready = Worker(config, metrics_host, metrics_port)
    metrics = f", with metrics on port {ready.port}" if ready.port else ""
    print(f"The worker is running{metrics} (Ctrl-C stops it)", flush=True)
    with suppress(KeyboardInterrupt):
        ready.run()
