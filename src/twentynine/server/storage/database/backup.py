"""Copying an SQLite database while servers write to it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from twentynine.server.ops.errors import StartError
from twentynine.server.storage.database.location import expanded, locate
from twentynine.server.storage.database.ownership import owner_of_file


def back_up(address: str | None, target: Path) -> Path:
    """Copy one moment's state into one file, and return its path. Raises StartError."""
    source, target = locate(address), expanded(str(target))
    if not isinstance(source, Path):
        raise StartError("This backs up SQLite only. For PostgreSQL, use pg_dump.")
    if not source.is_file():
        raise StartError("There is no database at {path}.", path=source)
    try:
        target.touch(mode=0o600, exist_ok=False)
    except FileExistsError:
        raise StartError("{path} exists, and a backup never overwrites.", path=target) from None
    try:
        _copy(source, target)
    except BaseException as error:
        target.unlink()
        if isinstance(error, sqlite3.Error):
            raise StartError("Cannot back up {path}: {cause}", path=source, cause=error) from None
        raise
    return target


def _copy(source: Path, target: Path) -> None:
    if owner_of_file(source) != "us":
        raise sqlite3.DatabaseError("twentynine has never kept tables in it")
    live = sqlite3.connect(f"{source.resolve().as_uri()}?mode=rw", uri=True)
    with closing(live), closing(sqlite3.connect(target.resolve())) as copy:
        # Copying in a single step reads one snapshot and blocks no writer.
        live.backup(copy)
        copy.execute("PRAGMA journal_mode=DELETE").close()
        if copy.execute("PRAGMA quick_check").fetchall() != [("ok",)]:
            raise sqlite3.DatabaseError("it is damaged")
