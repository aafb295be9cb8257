"""The player's lists: their pages, and taking a match off them."""

import pytest


def listed(player):
    lists = player.http("/tables").json().values()
    return [[(line["code"], line["match"]) for line in lines] for lines in lists]


def test_pages_run_newest_first_and_hold_still(client):
    player = client()
    codes = [player.host(solo=True).code for _ in range(5)]
    found, query = [], "/tables?list=unfinished&limit=2"
    page = player.http(query).json()
    for _ in range(2):
        found += page["tables"]
        player.host(solo=True)
        page = player.http(f"{query}&before={page['next']}").json()
    assert [line["code"] for line in found + page["tables"]] == codes[::-1]
    assert page["next"] is None
    assert found[0] | {"code": 0, "updated": 0} == {
        "code": 0, "match": 1, "solo": True, "status": "playing", "seat": "S", "preset": "classic",
        "names": {"N": None, "E": None, "S": "", "W": None}, "score": [0, 0], "winner": None,
        "updated": 0,
    }  # fmt: skip


def test_an_unfinished_match_is_hidden_until_it_is_put_back_or_played(client):
    player = client()
    old, new = player.host(solo=True).code, player.host(solo=True).code
    assert player.relist("DELETE", old, "match=2").json()["code"] == "not-found"
    assert [player.relist("DELETE", code).status_code for code in (old, new, new)] == [204] * 3
    player.my_turn()
    assert (listed(player), player.http(f"/tables/{old}").status_code) == ([[], []], 200)
    assert player.relist("PUT", old).status_code == 204
    assert listed(player) == [[(old, 1)], []]
    player.act("28")
    assert listed(player) == [[(new, 1), (old, 1)], []]


def test_a_past_match_stays_hidden_through_a_rematch(client):
    player = client().host(solo=True, options={"match_points": 1})
    player.my_turn()
    player.act("28")
    assert player.finish_deal()["table"]["status"] == "finished"
    assert player.relist("DELETE", player.code).status_code == 204
    assert player.send("rematch") == "ack"
    assert listed(player) == [[(player.code, 2)], []]
    player.relist("PUT", player.code)
    assert listed(player) == [[(player.code, 2)], [(player.code, 1)]]


@pytest.mark.parametrize(
    ("query", "field"),
    [
        ("list=all", "list"),
        ("limit=5", "list"),
        ("list=past&limit=0", "limit"),
        ("list=past&limit=101", "limit"),
        ("list=past&before=", "before"),
        ("list=past&before=1.5_%00_1", "before"),
    ],
)
def test_a_bad_request_for_a_page_names_its_field(client, query, field):
    refusal = client().http(f"/tables?{query}").json()
    assert (refusal["code"], field in refusal["message"]) == ("malformed", True)


@pytest.mark.parametrize("query", ["", "match=0", f"match={2**64}"])
def test_a_removal_needs_the_number_of_a_match(client, query):
    player = client().host(solo=True)
    assert player.relist("DELETE", player.code, query).json()["code"] == "malformed"


def test_both_lists_come_with_the_cursor_of_one_that_is_longer(client, own_host):
    player = client(own_host())
    codes = [
        player.http("/tables", {"solo": True, "settings": {"level": "random"}}).json()["code"]
        for _ in range(101)
    ]
    both = player.http("/tables").json()
    assert (len(both["unfinished"]), list(both["next"])) == (100, ["unfinished"])
    older = player.http(f"/tables?list=unfinished&before={both['next']['unfinished']}").json()
    assert {line["code"] for line in both["unfinished"] + older["tables"]} == set(codes)
