"""Backing up a database while servers write to it."""

import sqlite3
from pathlib import Path

from sqlalchemy import URL
from sqlalchemy.exc import DBAPIError

from twentynine.server.ops.errors import StartError
from twentynine.server.storage.database.backup_folder import expire_backups, new_backup
from twentynine.server.storage.database.connect import cause_of, postgresql_as_it_is, shown
from twentynine.server.storage.database.copying import (
    copy_file,
    copy_postgresql,
    without_time_limits,
)
from twentynine.server.storage.database.dialects import transaction
from twentynine.server.storage.database.location import expanded, locate


def back_up(address: str | None, target: Path | None = None) -> Path:
    """Into `target`, or else the folder of dated backups. Returns its path. Raises StartError."""
    source = locate(address)
    if isinstance(source, Path) and not source.is_file():
        raise StartError("There is no database at {path}.", path=source)
    if target is None:
        with new_backup(source, "backup") as (draft, target):
            _copy(source, draft)
        expire_backups(source)
        return target
    target = expanded(str(target))
    try:
        target.touch(mode=0o600, exist_ok=False)
    except FileExistsError:
        raise StartError("{path} exists, and a backup never overwrites.", path=target) from None
    try:
        _copy(source, target)
    except BaseException:
        target.unlink()
        raise
    return target


def _copy(source: Path | URL, target: Path) -> None:
    try:
        if isinstance(source, Path):
            copy_file(source, target)
            return
        with postgresql_as_it_is(source) as live, transaction(live):
            live.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            without_time_limits(live)
            copy_postgresql(live, target)
    except (sqlite3.Error, DBAPIError) as error:
        pattern = "Cannot back up {path}: {cause}"
        raise StartError(pattern, path=shown(source), cause=cause_of(error)) from None
