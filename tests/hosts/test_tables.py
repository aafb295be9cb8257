"""One person at a table."""

import json

import pytest

from tests.server.clients import HANDS
from twentynine import Rules, bots, records
from twentynine.game.presets import PRESETS
from twentynine.words.translations import LANGUAGES, language_for


def test_undo_goes_back_to_the_last_choice_under_a_new_number(client):
    solo = client().host(solo=True)
    before = solo.my_turn()
    solo.act("28")
    assert solo.send("undo", move=(move := solo.my_turn()["move"])) == "ack"
    assert solo.at(move + 1)["view"] == before["view"]
    assert solo.send("act", move=before["move"], action="pass") == "stale"


def test_changes_give_the_same_states_as_snapshots_across_undo_and_a_reconnect(client):
    solo = client(changes=True).host(solo=True)
    whole = client()
    whole.secret = solo.secret
    whole.join(solo.code)

    def agree():
        state = solo.my_turn()
        return whole.at(state["move"]) | {"now": 0} == state | {"now": 0}

    for _ in range(2):
        assert agree()
        solo.act("28")
        assert agree()
        move = solo.state["move"]
        assert solo.send("undo", move=move) == "ack"
        solo.at(move + 1)
        assert agree()
        solo.join(solo.code)
    kinds = [frame["type"] for frame in solo.heard if isinstance(frame, dict)]
    assert kinds.count("state") - kinds.count("change") == 3


@pytest.mark.parametrize(
    "text",
    ["", "[]", "[" * 5000, '{"type":"act","id":"a"}', '{"type":"chat","text":"\\ud800"}'],
    ids=range(5),
)
def test_a_malformed_message_gets_a_typed_error(client, text):
    host = client().host(solo=True)
    host.socket.send(text)
    assert (host.answer(), host.send("ping")) == ("malformed", "pong")


def test_a_repeat_is_answered_again_and_refusals_change_nothing(client):
    solo = client().host(solo=True)
    move = solo.my_turn()["move"]
    assert [solo.send("act", id="x", move=move, action="28") for _ in range(2)] == ["ack", "ack"]
    move = solo.my_turn()["move"]
    assert solo.send("act", move=move - 1, action="trump:S") == "stale"
    assert solo.send("act", move=move, action="16") == "illegal"
    assert solo.send("act", move=move, action="banana") == "malformed"
    assert solo.send("hello", secret=solo.secret) == "malformed"
    assert solo.send("autoplay", on=True) == solo.send("next", move=move) == "not-now"
    assert solo.send("settings", settings={"preset": "kolkata"}) == "not-now"
    assert solo.send("rematch") == solo.send("sit", seat=None) == "not-now"
    assert solo.send("sit", seat="N") == solo.send("free", seat="N") == "seat-refused"
    assert solo.join(solo.code.lower()).state["move"] == move


@pytest.mark.parametrize(
    ("fields", "place"),
    [
        ({"type": "act", "move": True, "action": "16"}, "move"),
        ({"type": "act", "move": 1.0, "action": "16"}, "move"),
        ({"type": "undo"}, "move"),
        ({"type": "name", "name": "x" * 81}, "name"),
        ({"type": "swap", "seats": ["N", "X"]}, "seats.1"),
        ({"type": "settings", "settings": {"level": "grandmaster"}}, "settings.level"),
        ({"type": "settings", "settings": {"clock": 1}}, "settings.clock"),
    ],
)
def test_a_refusal_names_the_field_and_repeats_the_id(client, fields, place):
    solo = client().host(solo=True)
    solo.socket.send(json.dumps({"id": "c1"} | fields))
    assert solo.answer() == "malformed"
    assert (solo.heard[-1]["id"], place in solo.heard[-1]["message"]) == ("c1", True)


def test_an_unknown_table_is_refused_on_the_socket(client):
    stranger = client()
    with stranger.transport.connect("ABCDEF") as socket:
        socket.send(json.dumps({"type": "hello", "secret": stranger.secret}))
        assert json.loads(socket.recv(60))["code"] == "no-table"


@pytest.mark.parametrize("preset", PRESETS)
def test_a_deal_is_played_and_exported_under_each_preset(client, preset):
    solo = client().host(solo=True, preset=preset)
    state = solo.finish_deal()
    match = records.loads(solo.http(f"/tables/{solo.code}/record").text)
    assert match.rules == Rules.preset(preset)
    assert match.view("S").to_dict() == state["view"]


