"""Which databases are opened, and which are refused and left as they were."""

import shutil
import socket
import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from tests.running import run
from twentynine.server.ops.errors import StartError
from twentynine.server.storage.database.backup import back_up
from twentynine.server.storage.database.connect import open_database
from twentynine.server.storage.database.location import locate

VERSIONS = "CREATE TABLE alembic_version (version_num text); INSERT INTO alembic_version VALUES "
EVENTS = "CREATE TABLE events (id integer, title text);"
RECIPES = "CREATE TABLE recipes (name text); INSERT INTO recipes VALUES ('dal');"
CLASHING = [EVENTS, f"{VERSIONS} ('ae1027a6acf')", f"{EVENTS} {VERSIONS} ('0001')"]


def made(path, script):
    with closing(sqlite3.connect(path)) as file:
        file.executescript(script)
    return path


def contents(folder):
    """A -shm file is only an index, which every reader updates."""
    return {p.name: p.name.endswith("-shm") or p.read_bytes() for p in folder.iterdir()}


def assert_refused_untouched(path):
    before = contents(path.parent)
    with pytest.raises(StartError, match="another program's"):
        open_database(str(path))
    with pytest.raises(StartError, match="never kept tables"):
        back_up(str(path), path.with_name("copy.db"))
    assert contents(path.parent) == before


@pytest.mark.parametrize("journal", ["DELETE", "WAL"])
@pytest.mark.parametrize(
    "script", [RECIPES, *CLASHING, "CREATE VIEW one AS SELECT 1", "PRAGMA application_id = 7"]
)
def test_another_programs_file_is_refused_untouched(tmp_path, journal, script):
    assert_refused_untouched(
        made(tmp_path / "a #1?.db", f"PRAGMA journal_mode={journal}; {script}")
    )


def test_tables_that_a_crashed_program_left_in_its_log_are_seen(tmp_path):
    (tmp_path / "live").mkdir()
    with closing(sqlite3.connect(tmp_path / "live/other.db")) as live:
        live.executescript(f"PRAGMA journal_mode=WAL; {RECIPES}")
        shutil.copytree(tmp_path / "live", tmp_path / "crashed")
    assert_refused_untouched(tmp_path / "crashed/other.db")


@pytest.mark.slow
@pytest.mark.parametrize("command", [("serve", "--no-browser", "--port", 0), ("worker",)])
def test_the_commands_refuse_it_in_a_line(tmp_path, command):
    finished = run(*command, "--database", made(tmp_path / "other.db", RECIPES))
    [line] = finished.stderr.splitlines()
    assert (finished.returncode, "another program's" in line) == (2, True)


def test_an_empty_file_opens_and_so_does_a_released_one_with_other_tables_added(tmp_path):
    (tmp_path / "empty.db").touch()
    released = shutil.copy(Path(__file__).parents[1] / "fixtures/0.1.0/tables.db", tmp_path)
    for path, has_events in ((tmp_path / "empty.db", False), (made(released, RECIPES), True)):
        engine = open_database(str(path))
        with engine.connect() as connection:
            assert bool(connection.exec_driver_sql("SELECT 1 FROM events").all()) == has_events
        engine.dispose()


def test_an_old_sqlite_is_refused_before_a_file_is_made(monkeypatch, tmp_path):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(StartError, match=r"SQLite 3\.34\.1, and 3\.35 or later"):
        open_database(str(tmp_path / "tables.db"))
    assert not list(tmp_path.iterdir())


def test_a_tilde_is_the_home_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    open_database("sqlite:///~/tables.db").dispose()
    assert back_up("~/tables.db", Path("~/copy.db")) == tmp_path / "home/copy.db"
    assert [path.name for path in tmp_path.iterdir()] == ["home"]
    assert locate("~friday.db") == Path("~friday.db")
    shutil.copytree("home", "~")
    assert locate("~/tables.db") == Path("~/tables.db")


@pytest.mark.parametrize(
    ("rest", "query"),
    [
        ("one:1,two:2/cards", {"host": "one,two", "port": "1,2"}),
        ("one,two/cards?sslmode=require", {"host": "one,two", "sslmode": "require"}),
        ("[::1]:1,two/cards", {"host": "::1,two", "port": "1,"}),
        ("/cards?host=one,two&port=1", {"host": "one,two", "port": "1,1"}),
        ("%2Frun%2Fpostgresql/cards", {"host": "/run/postgresql"}),
    ],
)
def test_hosts_are_read_as_libpq_reads_them(rest, query):
    url = locate(f"postgresql://club:a,b%40@{rest}")
    assert (url.password, url.host, url.database, url.query) == ("a,b@", None, "cards", query)


def test_the_second_host_is_used_when_the_first_is_down(cluster):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        url = cluster.database().replace("@", f"@127.0.0.1:{unheard.getsockname()[1]},")
        engine = open_database(f"{url}?target_session_attrs=read-write")
        with engine.connect() as connection:
            assert connection.exec_driver_sql("SELECT inet_server_port()").scalar() == cluster.port
        engine.dispose()


@pytest.mark.parametrize("script", [*CLASHING, "CREATE TABLE reviews (stars integer)"])
def test_postgresql_tables_with_our_names_are_refused_untouched(cluster, script):
    url, tables = cluster.database(), "SELECT tablename FROM pg_tables ORDER BY 1"
    with psycopg.connect(url, autocommit=True) as other:
        other.execute(script)
        before = other.execute(tables).fetchall()
        with pytest.raises(StartError, match="another program has tables there named"):
            open_database(url)
        assert other.execute(tables).fetchall() == before


@pytest.mark.parametrize("script", ["", f"{EVENTS} CREATE SCHEMA twentynine"])
def test_postgresql_is_shared_with_unrelated_tables_and_other_schemas(cluster, script):
    url = cluster.database()
    with psycopg.connect(url, autocommit=True) as other:
        other.execute(RECIPES + script)
        for _ in range(2):
            open_database(url).dispose()
        assert other.execute("SELECT code FROM events").fetchall() == []
        assert other.execute("SELECT name FROM recipes").fetchall() == [("dal",)]
