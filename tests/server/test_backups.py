"""Dated backups, the one before a migration, and restoring into either kind of database."""

import asyncio
import io
import shutil
import sqlite3
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from sqlalchemy import select, text

from tests.server.test_released import FIXTURES
from tests.server.test_released import restore as put_release
from tests.serving import serving
from twentynine.server.ops.config import Config
from twentynine.server.ops.errors import StartError
from twentynine.server.runtime.services import Services
from twentynine.server.storage.database import connect
from twentynine.server.storage.database.backup import back_up
from twentynine.server.storage.database.backup_folder import backups_of, expire_backups, folder_of
from twentynine.server.storage.database.connect import open_database
from twentynine.server.storage.database.location import locate
from twentynine.server.storage.database.restore import restore
from twentynine.server.storage.database.schema import METADATA

RELEASED = FIXTURES / "revision-0003-sqlite/tables.db"


@contextmanager
def opened(address):
    engine = open_database(str(address))
    try:
        with engine.connect() as connection:
            yield connection
    finally:
        engine.dispose()


def add(address, code):
    with opened(address) as connection:
        connection.execute(text("INSERT INTO lobbies VALUES (:code, 0.1)"), {"code": code})


def codes(address):
    with opened(address) as connection:
        return sorted(connection.scalars(text("SELECT code FROM lobbies")))


def everything(address):
    with opened(address) as connection:
        return {name: set(connection.execute(select(t))) for name, t in METADATA.tables.items()}


def revision(file):
    with closing(sqlite3.connect(file)) as copy:
        return copy.execute("SELECT version_num FROM alembic_version").fetchone()[0]


def aged(address, days, end="backup.db"):
    moment = datetime.now(UTC) - timedelta(days=days)
    file = folder_of(locate(str(address))) / f"{moment:%Y-%m-%d-%H%M%S}-{end}"
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text("Rahim")
    return file


def damage(file, start):
    with file.open("r+b") as raw:
        raw.seek(start)
        raw.write(b"\xff" * 8192)


def test_a_migration_is_backed_up_once_and_the_backup_undoes_it(address):
    place = locate(address)
    put_release(FIXTURES / f"revision-0003-{getattr(place, 'drivername', 'sqlite')}", address)
    if not isinstance(place, Path):
        folder_of(place).mkdir(parents=True)
    events = everything(address)["events"]
    add(address, "LATER")
    [backup] = backups_of(place)
    assert (backup.name.endswith("before-upgrade.db"), revision(backup)) == (True, "0003")
    assert backup.stat().st_mode & 0o077 == 0

    restore(address, backup)
    assert revision(back_up(address)) == "0003"
    assert (everything(address)["events"], "LATER" in codes(address)) == (events, False)


def test_a_new_database_needs_no_backup(tmp_path):
    add(tmp_path / "tables.db", "A")
    assert [path.name for path in tmp_path.iterdir()] == ["tables.db"]


def test_nothing_is_migrated_without_a_backup(tmp_path):
    file = shutil.copy(RELEASED, tmp_path)
    (tmp_path / "tables-backups").touch()
    with pytest.raises(StartError, match="cannot first be backed up"):
        open_database(file)
    assert revision(file) == "0003"


