"""A socket never stays open without being kept up to date."""

import json
import logging
import socket
from threading import Thread

import pytest
import uvicorn
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from twentynine.server.api.address import Address
from twentynine.server.api.app import create_app
from twentynine.server.api.compression import LeanSocket
from twentynine.server.ops.config import Config
from twentynine.server.ops.limits import Limits
from twentynine.server.ops.logs import RedactingFormatter
from twentynine.server.runtime.coach_service import CoachService
from twentynine.server.runtime.services import Services
from twentynine.server.runtime.table_cache import TableCache
from twentynine.tables.view.snapshot import Snapshots

SECRET_TEXT = "West holds the jack"


@pytest.fixture
def here(tmp_path):
    """A server in this process, so that a test can break its parts. Its buffers are small."""
    config = Config(database=str(tmp_path / "tables.db"), limits=Limits(messages_per_second=10_000))
    services = Services(config)
    app = create_app(services, Address(None, None), config)
    server = uvicorn.Server(uvicorn.Config(app, ws=LeanSocket, log_config=None, loop="asyncio"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        server.url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread = Thread(target=server.run, args=([listener],))
        thread.start()
        yield server
        server.should_exit = True
        thread.join()


@pytest.mark.parametrize(
    ("part", "method", "message"),
    [
        (Snapshots, "of", {"type": "lang", "lang": "bn"}),
        (TableCache, "submit", {"type": "chat", "text": "hello"}),
        (CoachService, "search", {"type": "hint"}),
    ],
)
def test_any_failure_is_logged_and_closes_the_socket(
    here, client, caplog, monkeypatch, part, method, message
):
    def fail(*_, **__):
        raise ValueError(SECRET_TEXT)

    player = client(here).host(solo=True)
    move = player.my_turn()["move"]
    caplog.handler.setFormatter(RedactingFormatter())
    with monkeypatch.context() as broken:
        broken.setattr(part, method, fail)
        player.post(**message, move=move)
        with pytest.raises(ConnectionClosed) as closed:
            player.answer()
    assert closed.value.rcvd.code == 1011
    assert [r.message for r in caplog.records if r.levelno >= logging.ERROR] == ["A socket failed"]
    assert "ValueError" in caplog.text
    assert SECRET_TEXT not in caplog.text
    assert player.join(player.code).state["move"] == move


def test_a_reader_that_stalls_skips_changes_and_ends_on_the_right_state(here, client):
    host, slow = client(here).host(), client(here, changes=True)
    line = socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    line.connect(("127.0.0.1", int(here.url.rpartition(":")[2])))
    url = f"ws{here.url[4:]}/api/v1/tables/{host.code}/socket"
    with connect(url, sock=line, compression=None, max_queue=1) as slow.socket:
        slow.socket.send(json.dumps(slow.hello | {"secret": slow.secret}))
        slow.receive()
        # Far more than the buffers on the way can hold.
        for number in range(400):
            assert host.send("chat", text=f"{number} {'🙏' * 190}") == "ack"
        assert host.send("start") == "ack"
        host.at(1)
        move = host.finish_deal()["move"]
        slow.at(move)
    fresh = client(here)
    fresh.secret = slow.secret
    assert slow.state | {"now": 0} == fresh.join(host.code).state | {"now": 0}
    assert 20 < sum(frame["type"] == "change" for frame in slow.heard) < 300
