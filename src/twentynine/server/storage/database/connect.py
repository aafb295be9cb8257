"""Opening a database, and bringing its schema up to date."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from sqlalchemy import URL, Connection, Engine, create_engine, event, func, select
from sqlalchemy.exc import ArgumentError, DBAPIError

from twentynine.game.errors import N_
from twentynine.server.ops.errors import StartError
from twentynine.server.storage.database.backup_folder import folder_of, new_backup
from twentynine.server.storage.database.copying import (
    ENGINE_OPTIONS,
    copy_file,
    copy_postgresql,
    without_time_limits,
)
from twentynine.server.storage.database.dialects import transaction
from twentynine.server.storage.database.location import locate
from twentynine.server.storage.database.ownership import clashing_tables, owner_of_file
from twentynine.server.storage.database.revisions import (
    known_revisions,
    migrations_for,
    revision_of,
)

# The first with RETURNING.
_OLDEST_SQLITE = (3, 35)
_MIGRATION_LOCK = 2929
_SECONDS_FOR_LOCK = 5.0
# With these, a dropped connection is noticed in seconds. The URL may override them.
_LIBPQ = {
    "application_name": "twentynine",
    "client_encoding": "utf8",
    "connect_timeout": "5",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
}
# An acknowledged move is on disk. On macOS that takes the second of these too.
_PRAGMAS = "PRAGMA synchronous=FULL; PRAGMA fullfsync=ON"
_SESSION = """
    -- A frozen server must not keep its locks.
    SET statement_timeout = '10s';
    SET idle_in_transaction_session_timeout = '10s';
    SET default_transaction_isolation = 'read committed';
    -- Every query goes by key. A plan made while a table was small would go on scanning it.
    SET enable_seqscan = off;
    SET enable_hashjoin = off;
    SET enable_mergejoin = off;
    SET jit = off;
    -- An acknowledged move is on disk.
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'
"""


def open_database(address: str | None) -> Engine:
    """A database with the latest schema: at a URL, in a file, or in the user's data folder."""
    place = locate(address)
    engine = _sqlite(place) if isinstance(place, Path) else _postgresql(place)
    try:
        with engine.connect() as connection:
            if isinstance(place, URL):
                _check_postgresql(connection, place)
            _migrate(connection, place)
    except DBAPIError as error:
        engine.dispose()
        raise _unusable(place, cause_of(error)) from None
    except StartError:
        engine.dispose()
        raise
    return engine


@contextmanager
def postgresql_as_it_is(url: URL) -> Iterator[Connection]:
    """With no migration."""
    engine = _postgresql(url)
    try:
        with engine.connect() as connection:
            _check_postgresql(connection, url)
            yield connection
    finally:
        engine.dispose()


def shown(place: Path | URL) -> str:
    # A URL hides its password when it is printed, but not one in its query.
    return str(place if isinstance(place, Path) else place.set(query={}))


def is_read_only(connection: Connection) -> bool:
    """True of a PostgreSQL standby, which answers reads and so would otherwise look ready."""
    is_postgresql = connection.dialect.name == "postgresql"
    return is_postgresql and _setting(connection, "transaction_read_only") == "on"


def rewrite_file(connection: Connection) -> None:
    """`secure_delete` is not enough, since moving a row between pages can leave a copy behind."""
    connection.exec_driver_sql("VACUUM")


def empty_log(connection: Connection) -> bool:
    """Cut SQLite's write-ahead log to nothing. False, at once, if somebody is reading it."""
    patience = connection.exec_driver_sql("PRAGMA busy_timeout").scalar()
    connection.exec_driver_sql("PRAGMA busy_timeout=0").close()
    try:
        return not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
    finally:
        connection.exec_driver_sql(f"PRAGMA busy_timeout={patience}").close()


def cause_of(error: BaseException) -> str:
    """Only the first line: PostgreSQL goes on to quote the row."""
    return str(getattr(error, "orig", error)).partition("\n")[0]


