"""The routes for an entered position."""

import re

import pytest

from twentynine.features.position.page import MOST_ITEMS

# West deals, North wins the auction and leads.
SOLD = "W JS 9S AS 7H 16 pass pass pass JD 9D 8H 7S"


def page(client, entry, path="/position", **form):
    return client().http(path, {"entry": entry.split(), **form}).json()


def items(answer):
    return [choice["item"] for choice in answer["choices"]]


def test_it_asks_for_each_item_in_turn(client):
    wanted = [page(client, " ".join(SOLD.split()[:n]))["wanted"] for n in (0, 1, 5, 9, 13)]
    assert wanted == ["dealer", "first-four", "action", "second-four", "action"]
    bidding = page(client, "W JS 9S AS 7H 16")
    assert (bidding["turn"], items(bidding)[:2], bidding["passes"]) == ("E", ["pass", "17"], 3)
    assert not bidding["can_hint"]


def test_each_card_that_is_not_offered_has_a_reason(client):
    answer = page(client, f"{SOLD} JH")
    assert len({*items(answer), *answer["why_not"]} - {"reveal"}) == 32
    assert answer["why_not"]["JH"] == "J♥ has already been played."
    assert answer["why_not"]["JS"] == "J♠ is in your own hand."
    assert "must first ask for the trump" in answer["why_not"]["7C"]
    assert "cannot have 9♥" in page(client, f"{SOLD} JH reveal trump:C")["why_not"]["9H"]
    assert "You must follow hearts" in page(client, f"{SOLD} JH 9H")["why_not"]["JS"]


@pytest.mark.parametrize(
    ("preset", "entry"),
    [
        ("classic", "W JS 9S AS 7H 16 pass pass pass"),
        ("classic", f"{SOLD} JH reveal"),
        ("dhaka", "W JS 9S AS 7H 16 pass pass pass trump:seventh pass pass"),
        ("dhaka", "W JS JH JD JC 16 pass pass pass trump:seventh pass pass 7S 8S 9S AS"),
    ],
)
def test_the_transcript_has_nothing_that_was_not_entered(client, preset, entry):
    answer = page(client, entry, preset=preset)
    assert answer["accepted"] == len(entry.split())
    assert set(answer["hand"]) <= set(entry.split())
    assert not re.search("[♠♥♦♣]|trump is", " ".join(answer["transcript"]["facts"]))


def test_a_hint_is_for_the_players_own_cards(client):
    hint = page(client, f"{SOLD} JH 9H", "/position/hint")
    assert {option["action"] for option in hint["options"]} == {"7H", "8H"}
    assert hint["action"] == hint["options"][0]["action"]
    assert hint["reason"]


def test_an_impossible_item_keeps_what_came_before_it(client):
    answer = page(client, f"{SOLD} JS 9H")
    assert (answer["accepted"], answer["notice"]) == (13, "J♠ is in your own hand.")
    assert '"15" cannot come next' in page(client, "W JS 9S AS 7H 15", preset="dhaka")["notice"]
    assert '"<b>" cannot come next' in page(client, "<b>")["notice"]


def test_an_annulled_deal_says_why(client):
    answer = page(client, "W JS 9S AS 7H pass pass pass", preset="dhaka")
    assert (answer["wanted"], answer["outcome"]) == (
        "nothing",
        ["The deal is thrown in: nobody bid."],
    )


@pytest.mark.parametrize(
    ("path", "form", "code", "cause"),
    [
        ("/position", {"entry": ["W"] * (MOST_ITEMS + 1)}, "malformed", "entry"),
        ("/position", {"entry": [1]}, "malformed", "entry.0"),
        ("/position", {"preset": "paris"}, "malformed", "paris"),
        ("/position/hint", {}, "not-your-turn", "your own turn"),
        ("/position/hint", {"entry": SOLD.split()}, "not-your-turn", "your own turn"),
        ("/position/hint", {"entry": ["W", "JS", "JS"]}, "illegal", '"JS"'),
    ],
)
def test_a_bad_request_is_refused_with_the_cause(client, path, form, code, cause):
    reply = client().http(path, form)
    assert (reply.status_code, reply.json()["code"]) == (400, code)
    assert cause in reply.json()["message"]
