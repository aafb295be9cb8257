"""`twentynine backup`: a copy of the SQLite database."""

from pathlib import Path
from typing import Annotated

import typer

from twentynine.cli.running import DatabaseOption


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The copy. It must not exist yet.")],
    database: DatabaseOption = None,
) -> None:
    """Copy the SQLite database, even while a server is using it."""
    from twentynine.server.storage.database.backup import back_up

    copy = back_up(database, file)
    print(f"Backed up to {copy}")
