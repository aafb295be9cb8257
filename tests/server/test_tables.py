"""Playing at a table, over real sockets."""

import pytest

from tests.server.clients import HANDS, play
from tests.serving import Served, serving


def test_a_spectator_joining_does_not_spoil_a_hold(four, client):
    players = four(options={"auction": "duel"})
    play(players, "16 17")
    deciding = players["N"].state
    assert deciding["notes"]["hold"] == "17"
    assert client().join(players["N"].code).send("chat", text="hello") == "ack"
    assert players["N"].send("act", move=deciding["move"], action="17") == "ack"
    assert players["E"].at(4)["notes"]["calls"]["N"] == {"action": "17", "hold": True}


def test_a_bidder_replaced_in_trick_three_leaves_the_same_cards(four, client):
    players = four(options={"seventh_card": True}, pace="slow")
    play(players, "16 pass pass pass trump:seventh JS KS 7S QS JH 7H TH QH 7C")
    before, heir = players["N"].state["view"], client().join(players["N"].code)
    assert before["seventh_card"] == "7D"
    assert players["S"].send("remove", seat="N") == "ack"
    assert heir.send("sit", seat="N") == players["S"].send("admit", seat="N") == "ack"
    assert heir.until(lambda state: state["you"]["seat"])["view"] == before
    assert players["N"].until(lambda state: not state["you"]["seat"])["view"]["hand"] == []


def test_two_doubles_together_make_a_stake_of_two(four):
    players = four(options={"max_stake": 6})
    play(players, "16 pass pass pass trump:S")
    for seat in "WE":
        players[seat].post("act", move=6, action="double")
    assert players["E"].answer() == "ack"
    assert players["W"].answer() in ("stale", "not-your-turn")
    assert players["N"].at(7)["view"]["stake"] == 2


def test_a_repeat_is_answered_again_and_refusals_change_nothing(four):
    players = four()
    north, east = players["N"], players["E"]
    assert [north.send("act", id="x", move=1, action="16") for _ in range(2)] == ["ack", "ack"]
    assert east.send("act", id="x", move=1, action="17") == "stale"
    assert east.send("act", move=2, action="16") == "illegal"
    assert east.send("act", move=2, action="banana") == "malformed"
    assert north.send("act", move=2, action="17") == "not-your-turn"
    assert east.send("remove", seat="N") == "not-host"
    assert east.send("autoplay", on=True) == east.send("undo", move=2) == "not-now"
    assert players["S"].send("settings", settings={"preset": "kolkata"}) == "not-now"
    assert players["S"].send("swap", seats=["N", "S"]) == "not-now"
    assert east.join(east.code).state["move"] == 2


def test_nobody_sees_two_hands_in_one_deal(four, client):
    players = four()
    assert players["E"].send("sit", seat=None) == players["W"].send("sit", seat=None) == "ack"
    assert players["E"].send("sit", seat="W") == "seat-refused"
    assert players["S"].send("sit", seat="W") == "seat-refused"
    assert players["E"].send("sit", seat="E") == "ack"
    assert client().join(client().host(solo=True).code).send("sit", seat="N") == "seat-refused"


def test_a_bot_covers_for_the_absent_and_hands_the_seat_back(four):
    players = four()
    players["N"].close()
    assert players["E"].my_turn()["table"]["seats"]["N"]["covered"]
    back = players["N"].join(players["E"].code).state
    assert not back["table"]["seats"]["N"]["covered"]
    assert back["view"]["hand"] == HANDS["N"].split()[:4]


def test_the_next_deal_waits_for_all_who_are_present(four):
    players = four(options={"all_pass": "redeal"})
    play(players, "pass pass pass")
    assert players["S"].state["notes"]["outcome"] == ["The deal is thrown in: nobody bid."]
    assert [players[seat].send("next", move=4) for seat in "NEWS"] == ["ack"] * 4
    assert players["S"].at(5)["table"]["deal"] == 2


