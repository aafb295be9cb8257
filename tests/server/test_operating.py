"""Settings, refusals at start, and the log."""

import logging
import socket
import sys
from pathlib import Path

import pytest

from twentynine import Deal
from twentynine.server.launch import serve
from twentynine.server.ops.config import Config
from twentynine.server.ops.errors import StartError
from twentynine.server.ops.logs import RedactingFormatter
from twentynine.server.storage.database.backup import back_up
from twentynine.server.storage.database.connect import open_database
from twentynine.server.storage.database.location import locate

VIEW = Deal.shuffled(dealer="W", seed=1).view("N")


@pytest.mark.parametrize(
    "address",
    [
        "postgresql://club:hunter2@127.0.0.1:{port}/cards",
        "postgres://club@127.0.0.1:{port}/cards?password=hunter2",
        "postgresql://club:a@hunter2@127.0.0.1:{port}/cards",
        "postgresql://club:hunter2@127.0.0.1:port/cards",
        "mysql://club:hunter2@127.0.0.1:{port}/cards",
        "host=127.0.0.1 port={port} password=hunter2",
        "host=127.0.0.1 port={port} dbname=cards",
        "postgresql://club:a@hunter2?b@127.0.0.1:{port}/cards",
        "postgresql:/club:hunter2@127.0.0.1:{port}/cards",
        "postgresql//club:hunter2@127.0.0.1:{port}/cards",
        "club:hunter2@127.0.0.1:{port}/cards",
        "sqlite:tables.db",
        "postgresql://club:hunter2@127.0.0.1:{port},127.0.0.1:{port}/cards",
        "postgresql://club:a@hunter2@127.0.0.1:{port},127.0.0.1:{port}/cards",
        "postgresql://club:hunter2@127.0.0.1:{port},127.0.0.1:port/cards",
    ],
)
def test_a_database_that_cannot_be_used_is_refused_without_its_password(address):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        with pytest.raises(StartError, match="database") as refusal:
            open_database(address.format(port=unheard.getsockname()[1]))
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize("path", [r"C:\Users\a@b\tables.db", "postgres/tables.db", "./a=b:c.db"])
def test_an_unusual_path_is_still_a_file(path):
    assert locate(path) == Path(path)


def test_a_missing_driver_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(StartError, match=r"pip install.*\[postgres\]"):
        open_database("postgresql://club@127.0.0.1/cards")


def test_a_proxy_must_be_named_by_address():
    with pytest.raises(StartError, match="--proxy takes"):
        serve.Server("127.0.0.1", 0, None, Config(proxies=("*",)))


def test_a_backup_overwrites_nothing_and_leaves_nothing_when_it_fails(tmp_path):
    source, copy = tmp_path / "tables.db", tmp_path / "copy.db"
    with pytest.raises(StartError, match="no database"):
        back_up(str(source), copy)
    source.touch()
    with pytest.raises(StartError, match="never kept tables"):
        back_up(str(source), copy)
    source.write_text("Friday's scores " * 20)
    with pytest.raises(StartError, match="not a database"):
        back_up(str(source), copy)
    with pytest.raises(StartError, match="never overwrites"):
        back_up(str(source), source)
    assert (list(tmp_path.iterdir()), source.read_text()) == ([source], "Friday's scores " * 20)


def test_the_log_holds_no_password_and_nothing_that_an_error_quotes():
    hand = " ".join(map(str, VIEW.hand))
    with pytest.raises(ValueError, match=hand) as caught:
        raise ValueError(hand)
    message = "At postgresql://club:hunter2@db/cards?password=hunter2&sslmode=require"
    failure = (caught.type, caught.value, caught.tb)
    line = RedactingFormatter().format(logging.makeLogRecord({"msg": message, "exc_info": failure}))
    assert "postgresql://club:***@db/cards?password=***&sslmode=require" in line
    assert ("ValueError" in line, __file__ in line, hand in line) == (True, True, False)
