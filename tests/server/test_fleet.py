"""Real servers and workers, as an operator runs them."""

import os
import re
import resource
import signal
import socket
import time
from pathlib import Path

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families
from websockets.exceptions import ConnectionClosed

from tests.server.clients import HANDS, PATIENCE
from tests.serving import serving
from twentynine.server.storage.database.backup import back_up
from twentynine.server.storage.database.connect import open_database
from twentynine.server.storage.tables.event_log import caught_up
from twentynine.tables import Table

NEVER = 3600


def get(server, path):
    return httpx.get(server.url + path, timeout=PATIENCE, trust_env=False, verify=False)


def metric(server, name):
    families = text_string_to_metric_families(get(server, "/metrics").text)
    return sum(s.value for f in families for s in f.samples if s.name == f"twentynine_{name}")


def eventually(holds):
    for _ in range(PATIENCE * 20):
        if holds():
            return
        time.sleep(0.05)
    pytest.fail("It never came about")


def hears(player, text):
    return [line["text"] for line in player.until(lambda s: said_last(s) == text)["chat"]]


def said_last(state):
    return state["chat"][-1]["text"] if state["chat"] else None


def test_notices_join_two_servers_and_a_worker_across_a_crash_of_postgresql(cluster, client):
    url = cluster.database().replace("twentynine@", "twentynine:hunter2@")
    shared = {"database": url, "between_polls": NEVER, "deals": [{"dealer": "W", "hands": HANDS}]}
    options = ["--no-duties", "--log-level", "debug"]
    with serving(options=options, **shared) as one, serving(options=options, **shared) as two:
        host = client(one).host()
        guest = client(two).join(host.code)
        host.until(lambda state: state["table"]["spectators"] == 1)
        assert guest.send("chat", text="before") == "ack"
        assert hears(host, "before") == ["before"]

        cluster.kill()
        assert (get(one, "/readyz").status_code, get(one, "/healthz").status_code) == (503, 200)
        assert guest.send("chat", id="again", text="after") == "unavailable"
        cluster.start()
        assert guest.send("chat", id="again", text="after") == "ack"
        assert hears(host, "after") == ["before", "after"]
        eventually(lambda: get(one, "/readyz").status_code == 200)

        assert host.send("start") == "ack"
        host.at(1)
        with serving(command="worker", **shared) as worker:
            guest.at(host.finish_deal()["move"])
            assert metric(worker, "bot_moves_total") > metric(one, "bot_moves_total") == 0
            assert worker.stop() == 0

        assert one.stop() == 0
        with pytest.raises(ConnectionClosed, match="1012"):
            host.until(lambda _: False)
        guest.until(lambda state: not state["table"]["seats"]["S"]["present"])
        log = one.errors + two.errors
    assert "The database failed" in log
    assert not [s for s in ("hunter2", "Traceback", host.secret, host.code, "JS") if s in log]


def test_a_lost_notice_only_delays(cluster, client):
    shared = {"database": cluster.database(), "between_polls": 0.2}
    with serving(**shared) as one, serving(mute=True, **shared) as two:
        host = client(one).host()
        assert client(two).join(host.code).send("chat", text="hello") == "ack"
        assert hears(host, "hello") == ["hello"]
        host.until(lambda state: state["table"]["spectators"] == 1)


def test_workers_count_together_are_replaced_and_die_with_their_parent(cluster, client):
    with serving(database=cluster.database(), options=["--workers", "2"]) as server:
        eventually(lambda: metric(server, "processes") == 2)
        codes = [client(server).host().code for _ in range(6)]
        assert [metric(server, "sockets") for _ in range(6)] == [6] * 6
        assert not [code for code in codes if code in get(server, "/metrics").text]

        children = Path(f"/proc/{server.pid}/task/{server.pid}/children").read_text().split()
        os.kill(int(children[-1]), signal.SIGKILL)
        eventually(lambda: "Starting another" in server.errors)
        eventually(lambda: metric(server, "processes") == 2)
        assert metric(server, "tables_opened_total") == 6

        server.kill()
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(("127.0.0.1", httpx.URL(server.url).port))


def test_a_frozen_postgresql_is_unavailable_and_cannot_keep_a_server_from_stopping(cluster, client):
    with serving(database=cluster.database(), for_database=3, to_stop=3) as server:
        host = client(server).host()
        with cluster.frozen():
            assert host.send("chat", id="again", text="once") == "unavailable"
            assert "The database failed: it does not answer" in server.errors
        eventually(lambda: get(server, "/readyz").status_code == 200)
        assert host.send("chat", id="again", text="once") == "ack"
        assert hears(host, "once") == ["once"]
        with cluster.frozen():
            assert server.stop() == 1
        assert "Stopping without waiting" in server.errors


