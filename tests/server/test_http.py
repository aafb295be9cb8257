import httpx
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.running import run
from twentynine.words.translations import language_for


def test_pages_are_compressed_tagged_and_under_a_strict_policy(server):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as http:
        page = http.get("/t/ABCDEF")
        assert page.headers["content-encoding"] == "gzip"
        assert "unsafe" not in page.headers["content-security-policy"]
        for kind, has_policy in (("script", False), ("worker", True), ("document", True)):
            sent = http.get("/static/main.js", headers={"Sec-Fetch-Dest": kind}).headers
            assert ("content-security-policy" in sent) == has_policy
        assert http.get("/", headers={"If-None-Match": page.headers["etag"]}).status_code == 304
        assert http.get("/static/%2e%2e/__init__.py").status_code == 404
        assert http.get("/api/v1/tables").status_code == 401
        assert {http.get(path).text for path in ("/r/abc", "/review", "/learn")} == {page.text}


def test_other_sites_are_refused(client, server):
    assert client().http("/tables", {}, Origin="https://other.invalid").status_code == 403
    assert client().http("/tables", Host="other.invalid").status_code == 403
    url = f"ws{server.url[4:]}/api/v1/tables/ABCDEF/socket"
    with pytest.raises(InvalidStatus), connect(url, origin="https://other.invalid", proxy=None):
        pass


def test_names_stay_text_and_secrets_are_not_stored(client, server):
    host = client().host()
    assert host.send("name", name="<b>\nDealer: N") == "ack"
    assert "Player-S: <b> Dealer: N\n" in host.http(f"/tables/{host.code}/record").text
    stored = b"".join(path.read_bytes() for path in server.database.parent.iterdir())
    assert host.code.encode() in stored
    assert host.secret.encode() not in stored


@pytest.mark.slow
@pytest.mark.parametrize("by_flag", [False, True])
def test_a_busy_port_gets_one_line_and_a_flag_wins_over_the_environment(
    server, monkeypatch, by_flag
):
    port = server.url.rpartition(":")[2]
    monkeypatch.setenv("TWENTYNINE_PORT", "0" if by_flag else port)
    finished = run("serve", "--no-browser", *["--port", port] * by_flag)
    assert finished.returncode == 2
    assert finished.stderr == f"twentynine: Port {port} is in use. Choose another with --port.\n"


@pytest.mark.slow
def test_an_unwritable_data_folder_gets_one_line(tmp_path):
    (tmp_path / "file").touch()
    finished = run("serve", "--no-browser", "--port", 0, "--database", tmp_path / "file/tables.db")
    assert finished.returncode == 2
    [line] = finished.stderr.splitlines()
    assert "Cannot keep tables in" in line


def test_sentences_follow_the_readers_language(client):
    reader, wanted = client(), {"Accept-Language": "fr, en;q=0.2, bn-BD;q=0.8, hi;q=0, ;;q=x"}
    listed = reader.http("/languages", **wanted).json()
    assert listed["preferred"] == "bn"
    assert {"code": "en", "name": "English"} in listed["languages"]
    assert reader.http("/languages?lang=hi", **wanted).json()["preferred"] == "hi"
    said = language_for("bn").say("There is no table with that code.")
    assert reader.http("/tables/nothing", **wanted).json()["message"] == said
    catalogue = reader.http("/languages/bn")
    assert (catalogue.json()["code"], catalogue.headers["content-encoding"]) == ("bn", "gzip")
    again = reader.http("/languages/bn", **{"If-None-Match": catalogue.headers["etag"]})
    assert (again.status_code, reader.http("/languages/xx").status_code) == (304, 404)


@pytest.mark.parametrize("host", ["cards:2929", "my_cards_1", "cards.default.svc.cluster.local"])
def test_only_probes_and_scrapes_may_come_by_a_service_name(server, host):
    with httpx.Client(
        base_url=server.url, headers={"Host": host}, trust_env=False, timeout=60
    ) as http:
        for path in ("/healthz", "/readyz", "/metrics"):
            assert http.get(path).status_code == 200
        assert http.head("/healthz").status_code == http.head("/readyz").status_code == 200
        for path in ("/", "/api/v1/options", "/metrics/more"):
            assert http.get(path).status_code == 403
