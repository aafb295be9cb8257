"""Nothing is lost: other tabs, and storage that is full, cleared or damaged."""

import pytest

from tests.hosts.reviewing import RECORD


def test_the_key_settles_a_race_and_the_loser_catches_up(player):
    first = player().host(solo=True)
    second = player(beside=first).join(first.code)
    first.server.disk.before_write = lambda: second.post("act", move=1, action="27")
    assert first.send("act", move=1, action="28") == "stale"
    assert first.at(2)["view"]["bid"] == second.at(2)["view"]["bid"] == 27
    assert first.my_turn()["view"] == second.my_turn()["view"]


def test_two_tabs_make_a_bots_move_once(player):
    first = player().host(solo=True)
    second = player(beside=first).join(first.code)
    first.act("pass")
    second.at(2)
    first.server.disk.before_write = lambda: second.at(3)
    assert first.at(3)["view"] == second.state["view"]
    assert len(first.server.disk.read("events", [first.code])) == 7


def test_a_tab_that_missed_the_news_catches_up_at_a_ping(player):
    first = player().host(solo=True)
    player(beside=first).join(first.code).act("28")
    first.server.announced.clear()
    assert first.send("ping") == "pong"
    assert first.receive()["view"]["bid"] == 28


def test_no_move_is_shown_while_storage_is_full_and_play_then_resumes(player):
    solo = player().host(solo=True)
    disk = solo.server.disk
    disk.failure = "full"
    assert solo.send("act", move=1, action="pass") == "storage"
    assert solo.http("/tables", {"solo": True}).status_code == 507
    disk.failure = None
    solo.act("pass")
    disk.failure = "full"
    assert (solo.answer(), solo.answer(), solo.state["move"]) == ("storage", "storage", 2)
    assert "storage is full" in solo.heard[-1]["message"]
    disk.failure = None
    assert solo.at(3)["view"]["history"][1]["seat"] == "W"


@pytest.mark.parametrize(("failure", "cause"), [("refused", "does not let"), ("newer", "newer")])
def test_storage_that_is_refused_on_a_bots_move_says_so_and_loses_nothing(player, failure, cause):
    solo = player().host(solo=True)
    before, disk = solo.act("16")["view"], solo.server.disk
    disk.failure = failure
    with pytest.raises(ConnectionResetError):
        solo.at(3)
    assert cause in solo.heard[-1]["message"]
    assert (solo.socket.close_code, solo.server.work()) == (1013, None)
    disk.failure = None
    assert solo.join(solo.code).state["view"] == before
    assert solo.at(3)["view"]["history"][1]["seat"] == "W"


def test_a_review_says_that_storage_is_full_and_then_goes_on(player):
    reader = player()
    path = "/reviews/" + reader.http("/reviews", {"record": RECORD}).json()["id"]
    reader.server.disk.failure = "full"
    while reader.server.work() is not None:
        pass
    assert reader.http(path).json()["code"] == "storage"
    reader.server.disk.failure = None
    assert any(reader.http(path).json()["done"] for _ in range(50))


def test_storage_that_is_cleared_under_a_move_is_not_left_with_half_a_log(player):
    solo = player().host(solo=True)
    disk = solo.server.disk
    disk.before_write = disk.stores["events"].clear
    assert solo.send("act", move=1, action="28") == "no-table"
    with pytest.raises(ConnectionResetError):
        solo.receive()
    assert (solo.socket.close_code, disk.stores["events"]) == (4404, {})


def test_a_damaged_table_is_refused_and_can_be_removed(player):
    solo = player()
    sound, damaged = solo.host(solo=True).code, solo.host(solo=True).code
    del solo.server.disk.stores["events"][damaged, 3]
    solo.server.restart()
    assert solo.http(f"/tables/{damaged}").json()["code"] == "damaged"
    assert solo.relist("DELETE", damaged).status_code == 204
    assert [line["code"] for line in solo.http("/tables").json()["unfinished"]] == [sound]