def _check_postgresql(connection: Connection, url: URL) -> None:
    if _setting(connection, "server_encoding") != "UTF8":
        raise _unusable(url, "names in every script need a database encoded as UTF8")
    if names := clashing_tables(connection):
        raise _unusable(url, f"another program has tables there named {', '.join(names)}")


def _setting(connection: Connection, name: str) -> object:
    return connection.scalar(select(func.current_setting(name)))


def _unusable(place: Path | URL, cause: object) -> StartError:
    pattern = N_("Cannot keep tables in {path}: {cause}. Choose another place with --database.")
    return StartError(pattern, path=shown(place), cause=cause)


def _sqlite(path: Path) -> Engine:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise StartError(
            "This Python has SQLite {found}, and {needed} or later is needed."
            " Use a newer Python, or PostgreSQL.",
            found=".".join(map(str, sqlite3.sqlite_version_info)),
            needed=".".join(map(str, _OLDEST_SQLITE)),
        )
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # It holds the hands of deals in progress, so only its owner may read it.
        if not path.is_file():
            path.touch(mode=0o600)
        if owner_of_file(path) == "another":
            raise _unusable(path, "it is another program's database")
    except OSError as error:
        raise _unusable(path, error.strerror) from None
    except sqlite3.Error as error:
        raise _unusable(path, error) from None
    engine = create_engine(URL.create("sqlite", database=str(path)), **ENGINE_OPTIONS)
    event.listen(engine, "connect", lambda driver, _: driver.executescript(_PRAGMAS))
    return engine


def _postgresql(url: URL) -> Engine:
    try:
        engine = create_engine(
            url.set(drivername="postgresql+psycopg", query={**_LIBPQ, **url.query}),
            **ENGINE_OPTIONS,
        )
    except ImportError:
        raise StartError('PostgreSQL needs its driver: pip install ".[postgres]"') from None
    except ArgumentError:
        raise _unusable(url, "its hosts and ports cannot be read") from None
    event.listen(engine, "connect", lambda driver, _: driver.execute(_SESSION))
    return engine


def _migrate(connection: Connection, place: Path | URL) -> None:
    latest = known_revisions()[0]
    is_behind = revision_of(connection) != latest
    if isinstance(place, Path):
        _write_ahead(connection)
    if not is_behind:
        return
    # Under a lock, servers that start together migrate once, and all or nothing.
    with transaction(connection):
        if isinstance(place, URL):
            without_time_limits(connection)
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
        found = revision_of(connection)
        if found == latest:
            return
        backup = _back_up(connection, place) if found else None
        try:
            command.upgrade(migrations_for(connection), "head")
        except BaseException:
            # Nothing has changed, and a server that is restarted in a loop would fill the disk.
            if backup:
                backup.unlink()
            raise


def _back_up(connection: Connection, place: Path | URL) -> Path | None:
    # PostgreSQL may be far larger than this machine's disk, so its operator has to ask.
    if isinstance(place, URL) and not os.access(folder_of(place), os.F_OK):
        return None
    try:
        with new_backup(place, "before-upgrade") as (draft, backup):
            if isinstance(place, Path):
                copy_file(place, draft)
            else:
                copy_postgresql(connection, draft)
    except (OSError, sqlite3.Error, DBAPIError) as error:
        pattern = "The database needs an upgrade, but cannot first be backed up to {path}: {cause}"
        cause = getattr(error, "strerror", None) or cause_of(error)
        raise StartError(pattern, path=folder_of(place), cause=cause) from None
    return backup


def _write_ahead(connection: Connection) -> None:
    """Switch to WAL. SQLite does not wait for the lock here, so retry while another holds it."""
    deadline = time.monotonic() + _SECONDS_FOR_LOCK
    while True:
        try:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL").close()
            return
        except DBAPIError as error:
            locked = getattr(error.orig, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
            if not locked or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
