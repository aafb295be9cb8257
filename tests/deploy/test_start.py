"""What deploy/build makes, and what deploy/start does with an operator's settings."""

import os
import re
import time
import tomllib
from pathlib import Path

import httpx
import pytest

from tests.deploy.machine import PATIENCE, ROOT, wait_for
from tests.postgres import postgres
from tests.server.clients import Client
from twentynine.server.storage.database.connect import open_database

pytestmark = pytest.mark.slow


def test_the_build_takes_the_pinned_packages_and_removes_its_own_tools(release):
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"][
        "optional-dependencies"
    ]
    installed, removed = (release / "asked-of-pip").read_text().splitlines()
    assert "constraints.txt" in installed
    assert set(re.findall(r"\[(.*)\]", installed)[0].split(",")) <= extras.keys()
    tools = [re.match(r"[\w-]+", requirement)[0] for requirement in extras["site"]]
    assert removed.partition("--yes")[2].split() == tools


def test_the_domain_is_typed_once(machine):
    machine.settings["DOMAIN"] = "cards.example.org"
    # This fails only after the name is kept, and saves starting a server twice.
    assert machine.run("serve", "--no-such-option").returncode == 2
    machine.settings["DOMAIN"] = "https://cards.example.com/"
    assert "a name alone" in machine.run("serve").stderr
    machine.settings["DOMAIN"] = ""
    machine.start()
    page = httpx.get(machine.url, headers={"Host": "cards.example.org"}, trust_env=False)
    assert (page.status_code, "https://cards.example.org" in page.text) == (200, True)
    machine.stop()
    assert machine.run("health").returncode == 1


def test_there_is_one_backup_a_day_and_a_missing_one_is_unhealthy(machine):
    open_database(str(machine.data / "tables.db")).dispose()
    assert "no backup" in machine.run("health", "nightly").stderr
    nightly = machine.spawn("nightly")
    try:
        [backup] = wait_for(lambda: list(machine.data.glob("*/*.db")))
    finally:
        nightly.terminate()
    assert (nightly.wait(PATIENCE), machine.run("health", "nightly").returncode) == (0, 0)
    os.utime(backup, (0, time.time() - 26 * 3600))
    assert machine.run("health", "nightly").returncode == 2


@pytest.mark.postgres
def test_the_tables_follow_a_switch_to_postgresql_and_back(machine):
    def said():
        return [line["text"] for line in player.join(player.code).state["chat"]]

    machine.start()
    player = Client(machine).host()
    assert player.send("chat", text="On SQLite") == "ack"
    machine.stop()
    assert "COMPOSE_PROFILES=postgres" in machine.run("worker").stderr

    with postgres() as cluster:
        machine.settings["TWENTYNINE_DATABASE"] = cluster.url
        assert "still in SQLite" in machine.run("backup").stderr
        machine.start()
        assert said() == ["On SQLite"]
        assert player.send("chat", text="On PostgreSQL") == "ack"
        backup = machine.run("backup").stdout.split()[-1]
        machine.stop()

    del machine.settings["TWENTYNINE_DATABASE"]
    assert "The tables are in PostgreSQL" in machine.run("serve").stderr
    with Path(backup).open() as file:
        assert machine.run("restore", "-", stdin=file).stdout == "Restored.\n"
    machine.start()
    assert said() == ["On SQLite", "On PostgreSQL"]
    player.close()
