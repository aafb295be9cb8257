"""The folder of dated backups. They hold words that players have since deleted, so they expire."""

import os
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Literal

from sqlalchemy import URL

from twentynine.server.storage.database.copying import existing
from twentynine.server.storage.database.location import locate

KEPT_FOR = timedelta(days=7)
# However old, since the machine may have been off, or the database lost and begun again.
ALWAYS_KEPT = 7
Reason = Literal["backup", "before-upgrade", "before-restore"]
_TIME = "%Y-%m-%d-%H%M%S"
# The end also matches a draft, or SQLite's own files beside a backup.
_NAME = re.compile(r"(\d{4}-\d\d-\d\d-\d{6})-(backup|before-upgrade|before-restore)\.db.*")


def folder_of(place: Path | URL) -> Path:
    """Beside an SQLite file. PostgreSQL's are where the default file's would be."""
    if isinstance(place, URL):
        return folder_of(locate(None))
    return place.with_name(f"{place.stem}-backups")


def backups_of(place: Path | URL) -> list[Path]:
    """The oldest is first."""
    return sorted(path for path in folder_of(place).glob("*.db") if _NAME.fullmatch(path.name))


@contextmanager
def new_draft(place: Path | URL, reason: Reason = "backup") -> Iterator[Path]:
    """An empty file that is deleted afterwards, or expires if this process is killed."""
    folder, moment = folder_of(place), datetime.now(UTC)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    while any(folder.glob(f"{moment:{_TIME}}-*")):
        moment += timedelta(seconds=1)
    draft = folder / f"{moment:{_TIME}}-{reason}.db.draft"
    draft.touch(mode=0o600, exist_ok=False)
    try:
        yield draft
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def new_backup(place: Path | URL, reason: Reason) -> Iterator[tuple[Path, Path]]:
    """A draft to fill, and the name that it is given once it is whole."""
    with new_draft(place, reason) as draft:
        target = draft.with_suffix("")
        yield draft, target
        draft.replace(target)


def expire_backups(place: Path | URL) -> None:
    """Call it once the database has answered. Nothing goes while an SQLite file is damaged."""
    folder, oldest = folder_of(place), f"{datetime.now(UTC) - KEPT_FOR:{_TIME}}"
    names = [path.name for path in folder.iterdir()] if os.access(folder, os.W_OK) else []
    expired = [name for name in names if (found := _NAME.fullmatch(name)) and found[1] < oldest]
    newest = sorted(name for name in names if name.endswith("-backup.db"))[-ALWAYS_KEPT:]
    expired = [name for name in expired if name not in newest]
    if expired and (isinstance(place, URL) or _is_sound(place)):
        for name in expired:
            (folder / name).unlink(missing_ok=True)


def _is_sound(file: Path) -> bool:
    try:
        with closing(existing(file)) as live:
            return live.execute("PRAGMA quick_check").fetchall() == [("ok",)]
    except sqlite3.Error:
        return False