@pytest.mark.slow
@pytest.mark.parametrize("workers", [1, 2])
def test_the_first_scrape_has_every_series(workers):
    with serving(options=["--workers", str(workers)]) as server:
        eventually(lambda: metric(server, "processes") == workers)
        families = list(text_string_to_metric_families(get(server, "/metrics").text))
        supervisor = str(server.pid)

    def labels(name, label):
        return {s.labels.get(label) for f in families for s in f.samples if s.name == name}

    protocol = (Path(__file__).parents[2] / "docs/develop/protocol.md").read_text("utf-8")
    table = protocol.partition("| `code` | Means |")[2].partition("\n\n")[0]
    codes = set(re.findall(r"`([a-z-]+)`(?=,? [`|])", re.sub(r"(?m)(?<= \|) .*$", "", table)))
    assert {"illegal", "not-your-turn"} < codes
    for kind in ("http", "socket"):
        reasons = labels(f"twentynine_{kind}_refusals_total", "reason")
        assert reasons >= codes - {"too-many"} | {"spectators", "tables_per_hour"}
    assert labels("twentynine_bot_moves_total", "thought") == {"full", "hurried", "basic"}
    for name in ("cpu_seconds_total", "resident_memory_bytes", "open_fds", "start_time_seconds"):
        pids = labels(f"process_{name}", "pid")
        assert pids == {None} if workers == 1 else supervisor in pids and len(pids) > workers


@pytest.mark.slow
def test_every_kind_of_refusal_is_counted(client):
    with serving() as server:
        host = client(server).host()
        assert host.http("/tables", {}, Origin="https://cards.example.org").status_code == 403
        assert host.http("/tables", {"name": "n" * 20_000}).status_code == 413
        assert host.http("/tables/AAAAAA").status_code == 404
        assert host.send("undo", move=0) == "not-now"
        counts = [metric(server, f"{kind}_refusals_total") for kind in ("http", "socket")]
        assert counts == [3, 1]
        assert host.send("hint", move=0) == "not-now"
        assert metric(server, "socket_refusals_total") == 2


@pytest.mark.slow
def test_a_full_disk_refuses_the_move_says_so_and_recovers(client, tmp_path):
    with serving() as server:
        host = client(server).host()
        assert host.send("chat", text="before") == "ack"
        usual = resource.prlimit(server.pid, resource.RLIMIT_FSIZE)
        full = Path(f"{server.database}-wal").stat().st_size
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (full, usual[1]))
        assert host.send("chat", id="again", text="after") == "unavailable"
        assert "cannot save" in host.heard[-1]["message"]
        assert "The database failed: disk" in server.errors
        assert get(server, "/readyz").status_code == 503
        assert said_last(client(server).join(host.code).state) == "before"

        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, usual)
        assert get(server, "/readyz").status_code == 200
        assert host.send("chat", id="again", text="after") == "ack"
        assert hears(host, "after") == ["before", "after"]
        host.until(lambda state: state["table"]["spectators"] == 1)


def test_a_backup_of_a_live_file_has_every_acknowledged_move(client, server, tmp_path):
    host, copy = client().host(), tmp_path / "copy.db"
    assert host.send("chat", text="kept") == "ack"
    back_up(str(server.database), copy)
    assert (list(tmp_path.iterdir()), copy.stat().st_mode & 0o077) == ([copy], 0)
    engine = open_database(str(copy))
    with engine.connect() as connection:
        assert caught_up(connection, Table(host.code)).chat[-1].said.text == "kept"
    engine.dispose()


@pytest.mark.slow
@pytest.mark.parametrize(("proxy", "scheme"), [("127.0.0.0/8", "https"), ("127.0.0.2", "http")])
def test_forwarded_headers_count_only_from_the_named_proxy(client, monkeypatch, proxy, scheme):
    monkeypatch.setenv("TWENTYNINE_PROXY", proxy)
    monkeypatch.setenv("TWENTYNINE_LIMIT", "tables_per_hour=1 spectators=5")
    monkeypatch.setenv("FORWARDED_ALLOW_IPS", "*")
    with serving() as server:
        first, second = (
            client(server).http(
                "/tables", {}, **{"X-Forwarded-For": caller, "X-Forwarded-Proto": "https"}
            )
            for caller in ("127.0.0.8", "127.0.0.9")
        )
    assert first.json()["url"].startswith(f"{scheme}://")
    assert second.status_code == (201 if scheme == "https" else 429)
