"""`twentynine restore`: a backup in the database's place."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from twentynine.cli.running import DatabaseOption


def restore(
    file: Annotated[
        Path | None,
        typer.Argument(
            metavar="FILE",
            help="A backup, the name of a dated one, or - for standard input.",
            show_default="list the dated backups",
        ),
    ] = None,
    database: DatabaseOption = None,
) -> None:
    """Put a backup in the database's place, and keep what was there for a week."""
    from twentynine.server.storage.database import backup_folder, location
    from twentynine.server.storage.database import restore as restoring

    if file is None:
        place = location.locate(database)
        folder, backups = backup_folder.folder_of(place), backup_folder.backups_of(place)
        heading = "Name one of these backups in {} (times are UTC):"
        print((heading if backups else "There are no backups in {}").format(folder))
        for backup in backups:
            print(f"  {backup.name}")
        return
    kept = restoring.restore(database, sys.stdin.buffer if str(file) == "-" else file)
    print(f"Restored. For a week, what it replaced is kept in {kept}" if kept else "Restored.")
