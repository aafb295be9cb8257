"""`twentynine serve --site`."""

import hashlib
import json
import re
import shutil

import httpx
import pytest

from tests.serving import serving
from tests.site_build import built_site
from twentynine.server.api.offline_site import OfflineSite
from twentynine.server.ops.errors import StartError
from twentynine.site.community import Community


@pytest.fixture(scope="module")
def offering():
    with (
        serving(options=["--site", str(built_site()), "--workers", "2"]) as served,
        httpx.Client(base_url=served.url, timeout=60) as client,
    ):
        yield client


@pytest.fixture(scope="module")
def plain():
    with serving() as served, httpx.Client(base_url=served.url, timeout=60) as client:
        yield client


def test_every_listed_file_is_served_compressed_and_matches_its_hash(offering):
    listing = offering.get("/files.json").json()
    built = json.loads((built_site() / "files.json").read_bytes())
    assert {each["path"] for each in listing["files"]} == {each["path"] for each in built["files"]}
    for entry in listing["files"]:
        reply = offering.get("/" + entry["path"])
        assert hashlib.sha256(reply.content).hexdigest() == entry["sha256"], entry
        assert reply.headers["content-encoding"] == "gzip"
    assert offering.head("/engine/pyodide.asm.wasm").headers["content-type"] == "application/wasm"
    assert listing["version"] in offering.get("/sw.js").text


@pytest.mark.parametrize("path", ["/", "/t/ABCDEF", "/r/abc", "/review", "/learn"])
def test_each_page_is_the_servers_own_and_is_known_to_the_service_worker(offering, path):
    listing, page = offering.get("/files.json").json(), offering.get(path).text
    assert f'data-version="{listing["version"]}"' in page
    assert "data-host" not in page
    assert any(re.search(pattern, path) for pattern in listing["pages"])


@pytest.mark.parametrize("path", ["/static/absent.js", "/engine/absent", "/static/%2e%2e/sw.js"])
def test_nothing_else_is_served(offering, path):
    assert offering.get(path).status_code == 404
    assert not any(re.search(each, path) for each in offering.get("/files.json").json()["pages"])


def test_the_policy_gains_webassembly_and_nothing_more(offering, plain):
    wider, usual = (each.get("/").headers["content-security-policy"] for each in (offering, plain))
    assert "unsafe" not in usual
    assert wider == usual.replace("script-src 'self'", "script-src 'self' 'wasm-unsafe-eval'")


def test_without_the_flag_nothing_is_offered(plain):
    assert "data-version" not in plain.get("/").text
    assert plain.get("/files.json").status_code == 404
    for icon in plain.get("/manifest.webmanifest").json()["icons"]:
        assert plain.get("/" + icon["src"]).headers["content-type"] == "image/png"


def other_source(folder):
    listing = json.loads((folder / "files.json").read_bytes())
    (folder / "files.json").write_text(json.dumps(listing | {"source": "other"}))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (shutil.rmtree, "is not a built site"),
        (lambda folder: (folder / "files.json").write_text("[1]"), "is not a built site"),
        (lambda folder: (folder / "engine/pyodide.js").unlink(), "is not a built site"),
        (lambda folder: (folder / "static/main.js").write_text(""), "main.js has changed"),
        (other_source, "is from another version"),
    ],
)
def test_a_wrong_folder_is_refused_in_a_line_that_says_how_to_build(tmp_path, spoil, cause):
    folder = shutil.copytree(built_site(), tmp_path / "site")
    spoil(folder)
    with pytest.raises(StartError, match=cause) as refused:
        OfflineSite.read(folder, Community())
    assert str(refused.value).endswith(f"with: twentynine site {folder}")
    assert "\n" not in str(refused.value)


def test_another_title_is_another_version_so_that_installed_apps_update():
    usual, own = (OfflineSite.read(built_site(), Community(title)) for title in (None, "Adda"))
    assert own.version != usual.version
    assert own.version.encode() in own.files["sw.js"]
    assert json.loads(own.files["manifest.webmanifest"])["short_name"] == "Adda"
