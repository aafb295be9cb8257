"""An installation whose kernel could not be compiled plays with `basic`, and names the cure."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

import twentynine
from tests.running import run
from tests.server.clients import Client
from tests.serving import serving
from twentynine.bots.levels import NO_SEARCH

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def bare(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bare")
    built = shutil.ignore_patterns("*.so", "*.pyd")
    shutil.copytree(Path(twentynine.__file__).parent, folder / "twentynine", ignore=built)
    return {"PYTHONPATH": str(folder)}


def test_a_match_in_the_terminal_is_played_by_basic_and_outlives_a_hint(bare):
    played = run("play", "--seed", 1, input="help\nhint\nrules\nquit\n", env=bare)
    assert (played.returncode, played.stderr) == (0, NO_SEARCH + "\n")
    assert "what the expert would do" not in played.stdout
    assert "Install a C compiler" in " ".join(played.stdout.split())


@pytest.mark.parametrize("command", ["play --level expert", "arena strong basic"])
def test_a_searching_level_is_refused_by_name(bare, command):
    refused = run(*command.split(), env=bare)
    assert (refused.returncode, refused.stderr) == (2, f"twentynine: {NO_SEARCH}\n")


def test_tables_set_to_expert_show_and_play_basic(bare, tmp_path, monkeypatch):
    with serving(database=tmp_path / "tables.db", seed=1) as server:
        player = Client(server).host(solo=True, level="expert", partner_level="strong")
        tables = [player.code, player.http("/daily", {"pace": "instant"}).json()["code"]]
        assert player.state["table"]["settings"]["level"] == "expert"
        player.close()

    monkeypatch.setenv("PYTHONPATH", bare["PYTHONPATH"])
    with serving(database=tmp_path / "tables.db") as player.server:
        assert "<html data-no-search" in httpx.get(player.server.url).text
        options = player.http("/options").json()
        assert [level["name"] for level in options["levels"]] == ["random", "basic"]
        assert options["defaults"]["level"] == "basic"
        # The last is made as by a browser that remembers the setting.
        for code in [*tables, player.host(solo=True, level="expert").code]:
            state = player.join(code).state
            assert state["table"]["settings"]["level"] == "basic"
            assert not state["you"]["can_hint"]
            assert "strong" not in json.dumps(state["table"])
            assert player.finish_deal()["view"]["result"]
        for path, form in [("/reviews", {"code": player.code}), ("/daily", {})]:
            assert player.http(path, form).json() == {"code": "no-coach", "message": NO_SEARCH}
        player.close()
        assert player.server.errors == NO_SEARCH + "\n"


def test_a_site_built_by_it_offers_every_level(bare):
    script = "from twentynine.site.build import _answers as a; print(a()['options/en.json'].hex())"
    written = subprocess.check_output([sys.executable, "-c", script], env=os.environ | bare)
    options = json.loads(bytes.fromhex(written.decode()))
    assert (options["levels"][-1]["name"], options["defaults"]["level"]) == ("expert", "expert")
