"""Hints, reviews and playing on."""

import json

import pytest

from tests.hosts.reviewing import HEAD, RECORD, UNFINISHED, read_until
from twentynine import records


def test_hints_come_one_at_a_time_and_hold_up_no_command(client):
    solo = client().host(solo=True)
    state = solo.my_turn()
    assert (state["you"]["can_hint"], solo.send("hint", move=0)) == (True, "stale")
    solo.post("hint", id="first", move=state["move"])
    assert (solo.send("hint", move=state["move"]), solo.answer()) == ("busy", "hint")
    assert (solo.heard[-1]["id"], solo.heard[-1]["move"]) == ("first", state["move"])
    assert solo.heard[-1]["hint"]["action"] in state["view"]["legal_actions"]


def test_a_review_says_which_finished_deal_it_is_and_hides_the_code(client):
    solo = client().host(solo=True)
    assert solo.http("/reviews", {"code": solo.code}).json()["code"] == "not-now"
    for _ in range(2):
        move = solo.finish_deal()["move"]
        assert solo.send("next", move=move) == "ack"
        solo.at(move + 1)
    assert solo.http("/reviews", {"code": solo.code, "deal": 3}).json()["code"] == "not-now"
    latest = solo.http("/reviews", {"code": solo.code, "match": 1}).json()
    assert latest["url"].endswith(f"/r/{latest['id']}")
    first = solo.http("/reviews", {"review": latest["id"], "deal": 1}).json()
    pages = [solo.http(f"/reviews/{review['id']}").json() for review in (first, latest)]
    assert [page["deal"] for page in pages] == [1, 2]
    assert pages[0]["deals"] == solo.http(f"/tables/{solo.code}/deals").json()["deals"]
    assert solo.code not in str(pages)


@pytest.mark.slow
def test_a_pasted_deal_is_judged_once_and_resumes_after_a_restart(client, own_host):
    server = own_host()
    reader = client(server)
    review = reader.http("/reviews", {"record": RECORD + UNFINISHED}).json()["id"]
    begun = read_until(reader, review, lambda page: page["done"])
    server.restart()
    assert reader.http(f"/reviews/{review}").json()["done"] >= begun["done"]
    page = read_until(reader, review, lambda page: page["status"] == "done")
    assert len(page["report"]["moves"]) == page["total"] == 41
    assert page["names"]["S"] == "<b>Mita"
    assert records.loads(page["record"]) == records.loads(RECORD)
    line = "North and <b>Mita make the bid: they needed 15 and took 25."
    assert [deal["line"] for deal in page["deals"]] == [line]
    assert reader.http("/reviews", {"review": review, "deal": 1}).json()["id"] == review
    renamed = reader.http("/reviews", {"record": RECORD.replace("Mita", "Rafi")}).json()["id"]
    assert renamed != review
    report = reader.http(f"/reviews/{renamed}").text.replace("Rafi", "Mita")
    assert json.loads(report)["report"] == page["report"]

    onward = {"position": 9, "seat": "W", "settings": {"level": "basic", "pace": "instant"}}
    reader.join(reader.http(f"/reviews/{review}/tables", onward).json()["code"])
    state = reader.my_turn()
    assert [move["card"] for move in state["view"]["trick"]] == ["JS", "KS", "TS"]
    assert (state["view"]["trump"], state["you"]["can_undo"]) == (None, False)
    assert reader.finish_deal()["table"]["status"] == "between"
    assert reader.send("undo", move=reader.state["move"]) == "not-now"
    too_far = reader.http(f"/reviews/{review}/tables", onward | {"position": 41})
    assert too_far.json()["code"] == "malformed"


def test_bad_requests_for_a_review_say_why(client):
    reader = client()
    refusal = reader.http("/deals", {"record": HEAD + "16 15"}).json()
    assert (refusal["code"], refusal["message"][:7]) == ("bad-record", "line 7:")
    assert reader.http("/deals", {"record": RECORD + "#" * 30_000}).status_code == 200
    assert reader.http("/reviews", {"record": "#" * 70_000}).status_code == 413
    assert reader.http("/reviews", {"record": HEAD}).json()["code"] == "not-now"
    assert reader.http("/reviews", {}).json()["code"] == "malformed"
    assert reader.http(f"/reviews/{'a' * 22}").status_code == 404