@pytest.mark.slow
def test_kill_9_in_mid_trick_loses_nothing(four):
    with serving(deals=[{"dealer": "W", "hands": HANDS}]) as server:
        players = four(server)
        play(players, "16 pass pass pass trump:S JS")
        east = players["E"]
        assert east.state["notes"]["why_not"]["7H"] == "You must follow spades, and you hold K♠"
        assert east.send("act", id="last", move=7, action="KS") == "ack"
        before = players["S"].at(8)["view"]
        server.restart()
        assert east.join(east.code).send("act", id="last", move=7, action="KS") == "ack"
        assert players["S"].join(east.code).state["view"] == before


@pytest.mark.slow
def test_two_servers_share_one_table(server, client):
    other = Served(server.database.parent, {"deals": [], "seed": 1})
    try:
        other.start()
        south = client().host()
        north = client(other).join(south.code)
        assert north.send("sit", seat="N") == "ack"
        assert south.send("sit", seat="N") == "seat-refused"
        assert south.send("start") == "ack"
        north.my_turn()
        north.act("16")
        assert south.my_turn()["view"]["history"][0] == {"seat": "N", "action": "16"}
        south.until(lambda state: state["table"]["seats"]["N"]["present"])
    finally:
        other.kill()


@pytest.mark.slow
def test_a_bot_moves_for_whoever_runs_out_of_time(four):
    players = four(clock=5)
    assert players["N"].state["table"]["deadline"] is not None
    assert players["S"].at(2)["view"]["history"][0]["seat"] == "N"


def test_a_settled_deal_can_be_played_out_for_you(four):
    players = four(options={"pair": "off", "never_revealed": "score"})
    play(players, "28 trump:S 7D JD KD 8D")
    assert players["S"].state["notes"]["settled"]
    assert [player.send("autoplay", on=True) for player in players.values()] == ["ack"] * 4
    assert players["S"].until(lambda s: s["view"]["result"])["view"]["score"] == [-1, 0]


def test_a_newcomer_sees_no_hand_until_the_next_deal(client):
    host = client().host(options={"pair": "off", "never_revealed": "score"})
    assert host.send("start") == "ack"
    guest, third = client().join(host.code), client().join(host.code)
    assert guest.send("sit", seat="N", name="Rafi") == "ack"
    assert third.send("sit", seat="N") == "seat-refused"
    assert guest.send("admit", seat="N") == "not-host"
    assert host.send("admit", seat="E") == "seat-refused"
    assert host.until(lambda s: s["table"]["seats"]["N"]["waiting"] == "Rafi")["view"]["hand"]
    state = host.finish_deal()
    assert guest.at(state["move"])["you"]["waiting_for"] == "N"
    assert not any(f["view"]["hand"] for f in guest.heard if f["type"] == "state")
    assert host.send("next", move=state["move"]) == "ack"
    seated = guest.at(state["move"] + 1)
    assert (seated["you"]["seat"], seated["you"]["waiting_for"]) == ("N", None)
    assert seated["view"]["hand"] == HANDS["N"].split()[:4]


@pytest.mark.slow
def test_the_next_deal_comes_by_itself_and_seats_swap_between_deals(four):
    with serving(seed=1, between_deals=0.1) as server:
        players = four(server, options={"all_pass": "redeal"})
        play(players, "pass pass pass")
        assert players["S"].at(5)["table"]["deal"] == 2
    players = four(options={"all_pass": "redeal"})
    play(players, "pass pass pass")
    assert players["S"].send("swap", seats=["N", "E"]) == "ack"
    assert [player.send("next", move=4) for player in players.values()] == ["ack"] * 4
    assert players["N"].at(5)["view"]["hand"] == HANDS["E"].split()[:4]
    assert players["E"].at(5)["you"]["seat"] == "N"


@pytest.mark.parametrize("ever_came", [True, False])
def test_a_guest_can_start_while_the_host_is_away(client, ever_came):
    host = client()
    code = host.http("/tables", {}).json()["code"]
    if ever_came:
        host.join(code).close()
    guest = client().join(code)
    assert guest.send("sit", seat="N") == "ack"
    guest.until(lambda state: state["you"]["host"])
    assert guest.send("start") == "ack"
    assert host.join(code).until(lambda state: state["you"]["host"])
    guest.until(lambda state: not state["you"]["host"])


def test_a_binary_frame_gets_a_typed_error(client):
    host = client().host()
    host.socket.send(b"\xff")
    assert (host.answer(), host.send("ping")) == ("malformed", "pong")
