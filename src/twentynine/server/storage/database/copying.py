"""Copying a database. A copy is always an SQLite file, so it restores into either kind."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path

from alembic import command
from sqlalchemy import URL, Connection, NullPool, column, create_engine, inspect, table

from twentynine.server.storage.database.dialects import transaction
from twentynine.server.storage.database.ownership import owner_of_file
from twentynine.server.storage.database.revisions import migrations_for, revision_of

# Parameters hold cards and chat, so they are kept out of errors and logs.
ENGINE_OPTIONS = {"hide_parameters": True, "isolation_level": "AUTOCOMMIT"}
_ROWS_AT_ONCE = 2_000


def existing(file: Path, timeout: float = 5.0) -> sqlite3.Connection:
    return sqlite3.connect(f"{file.resolve().as_uri()}?mode=rw", timeout, uri=True)


@contextmanager
def connected(file: Path) -> Iterator[Connection]:
    """To an SQLite file as it is, with no migration."""
    url = URL.create("sqlite", database=str(file))
    with create_engine(url, poolclass=NullPool, **ENGINE_OPTIONS).connect() as connection:
        yield connection


def copy_file(source: Path, target: Path) -> None:
    """Copy one moment's state, and check the copy. Raises sqlite3.Error."""
    if owner_of_file(source) != "us":
        raise sqlite3.DatabaseError("twentynine has never kept tables in it")
    with closing(existing(source)) as live, closing(existing(target)) as copy:
        # Copying in a single step reads one snapshot and blocks no writer.
        live.backup(copy)
        copy.execute("PRAGMA journal_mode=DELETE").close()
        if copy.execute("PRAGMA quick_check").fetchall() != [("ok",)]:
            raise sqlite3.DatabaseError("it is damaged")


def copy_postgresql(source: Connection, target: Path) -> None:
    """Call it in a transaction that sees one moment's state."""
    revision = revision_of(source)
    if revision is None:
        raise sqlite3.DatabaseError("twentynine has never kept tables in it")
    with connected(target) as copy, transaction(copy):
        command.upgrade(migrations_for(copy), revision)
        copy_rows(source, copy, columns_at(revision))


@cache
def columns_at(revision: str) -> dict[str, list[str]]:
    """Our own, by table. A database may hold other tables too."""
    with connected(Path(":memory:")) as empty:
        command.upgrade(migrations_for(empty), revision)
        found = inspect(empty).get_multi_columns()
    return {
        name: [each["name"] for each in columns]
        for (_, name), columns in found.items()
        if name != "alembic_version"
    }


def copy_rows(source: Connection, target: Connection, columns: dict[str, list[str]]) -> None:
    for name, names in columns.items():
        rows = table(name, *map(column, names))
        # A migration may have added rows of its own.
        target.execute(rows.delete())
        found = source.execute(rows.select(), execution_options={"yield_per": _ROWS_AT_ONCE})
        for some in found.mappings().partitions():
            target.execute(rows.insert(), [dict(row) for row in some])


def without_time_limits(connection: Connection) -> None:
    """For the rest of a PostgreSQL transaction that reads or writes the whole database."""
    connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
    connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
