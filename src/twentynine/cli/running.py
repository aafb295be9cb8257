"""Options that the commands for running a site share."""

from enum import StrEnum
from typing import Annotated, Any

import typer


class LogLevel(StrEnum):
    debug = "debug"
    info = "info"
    warning = "warning"
    error = "error"


DatabaseOption = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        help="Where tables are kept: sqlite:///tables.db, or postgresql://user@host/name.",
        show_default="in your data folder",
    ),
]
WorkersOption = Annotated[int, typer.Option(min=1, max=256, metavar="N", help="Processes to run.")]
BotThreadsOption = Annotated[
    int | None,
    typer.Option(
        min=2,
        max=256,
        metavar="N",
        help="Threads for bots and the coach, in each process.",
        show_default="one fewer than the cores, 2 to 8",
    ),
]
LobbyHoursOption = Annotated[
    int,
    typer.Option(
        min=0,
        max=1_000_000,
        metavar="N",
        help="Delete a table that was never dealt after so long unused. 0 keeps them.",
    ),
]
LogLevelOption = Annotated[
    LogLevel,
    typer.Option(metavar="LEVEL", case_sensitive=False, help="debug, info, warning, error."),
]


def unflagged(context: typer.Context) -> dict[str, Any]:
    """The settings that have no flag, which were passed to `main` as arguments."""
    return dict(context.ensure_object(dict).get("config", {}))