def test_a_failed_migration_leaves_no_backup_to_pile_up(tmp_path, monkeypatch):
    monkeypatch.setattr(connect.command, "upgrade", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        open_database(shutil.copy(RELEASED, tmp_path))
    assert list((tmp_path / "tables-backups").iterdir()) == []


def test_backups_go_after_a_week_and_other_files_stay(address):
    add(address, "A")
    ends = ("backup.db", "before-upgrade.db", "before-restore.db-wal", "backup.db.draft")
    old = [aged(address, 7.01, end) for end in ends]
    others = [aged(address, days + 0.99) for days in range(7)] + [aged(address, 30, "mine.db")]
    back_up(address)
    assert [file for file in old + others if file.exists()] == others


def test_the_newest_seven_outlive_a_lost_database_however_old_they_are(tmp_path):
    backups = [aged(tmp_path / "tables.db", days) for days in range(9, 17)]
    open_database(str(tmp_path / "tables.db")).dispose()
    expire_backups(tmp_path / "tables.db")
    assert [file.exists() for file in backups] == [True] * 7 + [False]


def test_a_running_server_deletes_an_old_backup(address):
    async def run():
        services = Services(Config(database=address, duties=False))
        old, recent = (aged(address, days, "before-upgrade.db") for days in (7.01, 6.99))
        async with services.running(), asyncio.timeout(60):
            while old.exists():
                await asyncio.sleep(0.01)
        assert recent.exists()

    asyncio.run(run())


def test_no_backup_goes_while_the_database_is_damaged(tmp_path):
    add(file := tmp_path / "tables.db", "A")
    with opened(file) as connection:
        page = connection.scalar(text("SELECT rootpage FROM sqlite_master WHERE name = 'duties'"))
    damage(file, (page - 1) * 4096)
    old = aged(file, 30, "before-upgrade.db")
    with pytest.raises(StartError, match="Cannot back up"):
        back_up(str(file))
    expire_backups(file)
    assert list(old.parent.iterdir()) == [old]


def test_a_restore_can_itself_be_undone(address):
    add(address, "FRIDAY")
    friday = back_up(address)
    add(address, "SATURDAY")
    kept = restore(address, Path(friday.name))
    assert codes(address) == ["FRIDAY"]
    restore(address, io.BytesIO(kept.read_bytes()))
    assert codes(address) == ["FRIDAY", "SATURDAY"]
    assert len(list(friday.parent.iterdir())) == len(backups_of(locate(address))) == 3


def test_every_row_goes_to_postgresql_and_back_and_other_tables_stay(cluster, tmp_path):
    file, url = shutil.copy(RELEASED, tmp_path), cluster.database()
    rows = everything(file)
    with opened(url) as connection:
        connection.execute(text("CREATE TABLE recipes AS SELECT 'dal' AS name"))
    restore(url, Path(file))
    assert everything(url) == everything(back_up(url, tmp_path / "back.db")) == rows
    with opened(url) as connection:
        assert connection.scalar(text("SELECT name FROM recipes")) == "dal"


def test_postgresql_is_left_as_it_was_if_it_refuses_a_row(cluster, tmp_path):
    add(url := cluster.database(), "LIVE")
    add(tmp_path / "odd.db", "a\0b")
    with pytest.raises(StartError, match="Cannot restore into"):
        restore(url, tmp_path / "odd.db")
    assert codes(url) == ["LIVE"]


def test_a_database_in_use_is_not_restored(address):
    add(address, "FRIDAY")
    friday = back_up(address)
    add(address, "SATURDAY")
    with opened(address), pytest.raises(StartError, match="Stop it"):
        restore(address, friday)
    assert (codes(address), list(friday.parent.iterdir())) == (["FRIDAY", "SATURDAY"], [friday])


def test_a_bad_backup_changes_nothing(tmp_path):
    add(file := tmp_path / "tables.db", "LIVE")
    cut, newer = back_up(str(file), tmp_path / "cut.db"), back_up(str(file), tmp_path / "newer.db")
    cut.write_bytes(cut.read_bytes()[:-9000])
    with closing(sqlite3.connect(newer)) as copy, copy:
        copy.execute("UPDATE alembic_version SET version_num = '9999'")
    for backup, cause in (
        (cut, "malformed"),
        (newer, "newer release"),
        (tmp_path / "absent.db", "no backup"),
        (io.BytesIO(b""), "never kept tables"),
        (io.BytesIO(b"Friday's scores " * 20), "not a database"),
    ):
        with pytest.raises(StartError, match=cause):
            restore(str(file), backup)
    assert (codes(file), list(folder_of(file).iterdir())) == (["LIVE"], [])


def test_another_programs_file_is_not_restored_over(tmp_path):
    with closing(sqlite3.connect(other := tmp_path / "other.db")) as file:
        file.execute("CREATE TABLE recipes (name)")
    before = other.read_bytes()
    with pytest.raises(StartError, match="another program's"):
        restore(str(other), RELEASED)
    assert other.read_bytes() == before


@pytest.fixture
def crashed(tmp_path):
    """A backup of FRIDAY, and a database that has SATURDAY only in its -wal file."""
    add(live := tmp_path / "live/tables.db", "FRIDAY")
    friday = back_up(str(live), tmp_path / "friday.db")
    with opened(live):
        add(live, "SATURDAY")
        shutil.copytree(live.parent, tmp_path / "crashed")
    return friday, tmp_path / "crashed/tables.db"


def test_what_a_crash_left_in_the_log_is_kept_and_not_applied_to_the_backup(crashed):
    friday, file = crashed
    kept = restore(str(file), friday)
    assert sorted(path.name for path in file.parent.iterdir()) == ["tables-backups", "tables.db"]
    assert (codes(file), codes(kept)) == (["FRIDAY"], ["FRIDAY", "SATURDAY"])


@pytest.mark.parametrize("start", [0, 100, 8192])
def test_a_damaged_database_is_replaced_and_kept(crashed, start):
    friday, file = crashed
    damage(file, start)
    kept = restore(str(file), friday)
    assert codes(file) == ["FRIDAY"]
    assert b"SATURDAY" in b"".join(each.read_bytes() for each in kept.parent.iterdir())


def test_a_damaged_or_deleted_database_is_not_replaced_under_a_running_server(tmp_path):
    add(file := tmp_path / "tables.db", "FRIDAY")
    friday = back_up(str(file))
    with serving(database=file):
        for mishap in (lambda: damage(file, 0), file.unlink):
            mishap()
            with pytest.raises(StartError, match="Stop it"):
                restore(str(file), friday)


def test_a_log_whose_database_was_deleted_is_not_applied_to_the_backup(crashed):
    friday, file = crashed
    file.unlink()
    kept = restore(str(file), friday)
    assert (codes(file), b"SATURDAY" in Path(f"{kept}-wal").read_bytes()) == (["FRIDAY"], True)


def test_a_backup_is_restored_with_its_own_log(crashed, tmp_path):
    assert restore(str(tmp_path / "new/tables.db"), crashed[1]) is None
    assert codes(tmp_path / "new/tables.db") == ["FRIDAY", "SATURDAY"]
