"""Telling our database from another program's, without writing to it."""

import sqlite3
from collections.abc import Collection, Iterable
from contextlib import closing
from pathlib import Path
from typing import Literal

from sqlalchemy import Connection, inspect

from twentynine.server.storage.database.schema import METADATA

_VERSIONS = "alembic_version"
# Many programs have tables with our names, so the columns decide. Every release keeps these.
_EVENT_COLUMNS = {"code", "number", "command", "kind", "data", "at"}


def owner_of_file(path: Path) -> Literal["us", "nobody", "another"]:
    """Whose an SQLite file is. Raises sqlite3.Error if it cannot be read."""
    path = path.resolve()
    # Even a read-only connection leaves -wal and -shm files behind. An immutable one does not,
    # but it ignores a write-ahead log that is already there.
    options = "mode=ro" if Path(f"{path}-wal").exists() else "mode=ro&immutable=1"
    with closing(sqlite3.connect(f"{path.as_uri()}?{options}", uri=True)) as file:
        names = [name for (name,) in file.execute("SELECT name FROM sqlite_master")]
        columns = [row[1] for row in file.execute("PRAGMA table_info(events)")]
        marks = [
            file.execute(f"PRAGMA {m}").fetchone()[0] for m in ("application_id", "user_version")
        ]
    if _is_ours(names, columns):
        return "us"
    return "another" if names or any(marks) else "nobody"


def clashing_tables(connection: Connection) -> list[str]:
    """Another program's PostgreSQL tables that have names we need. Any others may stay."""
    inspector = inspect(connection)
    visible = inspector.get_table_names()
    columns = inspector.get_columns("events") if "events" in visible else []
    if _is_ours(visible, (column["name"] for column in columns)):
        return []
    # Ours are made in the first schema of the search path, but Alembic reads any that it can see.
    beside = inspector.get_table_names(schema=inspector.default_schema_name)
    needed = {_VERSIONS, *METADATA.tables.keys() & beside}
    return sorted(needed.intersection(visible))


def _is_ours(tables: Collection[str], event_columns: Iterable[str]) -> bool:
    return _VERSIONS in tables and _EVENT_COLUMNS.issubset(event_columns)
