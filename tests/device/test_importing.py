"""Adding an exported table. tests/browser/test_saved_games.py has the file and the page."""

import copy
import json
from pathlib import Path

import pytest

RELEASED = Path(__file__).parents[1] / "fixtures/device/export-1.json"


def tables_of(player):
    """As the page hands them to the engine."""
    tables, events = {}, player.server.disk.stores["events"]
    for (code, _), row in sorted(events.items()):
        table = tables.setdefault(code, {"code": code, "events": [], "removed": []})
        table["events"].append([row["kind"], json.loads(row["data"]), row["at"]])
    return list(tables.values())


def bring(target, table):
    firsts = [row for row in target.server.disk.stores["events"].values() if row["number"] == 1]
    times = [event[2] for event in table["events"][:1]]
    copies = [row["code"] for row in firsts if row["at"] in times]
    return target.server.import_part(table=table, copies=copies)


def carry(source, target):
    return sum(bring(target, table)["added"] for table in tables_of(source))


def bids(player):
    codes = [line["code"] for line in player.http("/tables").json()["unfinished"]]
    return sorted(player.join(code).state["view"]["bid"] for code in codes)


def test_the_tables_of_version_1_still_open_whole(player):
    new, tables = player(), json.loads(RELEASED.read_bytes())["tables"]
    assert [bring(new, table)["added"] for table in tables * 2] == [1, 1, 0, 0]
    listed = new.http("/tables").json()
    [unfinished], [past] = listed["unfinished"], listed["past"]
    assert (past["code"], past["winner"], past["names"]["S"]) == (unfinished["code"], "EW", "মিতা")
    view = new.join(past["code"]).state["view"]
    assert (view["phase"], view["bid"], view["hand"]) == ("trump", 28, ["JS", "9S", "AS", "JH"])
    assert [table["events"] for table in tables_of(new)] == [table["events"] for table in tables]


def test_an_import_leaves_statistics_nothing_to_replay(player):
    new = player()
    for table in json.loads(RELEASED.read_bytes())["tables"]:
        bring(new, table)
    stores = new.server.disk.stores
    imported, figures = dict(stores["results"]), new.http("/statistics").json()
    assert imported.keys() == stores["listings"].keys()
    new.server.disk.stores["results"].clear()
    assert new.http("/statistics").json() == figures
    assert new.server.disk.stores["results"] == imported


def test_the_longer_log_wins_and_is_shown_at_once(player):
    old, new = player().host(solo=True), player()
    carry(old, new)
    new.join(old.code).act("28")
    assert (carry(old, new), carry(new, old)) == (0, 1)
    assert old.receive()["view"]["bid"] == 28


def test_a_removed_table_comes_back_once_it_has_been_played_elsewhere(player):
    old, new = player().host(solo=True), player()
    carry(old, new)
    new.relist("DELETE", old.code)
    old.act("28")
    assert (bids(new), carry(old, new), bids(new)) == ([], 1, [28])


def test_a_table_that_has_diverged_is_kept_beside_the_other_however_often_it_travels(player):
    old, new = player().host(solo=True), player()
    carry(old, new)
    new.join(code := old.code).act("27")
    old.act("28")
    assert carry(old, new) == carry(new, old) == 1
    assert carry(old, new) == carry(new, old) == 0
    assert bids(old) == bids(new) == [27, 28]
    assert new.join(code).state["view"]["bid"] == 27
    old.join(code).act("trump:S")
    assert (carry(old, new), bids(new)) == (1, [27, 28])


def test_a_move_in_another_tab_during_an_import_is_not_overwritten(player):
    old, new = player().host(solo=True), player()
    carry(old, new)
    old.act("28")
    other = player(beside=new).join(old.code)
    new.server.disk.before_write = lambda: other.act("27")
    assert (carry(old, new), bids(new)) == (1, [27, 28])


def test_two_tabs_that_import_one_file_add_its_table_once(player):
    old, new = player().host(solo=True), player()
    new.server.disk.before_write = lambda: carry(old, player(beside=new))
    assert (carry(old, new), len(tables_of(new))) == (0, 1)


