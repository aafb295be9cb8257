"""After "Delete my data", nothing of the player's is left, whatever was going on meanwhile."""

import secrets
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import pytest
from sqlalchemy import func, select, update
from websockets.exceptions import ConnectionClosed

from tests.server.clients import play_out
from tests.server.test_players import closed, code_of, everything_stored, link, sql
from tests.serving import serving
from twentynine.server.runtime.identity import credential_of
from twentynine.server.storage.database.backup import back_up
from twentynine.server.storage.database.dialects import transaction
from twentynine.server.storage.database.schema import DUTIES, EVENTS
from twentynine.server.storage.players import credentials
from twentynine.server.storage.tables import erasing

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def other_process(site):
    with serving(database=site.database, options=["--no-duties"]) as served:
        yield served


def delete(player):
    assert player.http("/player", method="DELETE").status_code == 204


def hurry_duties(server, duty):
    with sql(server) as connection:
        connection.execute(update(DUTIES).where(DUTIES.c.kind == duty).values(free_at=0))
        while connection.scalar(select(func.count()).where(DUTIES.c.kind == duty)):
            pass


def test_nothing_said_during_a_deletion_or_just_after_it_is_kept(client, site, other_process):
    def talk(device):
        with suppress(ConnectionClosed):
            for _ in range(150):
                if device.send("chat", text="Quixotic") != "ack":
                    break
            device.send("name", name="Zarina")

    host, player = client(site).host(), client(site)
    devices = [client(site), client(other_process)]
    for device in devices:
        device.secret = player.secret
        assert device.join(host.code).send("chat", text="Quixotic") == "ack"
    with ThreadPoolExecutor() as pool:
        talking = pool.map(talk, devices)
        delete(player)
        list(talking)
    stored = everything_stored(site)
    assert "Quixotic" not in stored
    assert "Zarina" not in stored


def test_a_deletion_that_is_cut_short_takes_nothing_more_and_ends_by_itself(client, site):
    host, player, new = client(site).host(), client(site), client(site)
    assert player.join(host.code).send("chat", text="Quixotic") == "ack"
    recovery = code_of(player, "recovery")
    with sql(site) as connection, transaction(connection):
        erasing.begin(connection, credentials.player_with(connection, credential_of(player.secret)))
    assert player.send("chat", text="More") == player.send("sit", seat="N") == "signed-out"
    for path in ("/tables", "/player/name", "/quick"):
        assert player.http(path, {"name": "Zarina"}).json()["code"] == "signed-out"
    assert link(new, recovery).status_code == 404
    hurry_duties(site, "erase")
    assert "Quixotic" not in everything_stored(site)


def test_a_table_where_nobody_else_played_goes_with_its_reviews(client, site, other_process):
    player, visitor = client(site), client(other_process)
    lobby, solo = player.host().code, player.host(solo=True).code
    player.finish_deal()
    review = player.http("/reviews", {"code": solo}).json()["id"]
    hand = " ".join(player.state["view"]["dealt"]["S"])
    visitor.join(solo)
    friend = client(site).join(shared := player.host().code)
    assert friend.send("sit", seat="N") == player.send("start") == "ack"
    play_out([player, friend], until="between")
    assert friend.send("sit", seat=None) == "ack"
    assert hand in everything_stored(site)

    delete(player)
    gone = [f"/tables/{lobby}", f"/tables/{solo}/record", f"/reviews/{review}"]
    for asker in (friend, visitor):
        assert [asker.http(path).status_code for path in gone] == [404] * 3
        assert asker.http(f"/tables/{shared}/record").status_code == 200
    closed(visitor)
    assert hand not in everything_stored(site)

    delete(friend)
    assert visitor.http(f"/tables/{shared}").status_code == 404
    hurry_duties(site, "purge")
    with sql(site) as connection:
        assert not connection.scalar(select(func.count()).where(EVENTS.c.code.in_([solo, shared])))


@pytest.mark.parametrize("site", ["sqlite"], indirect=True)
def test_the_words_are_in_no_file(client, site, tmp_path):
    host, player = client(site).host(), client(site)
    word = f"Quixotic{secrets.token_hex(4)}"
    assert player.join(host.code).send("sit", seat="N", name=word) == "ack"
    for _ in range(30):
        assert player.send("chat", text=word * 10) == host.send("chat", text="Hello") == "ack"
    # As where SQLite was built to leave deleted rows in the file.
    with closing(sqlite3.connect(site.database)) as careless:
        careless.executescript(
            "PRAGMA secure_delete=OFF; CREATE TABLE copy AS SELECT * FROM events; DROP TABLE copy"
        )
    with closing(sqlite3.connect(site.database)) as reader:
        reader.executescript("BEGIN; SELECT count(*) FROM events")
        delete(player)
        assert host.send("chat", text="Hello") == "ack"
    hurry_duties(site, "erase")
    back_up(str(site.database), tmp_path / "backup.db")
    files = [*Path(site.database).parent.iterdir(), tmp_path / "backup.db"]
    assert [file.name for file in files if word.encode() in file.read_bytes()] == []
    assert b"Hello" in files[-1].read_bytes()


def test_a_table_goes_when_all_who_played_are_deleted_at_once(client, site):
    host = client(site).host()
    guest = client(site).join(host.code)
    assert guest.send("sit", seat="N") == host.send("start") == "ack"
    play_out([host, guest], until="between")
    assert guest.send("sit", seat=None) == "ack"
    with ThreadPoolExecutor() as pool:
        list(pool.map(delete, (guest, host)))
    assert client(site).http(f"/tables/{host.code}").status_code == 404


def test_a_pinned_call_is_exported_and_then_erased(client, site):
    host = client(site).host()
    assert client(site).join(host.code).send("sit", seat="N") == "ack"
    assert host.send("call", url="https://call.example/quixotic") == "ack"
    assert "call.example/quixotic" in host.http("/player/export").text
    delete(host)
    assert "call.example" not in everything_stored(site)
