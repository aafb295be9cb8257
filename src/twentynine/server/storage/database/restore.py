"""Putting a backup in a database's place, and keeping what was there."""

import shutil
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path
from typing import BinaryIO

from alembic import command
from sqlalchemy import URL, Connection, text
from sqlalchemy.exc import DBAPIError

from twentynine.server.ops.errors import StartError
from twentynine.server.storage.database.backup_folder import folder_of, new_backup, new_draft
from twentynine.server.storage.database.connect import cause_of, postgresql_as_it_is, shown
from twentynine.server.storage.database.copying import (
    columns_at,
    connected,
    copy_file,
    copy_postgresql,
    copy_rows,
    existing,
    without_time_limits,
)
from twentynine.server.storage.database.dialects import transaction
from twentynine.server.storage.database.location import expanded, locate
from twentynine.server.storage.database.ownership import owner_of_file
from twentynine.server.storage.database.revisions import migrations_for, revision_of

_IN_USE = "A server or worker is using {path}. Stop it, and then restore."
# PostgreSQL takes a moment to notice that a server has stopped.
_SECONDS_TO_LEAVE = 1.0
_OTHERS = text(
    "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()"
    " AND application_name = current_setting('application_name') AND pid <> pg_backend_pid()"
)


def restore(address: str | None, backup: Path | BinaryIO) -> Path | None:
    """Returns where the old contents are kept, if there were any. Raises StartError.

    `backup` is a file, the name of a dated backup, or a stream. It is all restored or not at all.
    """
    place = locate(address)
    with new_draft(place) as checked:
        revision = _take(place, backup, checked)
        try:
            if isinstance(place, Path):
                return _into_file(place, checked)
            return _into_postgresql(place, checked, revision)
        except (sqlite3.Error, DBAPIError) as error:
            pattern = "Cannot restore into {path}: {cause}"
            raise StartError(pattern, path=shown(place), cause=cause_of(error)) from None


def _take(place: Path | URL, backup: Path | BinaryIO, checked: Path) -> str:
    """Make a checked copy of the backup, and return its revision."""
    if not isinstance(backup, Path):
        with new_draft(place) as received:
            with received.open("wb") as stream:
                shutil.copyfileobj(backup, stream)
            return _check(received, checked, "that file")
    for file in (expanded(str(backup)), folder_of(place) / backup):
        if file.is_file():
            return _check(file, checked, str(file))
    raise StartError("There is no backup at {path}.", path=backup)


def _check(backup: Path, checked: Path, name: str) -> str:
    try:
        copy_file(backup, checked)
    except sqlite3.Error as error:
        raise StartError("Cannot restore {path}: {cause}", path=name, cause=error) from None
    with connected(checked) as copy:
        return revision_of(copy) or "base"


def _into_file(place: Path, backup: Path) -> Path | None:
    try:
        if place.exists() and owner_of_file(place) == "another":
            raise sqlite3.DatabaseError("it is another program's database")
    except sqlite3.Error as error:
        if not _is_damage(error):
            raise
    if place.exists() and place.stat().st_size:
        try:
            return _overwrite(place, backup)
        except sqlite3.Error as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                raise StartError(_IN_USE, path=place) from None
            if not _is_damage(error):
                raise
    kept = _set_aside(place)
    shutil.move(backup, place.resolve())
    return kept


def _is_damage(error: sqlite3.Error) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _overwrite(place: Path, backup: Path) -> Path:
    """SQLite does the writing, so that it is atomic and takes in a -wal file that a crash left."""
    with closing(existing(place, timeout=_SECONDS_TO_LEAVE)) as live:
        # This lock is refused while any server has the file open, and is held until the end.
        live.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
        live.execute("PRAGMA journal_mode=DELETE").close()
        Path(f"{place.resolve()}-shm").unlink(missing_ok=True)
        with new_backup(place, "before-restore") as (draft, kept), closing(existing(draft)) as old:
            live.backup(old)
        with closing(existing(backup)) as new:
            new.backup(live)
    return kept


def _set_aside(place: Path) -> Path | None:
    """For files that SQLite cannot read. A -wal left in place would be applied to the backup."""
    file = place.resolve()
    found = [end for end in ("", "-wal", "-shm", "-journal") if Path(f"{file}{end}").exists()]
    if not found:
        return None
    if any(_is_locked(Path(f"{file}{end}")) for end in found):
        raise StartError(_IN_USE, path=place)
    with new_backup(place, "before-restore") as (_, kept):
        pass
    for end in found:
        shutil.move(f"{file}{end}", f"{kept}{end}")
    return kept


def _is_locked(file: Path) -> bool:
    """By another process's SQLite. Windows needs no check, since it moves no file that is open."""
    if sys.platform != "win32":
        import fcntl

        with file.open("r+b") as opened:
            try:
                fcntl.lockf(opened, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except (BlockingIOError, PermissionError):
                return True
    return False


def _into_postgresql(place: URL, backup: Path, revision: str) -> Path | None:
    kept = None
    with postgresql_as_it_is(place) as live:
        _wait_until_alone(live, place)
        with transaction(live):
            without_time_limits(live)
            if replaced := revision_of(live):
                # A server that starts now waits here, so that it writes nothing that would be lost.
                live.exec_driver_sql("LOCK TABLE alembic_version")
                with new_backup(place, "before-restore") as (draft, kept):
                    copy_postgresql(live, draft)
                live.exec_driver_sql(f"DROP TABLE {', '.join(columns_at(replaced))}")
                live.exec_driver_sql("DELETE FROM alembic_version")
            command.upgrade(migrations_for(live), revision)
            with connected(backup) as new:
                copy_rows(new, live, columns_at(revision))
    return kept


def _wait_until_alone(live: Connection, place: URL) -> None:
    deadline = time.monotonic() + _SECONDS_TO_LEAVE
    while live.scalar(_OTHERS):
        if time.monotonic() > deadline:
            raise StartError(_IN_USE, path=shown(place))
        time.sleep(0.05)
