"""Opening the database, and all that is particular to SQLite."""

from pathlib import Path
from typing import Any

import platformdirs
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Double, Engine, create_engine, event, literal_column, make_url
from sqlalchemy.dialects.sqlite import insert
from sqlalchemy.exc import ArgumentError, DBAPIError

from twentynine.game._errors import N_
from twentynine.server._errors import StartError

# The database's clock is the one that every server shares.
NOW = literal_column("((julianday('now') - 2440587.5) * 86400.0)", Double)
upsert = insert


def open_database(address: str | None) -> Engine:
    """A database with the latest schema: at a URL, in a file, or in the user's data folder."""
    path = _file_of(address)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # It holds the hands of deals in progress, which are no business of other accounts.
        path.touch(mode=0o600)
    except OSError as error:
        raise _unusable(path, error.strerror) from None
    # Parameters hold cards and chat, so they are kept out of errors and logs.
    engine = create_engine(URL.create("sqlite", database=str(path)), hide_parameters=True)
    event.listen(engine, "connect", _make_durable)
    try:
        _migrate(engine)
    except DBAPIError as error:
        raise _unusable(path, error.orig) from None
    return engine


def _file_of(address: str | None) -> Path:
    if address is None:
        return platformdirs.user_data_path("twentynine", appauthor=False) / "tables.db"
    if "://" not in address:
        return Path(address)
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise StartError(N_("The database must be an SQLite file, as in sqlite:///tables.db"))
    return Path(str(url.database))


def _unusable(path: Path, cause: object) -> StartError:
    pattern = N_("Cannot keep tables in {path}: {cause}. Choose another place with --database.")
    return StartError(pattern, path=path, cause=cause)


def _make_durable(connection: Any, _: object) -> None:
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA synchronous=FULL")


def _migrate(engine: Engine) -> None:
    config = Config()
    scripts = Path(__file__).with_name("migrations")
    config.set_main_option("script_location", str(scripts).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    with engine.begin() as connection:
        # Locking first makes servers that start together migrate once, and all or nothing.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        if MigrationContext.configure(connection).get_current_revision() not in {None, *known}:
            raise StartError(N_("This database was made by a newer release of twentynine."))
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
