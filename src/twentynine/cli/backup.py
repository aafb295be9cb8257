"""`twentynine backup`: a copy of the database."""

from pathlib import Path
from typing import Annotated

import typer

from twentynine.cli.running import DatabaseOption


def backup(
    file: Annotated[
        Path | None,
        typer.Argument(
            metavar="FILE",
            help="The copy. It must not exist yet.",
            show_default="a dated one, beside the database",
        ),
    ] = None,
    database: DatabaseOption = None,
) -> None:
    """Copy the database into one file, even while a server is using it."""
    from twentynine.server.storage.database.backup import back_up

    copy = back_up(database, file)
    print(f"Backed up to {copy}")
