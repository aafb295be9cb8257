"""What the device does between messages, and what it leaves undone."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.hosts.reviewing import RECORD
from twentynine.tables.settings import PACES


def test_a_bots_move_lands_at_its_pace(player):
    solo = player().host(solo=True, pace="slow")
    solo.act("pass")
    solo.at(3)
    assert solo.server.seconds == pytest.approx(PACES["slow"])


def test_bots_wait_while_no_tab_shows_their_table(player):
    solo = player().host(solo=True)
    solo.act("pass")
    solo.server.work()
    solo.close()
    assert solo.server.work() is None
    assert solo.join(solo.code).state["move"] == 2
    assert solo.at(3)


def test_an_undo_drops_the_search(player):
    solo = player().host(solo=True, level="expert")
    solo.act("16")
    assert solo.server.work() == 0
    assert solo.send("undo", move=2) == "ack"
    assert solo.server.work() is None
    assert solo.at(3)["view"]["history"] == []


def test_commands_come_first_then_bots_then_hints_then_reviews(player):
    solo = player().host(solo=True)
    solo.http("/reviews", {"record": RECORD})
    solo.post("hint", move=1)
    solo.server.work()
    solo.act("16")
    assert solo.receive()["move"] == 3
    assert solo.answer() == "hint"
    assert solo.server.disk.stores["steps"] == {}
    assert solo.server.work() == 0


def test_a_table_with_friends_is_refused(player):
    solo = player()
    refusal = solo.http("/tables", {}).json()
    assert (refusal["code"], "needs a server" in refusal["message"]) == ("no-server", True)
    assert solo.server.disk.stores["events"] == {}


@pytest.mark.slow
def test_dealing_loads_no_search_coach_or_reader_and_only_the_standard_library():
    script = """
import json, sys
old = set(sys.modules)
from twentynine.device.bridge import Bridge
rows, posted = [], []
bridge = Bridge(posted.append)
def tell(**message):
    step = json.loads(bridge.receive(json.dumps(message)))
    while ask := step.get("ask"):
        if ask[0] == "write":
            rows.extend(row for _, store, row in ask[1] if store == "events")
        step = json.loads(bridge.resume(json.dumps({"value": rows[-1:]})))
tell(type="request", id=1, method="POST", path="/tables", body='{"solo": true}', lang="en")
tell(type="open", id=2, code=rows[0]["code"])
tell(type="send", id=2, text='{"type": "hello", "secret": ""}')
print(json.dumps([json.loads(posted[-1])["text"], list(set(sys.modules) - old)]))
"""
    root = Path(__file__).parents[2]
    state, loaded = json.loads(subprocess.check_output([sys.executable, "-c", script], cwd=root))
    assert len(json.loads(state)["view"]["hand"]) == 4
    ours = {name.removeprefix("twentynine.") for name in loaded if name.startswith("twentynine.")}
    later = ("analysis.", "records", "bots.search", "kernel.")
    # The protocol's types for hints, and whether there is a coach to offer.
    assert {name for name in ours if name.startswith(later)} <= {"analysis.types", "kernel.house"}
    others = {name.split(".")[0] for name in loaded} - sys.stdlib_module_names
    assert {name for name in others if "cython" not in name.lower()} == {"twentynine"}
