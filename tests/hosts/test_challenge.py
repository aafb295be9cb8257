"""Playing somebody else's cards, and the statistics that must not count them again."""

from collections import Counter

import pytest

from tests.server.clients import HANDS
from twentynine import Deal, Rules, bots, records

pytestmark = pytest.mark.slow


def recorded(until=None, **options):
    deal, basic = Deal.from_hands(HANDS, rules=Rules(**options), dealer="W"), bots.create("basic")
    while deal.turn and len(deal.actions) != until:
        deal = deal.apply(basic.choose(deal.view(deal.turn)))
    return deal


def take(player, deal, **fields):
    form = {"record": records.dumps(deal), "seat": "E", "pace": "instant"} | fields
    return player.http("/challenges/tables", form)


def test_the_others_repeat_their_moves_for_as_long_as_the_friend_does(client):
    deal, friend = recorded(), client()
    state = friend.join(take(friend, deal, score=[2, -1]).json()["code"]).state
    assert (state["you"]["seat"], state["view"]["score"], state["comparison"]) == (
        "E",
        [2, -1],
        None,
    )
    assert not state["you"]["can_hint"]
    assert list(state["view"]["dealt"]) == ["E"]
    assert friend.code in [line["code"] for line in friend.http("/tables").json()["unfinished"]]
    for move in deal.history:
        if move.seat == "E":
            friend.my_turn()
            friend.act(move.action)
    state = friend.until(lambda state: state["comparison"])
    yours, theirs = state["comparison"]["yours"], state["comparison"]["theirs"]
    assert (state["table"]["status"], state["comparison"]["parting"]) == ("finished", None)
    assert yours["points"] == theirs["points"] == deal.result.card_points[1]
    lists = friend.http("/tables").json()
    assert [(line["code"], line["gains"]) for line in lists["past"]] == [
        (friend.code, [yours["gain"]] * 2)
    ]
    assert lists["unfinished"] == []
    assert friend.http("/statistics").json()["deals"]["played"] == 0
    again = friend.http(f"/tables/{friend.code}/challenge").json()
    assert (records.loads(again["record"]).deal, again["seat"], again["score"]) == (
        deal,
        "E",
        [2, -1],
    )


def test_a_challenge_keeps_its_place_in_a_match_of_so_many_deals(client):
    deal, friend = recorded(match_deals=8), client()
    played = {"yours": " ".join(deal.actions), "score": [1, 1], "deals_scored": 7}
    assert (
        friend.join(take(friend, deal, **played).json()["code"]).state["view"]["deals_scored"] == 8
    )
    assert friend.http(f"/tables/{friend.code}/challenge").json()["deals_scored"] == 7
    for score, scored in [([1, 0], 8), ([0, 0], 9), ([6, 6], 0)]:
        assert take(friend, deal, score=score, deals_scored=scored).status_code == 400


def test_after_the_friend_chooses_differently_seeded_bots_play_on(client):
    deal, friend = recorded(), client()
    place = max(
        n
        for n, move in enumerate(deal.history)
        if move.seat == "E" and len(deal.rewound(n).legal_actions()) > 1
    )
    expected = deal.rewound(place)
    other = next(action for action in expected.legal_actions() if action != deal.actions[place])
    friend.join(take(friend, deal).json()["code"])
    for action in [*(move.action for move in deal.history[:place] if move.seat == "E"), other]:
        friend.my_turn()
        friend.act(action)
    parting = friend.finish_deal()["comparison"]["parting"]
    assert parting["where"] == f"You parted in trick {len(expected.view(None).tricks) + 1}."
    assert parting["yours"] != parting["theirs"]
    back = friend.http(f"/tables/{friend.code}/challenge").json()
    sender = client()
    reply = take(sender, deal, record=back["record"], yours=back["answers"])
    told, seen = sender.join(reply.json()["code"]).state["comparison"], friend.state["comparison"]
    assert told["parting"] == parting | {"yours": parting["theirs"], "theirs": parting["yours"]}
    assert told["theirs"]["points"] == seen["yours"]["points"]
    assert told["yours"]["points"] == seen["theirs"]["points"]
    expected, expert = expected.apply(other), bots.create("expert", seed=29)
    while seat := expected.turn:
        view = expected.view(seat)
        expected = expected.apply(view.legal_actions[0] if seat == "E" else expert.choose(view))
    assert records.loads(friend.http(f"/tables/{friend.code}/record").text).deal == expected


def test_a_damaged_challenge_is_refused_with_its_cause(client):
    friend = client()
    assert take(friend, recorded(until=20)).json()["code"] == "bad-record"
    assert take(friend, recorded(), record="Dealer: Q").json()["code"] == "bad-record"
    for yours in ("16 pass", "16 16 16 16", "what"):
        assert take(friend, recorded(), yours=yours).json()["code"] == "bad-record"
    assert "score" in take(friend, recorded(), score=[6, 0]).json()["message"]
    assert "seat" in take(friend, recorded(), seat="X").json()["message"]
    assert (
        friend.host(solo=True).http(f"/tables/{friend.code}/challenge").json()["code"] == "not-now"
    )


def test_statistics_follow_the_deals_and_count_the_same_cards_once(client):
    player = client()
    assert player.http("/statistics").json()["matches"] == {"won": 0, "played": 0}
    for _ in range(2):
        player.host(solo=True, options={"match_points": 1, "never_revealed": "score"})
        assert player.http("/statistics").json()["uncounted"] == 0
        player.my_turn()
        player.act("28")
        assert player.finish_deal()["table"]["winner"] == "EW"
    told, lost = player.http("/statistics").json(), {"won": 0, "played": 1}
    assert told["matches"] == told["deals"] == told["with_bots"] == lost
    assert (told["roles"], told["bids"], told["weeks"]) == ({"bidder": lost}, {"28": lost}, {})

    review = player.http("/reviews", {"code": player.code}).json()["id"]
    while (page := player.http(f"/reviews/{review}").json())["status"] != "done":
        pass
    grades = [move["grade"] for move in page["report"]["moves"] if move["seat"] == "S"]
    themes = [(grade["themes"] or ["other"])[0] for grade in grades if grade and grade["loss"]]
    told = player.http("/statistics").json()
    assert list(told["weeks"].values()) == [{"deals": 1, "errors": Counter(themes)}]
    assert told["themes"].keys() == set(themes) != set()
