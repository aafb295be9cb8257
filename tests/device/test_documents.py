"""Tournaments on a device: two tabs, full storage, and importing."""

import copy
import json

import pytest

from tests.device.native import Tab
from tests.hosts.test_club import PAIRS, Evening
from tests.server.clients import Client


def exported(evening):
    [row] = evening.organiser.server.disk.stores["documents"].values()
    return copy.deepcopy(row)


def scores(tab):
    reader = Client(tab)
    listed = reader.http("/tournaments").json()["tournaments"]
    found = [reader.http(f"/tournaments/{each['code']}").json() for each in listed]
    return sorted([m["score"] for m in each["rounds"][0] if m["score"]] for each in found)


def test_results_entered_in_two_tabs_at_once_are_both_kept():
    evening = Evening(Client(tab := Tab()))
    other = Client(Tab(tab.disk))
    tab.disk.before_write = lambda: evening.put("/rounds/0/matches/1", {"score": [2, 0]}, other)
    evening.enter(0, 0, [1, 0])
    tab.disk.failure = "full"
    assert evening.ask("PUT", "/rounds/0/matches/2", {"score": [3, 0]}).json()["code"] == "storage"
    assert scores(tab) == [[[1, 0], [2, 0]]]


def test_a_year_of_evenings_is_listed():
    organiser = Client(Tab())
    codes = {Evening(organiser, PAIRS[:3]).link["code"] for _ in range(52)}
    assert {each["code"] for each in organiser.http("/tournaments").json()["tournaments"]} == codes


def test_other_phones_need_a_server():
    for form in ({"play": "phones"}, {"sign_up": True}):
        reply = Client(Tab()).http("/tournaments", {"name": "Friday", "pairs": PAIRS} | form)
        assert reply.json()["code"] == "no-server"


def test_an_import_keeps_the_later_copy_or_both_if_they_differ():
    evening, there = Evening(Client(Tab())), Tab()
    first = exported(evening)
    evening.enter(0, 0, [1, 0])
    rows = (first, first, exported(evening), first)
    assert [there.import_part(document=row)["added"] for row in rows] == [1, 0, 1, 0]
    assert scores(there) == [[[1, 0]]]
    evening.put("/rounds/0/matches/1", {"score": [2, 0]}, Client(there))
    evening.enter(0, 1, [3, 0])
    assert [there.import_part(document=exported(evening))["added"] for _ in range(2)] == [1, 0]
    assert scores(there) == [[[1, 0], [2, 0]], [[1, 0], [3, 0]]]


@pytest.mark.parametrize(
    "damage",
    [
        {"kind": "os"},
        {"kind": "daily"},
        {"code": "../x"},
        {"changes": []},
        {"text": "{"},
        {"members": [["Mita", ""]]},
        {"members": [["Mita", ""]] * 4},
        {"rounds": [{"matches": [{"pairs": [0, 0]}], "byes": []}]},
        {"settings": {"preset": "paris"}},
        {"withdrawn": [-1]},
    ],
    ids=str,
)
def test_a_damaged_tournament_is_left_out(damage):
    row, there = exported(Evening(Client(Tab()))), Tab()
    if not damage.keys() <= row.keys():
        damage = {"text": json.dumps(json.loads(row["text"]) | damage)}
    assert there.import_part(document=row | damage)["damage"] == "leftOut"
    assert scores(there) == []