def changed(*path, to):
    table = parent = json.loads(RELEASED.read_bytes())["tables"][-1]
    for key in path[:-1]:
        parent = parent[key]
    parent[path[-1]] = to
    return table


BAD_TABLES = {
    "a server's code": changed("code", to="ABCDEF"),
    "no events": changed("events", to=[]),
    "among friends": changed("events", 0, 1, "solo", to=False),
    "no such level": changed("events", 1, 1, "settings", "level", to="best"),
    "a number for a name": changed("events", 2, 1, "name", to=7),
    "half a letter": changed("events", 2, 1, "name", to="\ud800"),
    "a stranger": changed("events", 3, 1, "player", to="you"),
    "a card twice": changed("events", 4, 1, "hands", "N", to="JS " * 8),
    "no such event": changed("events", 4, 0, to="Shuffled"),
    "no such time": changed("events", 4, 2, to=1e300),
}


@pytest.mark.parametrize("name", BAD_TABLES)
def test_a_table_that_is_damaged_from_the_start_is_left_out(player, name):
    new = player().host(solo=True)
    before = copy.deepcopy(new.server.disk.stores)
    assert bring(new, BAD_TABLES[name]) == {"added": 0, "code": None, "damage": "leftOut"}
    assert new.server.disk.stores == before


@pytest.mark.parametrize("event", [None, ["Acted", {"action": "99", "by_bot": True}, 2e9]])
def test_a_table_is_imported_up_to_its_damage_and_only_once(player, event):
    old, new = player().host(solo=True), player()
    before = old.act("16")["view"]
    old.at(4)
    [table] = tables_of(old)
    table["events"][6] = event
    assert bring(new, table) == {"added": 1, "code": old.code, "damage": "cutShort"}
    assert bring(new, table) == {"added": 0, "code": None, "damage": "cutShort"}
    assert new.join(old.code).state["view"] == before


@pytest.mark.parametrize("how", ["missing", "{", '{"action": "99", "by_bot": true}'])
def test_a_damaged_table_does_not_keep_out_its_backup(player, how):
    solo = player().host(solo=True)
    before, [backup] = solo.act("16")["view"], tables_of(solo)
    solo.at(4)
    events = solo.server.disk.stores["events"]
    if how == "missing":
        del events[solo.code, 7]
    else:
        events[solo.code, 7]["data"] = how
    solo.server.restart()
    assert [bring(solo, backup)["added"] for _ in range(2)] == [1, 0]
    [code] = {line["code"] for line in solo.http("/tables").json()["unfinished"]} - {solo.code}
    assert solo.join(code).state["view"] == before


def test_a_full_storage_stops_an_import_and_says_so(player):
    old, new = player().host(solo=True), player()
    new.server.disk.failure = "full"
    assert "storage is full" in bring(new, tables_of(old)[0])["message"]


def test_daily_deals_travel_and_a_first_attempt_is_never_replaced(player):
    old, new, other = player(), player(), player()
    form = {"preset": "kolkata", "pace": "instant"}
    code = old.http("/daily", form).json()["code"]
    assert player(beside=old).http("/daily", {}).json()["code"] == code
    old.join(code).finish_deal()
    [table], played = tables_of(old), old.http("/daily").json()

    assert carry(old, new) == 1
    carried = new.http("/daily").json()
    assert carried["rules"] == played["rules"] == {"preset": "kolkata", "options": {}}
    assert carried["deals"][0]["gain"] == played["deals"][0]["gain"] is not None

    begun = other.http("/daily", {}).json()
    assert carry(old, other) == 1
    assert other.http("/daily").json() == begun

    [attempted] = (data for kind, data, _ in table["events"] if kind == "Attempted")
    for damage in ({"day": "soon"}, {"day": "20270102"}, {"day": played["day"], "number": 5}):
        attempted |= damage
        assert bring(player(), table)["damage"] == "leftOut"
