"""What the command says as it starts. Nothing here listens beyond loopback."""

import asyncio
import socket
from types import SimpleNamespace

import pytest
import segno
import uvicorn

from twentynine.cli import app
from twentynine.cli import serve as command
from twentynine.server.launch import serve
from twentynine.server.launch.network import Interface, address_for_phones, interfaces
from twentynine.server.launch.platforms import event_loop, fitted
from twentynine.server.ops.config import Config
from twentynine.server.ops.errors import StartError

MAC = "3c:22:fb:01:02:03"


@pytest.fixture
def start(monkeypatch, tmp_path, capsys):
    """Runs the command up to where it would serve, on a make-believe port."""

    def listen(host, port):
        return SimpleNamespace(getsockname=lambda: (host, port), setsockopt=lambda *_: None)

    def run(*arguments):
        seen = SimpleNamespace(opened=[], servers=[])
        monkeypatch.setenv("LANGUAGE", "en")
        monkeypatch.setattr(socket, "create_server", lambda address, **_: listen(*address))
        monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path)
        monkeypatch.setattr(serve, "interfaces", lambda: [Interface("wlan0", "192.168.1.5", MAC)])
        monkeypatch.setattr(command, "_open_browser", seen.opened.append)
        monkeypatch.setattr(serve.Server, "run", lambda server: seen.servers.append(server))
        app.app(list(arguments), standalone_mode=False)
        seen.said = capsys.readouterr().out
        return seen

    return run


def test_the_bare_command_serves_from_the_data_folder_and_opens_the_table(start, tmp_path):
    seen = start()
    assert seen.said == "The table is at http://127.0.0.1:2929 (Ctrl-C stops it)\n"
    assert seen.opened == [server.url for server in seen.servers] == ["http://127.0.0.1:2929"]
    assert (tmp_path / "tables.db").exists()


def test_listening_everywhere_gives_phones_an_address_and_its_qr_code(start, capsys):
    seen, url = start("serve", "--host", "0.0.0.0"), "http://192.168.1.5:2929"
    segno.make_qr(url).terminal(compact=True, border=2)
    assert seen.said.endswith(f"Phones can join at {url}\n{capsys.readouterr().out}")
    assert seen.servers[0].address.url("/t/ABCDEF", "http", "localhost:2929") == f"{url}/t/ABCDEF"


@pytest.mark.parametrize(
    "other",
    [
        Interface("lo", "127.0.0.1"),
        Interface("eth0", "192.168.0.4", MAC, is_up=False),
        Interface("en5", "169.254.3.4", MAC),
        Interface("docker0", "172.17.0.1", MAC),
        Interface("br-0123456789ab", "192.168.16.1", MAC),
        Interface("virbr0", "192.168.122.1", MAC),
        Interface("vboxnet0", "192.168.56.1", MAC),
        Interface("Ethernet 2", "192.168.56.1", "0A-00-27-00-00-05"),
        Interface("vEthernet (WSL)", "192.168.80.1", MAC),
        Interface("utun3", "192.168.200.2"),
        Interface("office", "192.168.9.2", is_point_to_point=True),
    ],
    ids=lambda other: other.name,
)
def test_phones_are_never_sent_to_a_virtual_or_dead_interface(other):
    assert address_for_phones([other, Interface("en0", "172.20.10.2", MAC)]) == "172.20.10.2"
    assert address_for_phones([other]) is None


@pytest.mark.parametrize(
    "doubtful", [Interface("bridge100", "192.168.64.1", MAC), Interface("Office", "192.168.9.2")]
)
def test_a_bridge_or_an_adapter_with_no_mac_is_the_last_choice(doubtful):
    assert address_for_phones([doubtful, Interface("Wi-Fi", "10.0.0.7", MAC)]) == "10.0.0.7"
    assert address_for_phones([doubtful]) == doubtful.address


def test_this_machines_interfaces_are_listed():
    assert "127.0.0.1" in [each.address for each in interfaces() if each.is_up]


def test_windows_gets_one_process_and_a_selector_loop_that_its_sockets_fit():
    with pytest.raises(StartError, match="--workers must be 1 on Windows"):
        fitted(Config(workers=2), "win32")
    assert fitted(Config(workers=2), "darwin") == Config(workers=2)
    assert fitted(Config(), "win32").limits.sockets == 300
    settings = uvicorn.Config(None, loop=event_loop("win32"), log_config=None)
    assert settings.get_loop_factory() is asyncio.SelectorEventLoop
