"""A player's own decisions, judged a few at a time, and the accuracy that follows from them."""

import time
from itertools import pairwise

import pytest

from tests.device.native import Tab
from tests.hosts.reviewing import read_until
from tests.server.clients import PATIENCE, Client

ONE_DEAL = {"match_points": 1, "never_revealed": "score", "single_hand": 3}


def lose_a_deal(player):
    player.host(solo=True, options=ONE_DEAL)
    player.my_turn()
    player.act("28")
    assert player.finish_deal()["table"]["winner"] == "EW"


def judge(player, deal):
    """Every reply, up to the one that says that no move is left."""
    replies, deadline = [], time.monotonic() + PATIENCE
    while not replies or replies[-1]["left"]:
        assert time.monotonic() < deadline
        replies.append(player.http("/progress", deal).json())
        time.sleep(min(replies[-1]["wait"], 0.05))
    return replies


@pytest.fixture
def player(client, own_host):
    lose_a_deal(made := client(own_host(seed=3)))
    return made


def test_only_the_players_own_moves_are_judged_and_a_review_goes_on_from_them(player):
    before = player.http("/progress").json()
    assert (before["deals"], before["uncounted"]) == ([], 0)
    [waiting] = before["waiting"]
    assert (waiting["code"], waiting["match"]) == (player.code, 1)

    replies = judge(player, waiting)
    left, moves = [reply["left"] for reply in replies], replies[-1]["moves"]
    assert left[0] == sum(move["seat"] == "S" for move in moves) > 4
    assert all(0 <= one - other <= 4 for one, other in pairwise(left))
    assert {move["seat"] for move in moves if move["verdict"]} == {"S"}
    played = player.http(f"/tables/{player.code}/performance").json()
    assert played["deals"] == [{"deal": 1, "seat": "S", "status": "waiting", "is_counted": True}]

    after = player.http("/progress").json()
    [deal] = after["deals"]
    assert after["waiting"] == []
    assert deal["decisions"] == played["bidding"]["count"] + played["play"]["count"]

    review = player.http("/reviews", {"code": player.code}).json()["id"]
    report = read_until(player, review, lambda page: page["status"] == "done")["report"]
    grades = [move["grade"] for move in report["moves"] if move["seat"] == "S" and move["grade"]]
    assert [move["verdict"] for move in moves if move["verdict"]] == [g["verdict"] for g in grades]
    errors = [
        {"theme": next(iter(grade["themes"]), None), "loss": grade["loss"]}
        for grade in grades
        if grade["loss"]
    ]
    assert deal["errors"] == errors != []
    assert player.http("/progress").json() == after
    mistake = {"record": replies[-1]["record"], "move": 0}
    assert player.http("/puzzles/position", mistake).status_code == 200


def test_a_deal_that_the_caller_did_not_play_is_not_judged(player, client, kind):
    [waiting] = player.http("/progress").json()["waiting"]
    for wrong in ({"digest": "0" * 64}, {"match": 2}):
        assert player.http("/progress", waiting | wrong).json()["code"] == "not-found"
    assert player.http("/progress?page=5").json()["code"] == "malformed"
    if kind == "server":
        assert client(player.server).http("/progress", waiting).json()["code"] == "not-found"


def test_a_long_history_comes_forty_deals_at_a_time_and_each_deal_once():
    player = Client(Tab(seed=1))
    while player.http("/statistics").json()["deals"]["played"] <= 40:
        player.host(solo=True, options={"single_hand": 3})
        while True:
            state = player.until(lambda at: at["view"]["legal_actions"] or at["view"]["result"])
            if state["table"]["winner"]:
                break
            if legal := state["view"]["legal_actions"]:
                player.act("single" if "single" in legal else legal[0])
            else:
                player.send("next", move=state["move"])
                player.at(state["move"] + 1)
    pages = [player.http(f"/progress?page={page}").json() for page in range(3)]
    digests = [deal["digest"] for page in pages for deal in page["waiting"]]
    assert [page["has_older"] for page in pages] == [True, False, False]
    assert (len(pages[0]["waiting"]), pages[0]["waiting"][0]["code"]) == (40, player.code)
    assert len(set(digests)) == len(digests) == player.http("/statistics").json()["deals"]["played"]
