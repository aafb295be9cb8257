"""Names in a review's sentences."""

import json

from tests.hosts.reviewing import RECORD, read_until


def test_a_review_and_a_list_of_deals_use_names(client):
    reader = client()
    record = {"record": RECORD}
    line = "North and <b>Mita make the bid: they needed 15 and took 25."
    review = reader.http("/reviews", record).json()["id"]
    page = read_until(reader, review, lambda page: page["status"] == "done")
    assert page["deals"] == reader.http("/deals", record).json()["deals"]
    assert page["deals"][0]["line"] == line
    assert "South" not in json.dumps(page["report"])
    assert reader.http(f"/reviews/{review}?names=1").json() == page


def test_every_client_gets_names_and_a_summary_whatever_its_hello_says(client):
    player = client()
    player.hello |= {"names": False, "summary": False}
    state = player.host(solo=True).my_turn()
    assert state["summary"]["deals"] == []
    assert player.act("28")["notes"]["news"][-1]["sentences"][0] == "You bid 28."