@pytest.mark.parametrize("level", bots.LEVELS)
def test_each_level_takes_its_turns(client, level):
    solo = client().host(solo=True, level=level, options={"min_bid": 16})
    assert solo.until(lambda state: state["view"]["history"])["view"]["history"][0]["seat"] == "N"


def test_settings_change_in_the_middle_of_a_deal(client):
    solo = client().host(solo=True)
    assert solo.send("settings", settings={"pace": "slow", "level": "random"}) == "ack"
    table = solo.until(lambda state: state["table"]["settings"]["pace"] == "slow")["table"]
    assert table["settings"]["level"] == "random"


def test_a_settled_deal_is_played_out_and_a_finished_match_is_played_again(client):
    solo = client().host(solo=True, options={"match_points": 1, "pair": "off"})
    solo.my_turn()
    solo.act("28")
    while not (state := solo.my_turn())["notes"]["settled"]:
        solo.act(state["view"]["legal_actions"][-1])
    assert solo.send("autoplay", on=True) == "ack"
    over = solo.until(lambda state: state["view"]["result"])
    assert (over["table"]["winner"], solo.send("rematch")) == ("EW", "ack")
    assert solo.at(over["move"] + 1)["table"]["tally"] == [0, 1]
    listed = solo.http("/tables").json()
    assert [[line["match"] for line in lines] for lines in listed.values()] == [[2], [1]]
    assert solo.http(f"/tables/{solo.code}/record?match=3").json()["code"] == "not-found"


def test_sentences_follow_the_sockets_language(client):
    solo = client().host(solo=True)
    solo.my_turn()
    solo.act("28")
    solo.my_turn()
    told = set()
    for code in LANGUAGES:
        solo.post("lang", lang=code)
        told.add(solo.receive()["notes"]["news"][-1]["sentences"][0])
        assert solo.send("next", move=0) == "stale"
        assert solo.heard[-1]["message"] == language_for(code).say("The game has moved on.")
    assert len(told) == len(LANGUAGES)


@pytest.mark.slow
def test_a_restart_in_any_phase_returns_to_the_same_hand(client, own_host):
    solo = client(own_host(deals=[{"dealer": "E", "hands": HANDS}])).host(solo=True)

    def restart():
        before = solo.until(lambda s: s["view"]["legal_actions"] or s["view"]["result"])
        solo.server.restart()
        assert solo.join(solo.code).state | {"now": 0} == before | {"now": 0}
        return before["view"]["phase"]

    assert restart() == "auction"
    assert solo.send("act", id="last", move=1, action="28") == "ack"
    solo.at(2)
    assert restart() == "trump"
    assert solo.send("act", id="last", move=1, action="28") == "ack"
    solo.act("trump:C")
    assert restart() == "play"
    solo.finish_deal()
    restart()
    assert solo.send("next", move=solo.state["move"]) == "ack"


def test_the_partner_plays_at_its_own_level(client):
    solo = client().host(solo=True, level="random", partner_level="basic")
    solo.finish_deal()
    deal = records.loads(solo.http(f"/tables/{solo.code}/record").text).deal
    is_basic = dict.fromkeys("NESW", True)
    for number, (seat, action) in enumerate(deal.history):
        is_basic[seat] &= bots.create("basic").choose(deal.rewound(number).view(seat)) == action
    assert (is_basic["N"], is_basic["E"] and is_basic["W"]) == (True, False)


def test_a_thrown_in_deal_is_dealt_again_with_no_word_from_the_player(client, own_host, kind):
    pointless = {"N": "7S 8S 7H 8H JS 9S AS TS", "E": "KS QS JH 9H AH TH KH QH"}
    hands = pointless | {"S": "JD 9D AD TD KD QD 8D 7D", "W": "JC 9C AC TC KC QC 8C 7C"}
    deals = [{"dealer": "W", "hands": each} for each in (hands, HANDS)]
    settings = {"options": {"redeals": ["pointless-opener"]}}
    timings = {"between_deals": 1} if kind == "server" else {}
    solo = client(own_host(deals=deals, **timings)).host(solo=True, **settings)
    assert solo.state["notes"]["outcome"][0].startswith("The deal is thrown in")
    assert solo.at(2)["summary"]["remark"].startswith("Dealt again")
