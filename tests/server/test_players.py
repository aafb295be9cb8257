"""A lasting player: linking devices, signing out, exporting and deleting."""

import json
import time
from contextlib import contextmanager

import pytest
from sqlalchemy import select, update
from websockets.exceptions import ConnectionClosed

from tests.server.clients import Client, play_out
from tests.serving import serving
from twentynine import records
from twentynine.server.runtime.identity import typed_player_code
from twentynine.server.storage.database.connect import open_database
from twentynine.server.storage.database.schema import CODES, METADATA

QUICK_BOTS = {"level": "basic", "pace": "instant"}


@contextmanager
def sql(server):
    engine = open_database(str(server.database))
    with engine.connect() as connection:
        yield connection
    engine.dispose()


def everything_stored(server):
    with sql(server) as connection:
        tables = [connection.execute(select(table)).all() for table in METADATA.tables.values()]
    return "\n".join(str(value) for rows in tables for row in rows for value in row)


def code_of(player, kind="link"):
    return player.http(f"/player/{kind}-code", {}).json()["code"]


def link(device, code):
    return device.http("/player/devices", {"code": code})


def codes_listed(player):
    return sorted(table["code"] for table in player.http("/tables").json()["unfinished"])


def closed(player):
    with pytest.raises(ConnectionClosed):
        player.until(lambda _: False)


def test_linking_merges_two_histories_and_each_device_plays_at_the_others_tables(client, site):
    phone, laptop = client(site).host(solo=True), client(site).host(solo=True)
    tables, hand = [phone.code, laptop.code], phone.state["view"]["hand"]
    assert phone.http("/player/name", {"name": "Mita"}).json()["name"] == "Mita"
    made = phone.http("/player/link-code", {}, **{"User-Agent": "Linux; Android 14"}).json()
    assert made["url"] == f"{site.url}/#/you?code={made['code']}"

    profile = link(laptop, made["url"]).json()
    assert (profile["id"], profile["name"]) == (phone.http("/player").json()["id"], "Mita")
    assert [device["name"] for device in profile["devices"]] == ["", "Android"]
    assert codes_listed(phone) == codes_listed(laptop) == sorted(tables)
    assert laptop.join(tables[0]).state["view"]["hand"] == hand
    phone.join(tables[1]).act(phone.my_turn()["view"]["legal_actions"][0])
    assert phone.relist("DELETE", tables[1]).status_code == 204
    assert codes_listed(laptop) == tables[:1]
    assert typed_player_code(made["code"]) not in everything_stored(site)


def test_a_link_code_works_once_and_not_for_long_but_may_be_sent_again(client, site):
    first, second, third = client(site), client(site), client(site)
    code = code_of(first)
    assert link(first, code).status_code == 200
    assert [link(each, code).status_code for each in (second, second, third)] == [200, 200, 404]
    code = code_of(first)
    with sql(site) as connection:
        connection.execute(
            update(CODES).where(CODES.c.kind == "link").values(expires=time.time() - 1)
        )
    assert link(third, code).json()["code"] == "no-code"


@pytest.mark.parametrize(
    "typed",
    [
        "AB27-CD9X",
        " ab27 cd9x\n",
        "AB২৭–CD९X",
        "ＡＢ２７ＣＤ９Ｘ",
        "https://a.b/#/you?code=AB27-CD9X",
    ],
)
def test_a_code_is_read_as_people_type_it(typed):
    assert typed_player_code(typed) == "AB27CD9X"


def test_both_recovery_codes_outlast_linking_until_they_are_replaced(client, site):
    phone, laptop = client(site), client(site)
    written = [code_of(device, "recovery") for device in (phone, laptop)]
    own = link(laptop, code_of(phone)).json()["id"]
    assert [link(client(site), code).json()["id"] for code in written] == [own, own]
    code_of(laptop, "recovery")
    assert [link(client(site), code).status_code for code in written] == [404, 404]


def test_a_name_given_anywhere_is_the_players_name_everywhere(client, site):
    host, phone, laptop = client(site).host(), client(site), client(site)
    assert phone.join(host.code).send("sit", seat="N", name="Mita") == "ack"
    assert link(laptop, code_of(phone)).json()["name"] == "Mita"
    assert laptop.host().state["you"]["name"] == "Mita"
    assert laptop.send("name", name="Mita R") == "ack"
    assert phone.http("/player").json()["name"] == "Mita R"
    assert phone.join(host.code).state["table"]["seats"]["N"]["name"] == "Mita R"
    other = client(site).host()
    assert phone.join(other.code).send("sit", seat="E") == "ack"
    assert other.until(lambda state: state["table"]["seats"]["E"]["name"] == "Mita R")


def test_a_name_reaches_a_nameless_seat_and_chat_and_a_refusal_changes_none(client, site):
    host = client(site).host()
    guest, visitor = client(site).join(host.code), client(site).join(host.code)
    assert guest.send("sit", seat="N") == "ack"
    for player, name in ((guest, "Rafi"), (visitor, "Dolma")):
        player.http("/player/name", {"name": name})
    assert guest.join(host.code).state["you"]["name"] == "Rafi"
    assert visitor.send("sit", seat="N", name="Other") == "seat-refused"
    assert visitor.send("chat", text="Hello") == "ack"
    assert host.until(lambda state: state["chat"])["chat"][0]["name"] == "Dolma"


def test_a_cookie_brings_back_a_secret_unless_it_is_signed_out(client, site):
    player = client(site)
    given = player.http("/player/remember", {}, Origin=site.url).headers["set-cookie"]
    cookie, *attributes = given.split("; ")
    assert {"HttpOnly", "SameSite=strict", "Path=/api/v1/player/recall"} < set(attributes)

    def recalled(**headers):
        return client(site).http("/player/recall", {}, **headers).json()

    assert (recalled(Cookie=cookie), recalled()) == ({"secret": player.secret}, {"secret": None})
    assert recalled(Cookie=cookie, Origin="https://other.example")["code"] == "forbidden"
    player.http("/player", method="DELETE")
    assert recalled(Cookie=cookie) == {"secret": None}


def test_linking_never_leaves_anybody_two_seats_or_two_lines_in_a_list(client, site):
    host = client(site).host()
    guest = client(site).join(host.code)
    assert guest.send("sit", seat="E") == host.send("start") == "ack"
    hand = host.at(1)["view"]["dealt"]
    assert link(host, code_of(guest)).status_code == 200
    for device in (host, guest):
        closed(device)
        state = device.join(device.code).state
        assert [seat for seat, each in state["table"]["seats"].items() if not each["bot"]] == ["S"]
        assert (state["you"]["seat"], state["you"]["host"]) == ("S", True)
        assert state["view"]["dealt"].keys() == hand.keys() == {"S"}
        assert device.send("sit", seat="E") == "seat-refused"
    assert codes_listed(guest) == [host.code]


def test_two_sockets_that_a_table_knows_by_different_ids_cannot_both_sit(client, site):
    code = client(site).host().code
    first, second = client(site).join(code), client(site).join(code)
    assert first.send("sit", seat="W") == first.send("sit", seat=None) == "ack"
    assert second.send("sit", seat="N") == "ack"
    link(second, code_of(first))
    assert second.join(code).send("sit", seat=None) == "ack"
    assert first.join(code).send("sit", seat="W") == "ack"
    assert second.send("sit", seat="E") == "unavailable"
    assert second.join(code).state["you"]["seat"] == "W"


def test_an_owner_who_links_with_a_seated_device_has_that_seat_and_is_still_the_host(client, site):
    owner = client(site).host()
    guest = client(site).join(owner.code)
    assert owner.send("sit", seat=None) == guest.send("sit", seat="N") == "ack"
    link(guest, code_of(owner))
    for device in (owner, guest):
        you = device.join(device.code).state["you"]
        assert (you["seat"], you["host"]) == ("N", True)
    assert guest.send("start") == "ack"


def test_statistics_keep_the_first_playing_of_a_deal_and_outlast_standing_up(client, site):
    player = client(site).host(options={"never_revealed": "score"})
    guest = client(site).join(player.code)
    assert guest.send("sit", seat="N") == player.send("start") == "ack"
    play_out([player, guest], until="between")
    first = player.http("/statistics").json()
    review = player.http("/reviews", {"code": player.code}).json()["id"]
    again = client(site)
    again.secret, form = player.secret, {"position": 0, "seat": "E", "settings": QUICK_BOTS}
    again.join(again.http(f"/reviews/{review}/tables", form).json()["code"]).finish_deal()
    stranger = client(site)
    stranger.join(stranger.http(f"/reviews/{review}/tables", form).json()["code"]).finish_deal()
    assert stranger.http("/statistics").json()["deals"] == {"won": 0, "played": 0}
    assert guest.send("sit", seat=None) == player.send("next", move=player.state["move"]) == "ack"
    assert player.http("/statistics").json()["roles"] == first["roles"] != {}
    assert (guest.http("/statistics").json()["deals"], codes_listed(guest)) == (first["deals"], [])


def test_a_signed_out_device_loses_its_sockets_and_a_recovery_code_brings_the_player_back(
    client, site
):
    phone = client(site).host(solo=True)
    own = phone.http("/player").json()["devices"][0]["id"]
    assert phone.http(f"/player/devices/{own}", method="DELETE").json()["code"] == "not-now"
    replaced, written = code_of(phone, "recovery"), code_of(phone, "recovery")
    shown = code_of(phone)
    assert client(site).http(f"/player/devices/{own}", method="DELETE").status_code == 404

    new = client(site)
    assert link(new, replaced).status_code == 404
    assert link(new, written.lower()).json()["has_recovery_code"]
    closed(phone)
    phone.join(phone.code)
    assert new.http(f"/player/devices/{own}", method="DELETE").status_code == 204
    closed(phone)
    assert phone.http("/tables").json()["code"] == "signed-out"
    with pytest.raises(ConnectionClosed):
        phone.join(phone.code)
    assert link(client(site), shown).status_code == 404
    assert new.join(phone.code).state["you"]["seat"] == "S"
    assert len(new.http("/player").json()["devices"]) == 1


@pytest.mark.slow
def test_tries_at_a_code_are_limited_and_then_the_right_one_fails_too():
    with serving(options=["--limit=link_tries_per_hour=2"]) as server:
        code, guesser = code_of(Client(server), "recovery"), Client(server)
        replies = [link(guesser, each).status_code for each in ("AAAA", "BBBB", code)]
    assert replies == [404, 404, 429]


@pytest.mark.slow
def test_deleting_takes_a_name_and_chat_from_everywhere_and_leaves_the_match_whole(client, site):
    friend = client(site).host(options={"match_points": 1, "never_revealed": "score"})
    leaver, watched = client(site).join(friend.code), client(site).host()
    assert friend.send("name", name="Rafi") == friend.send("chat", text="Hello") == "ack"
    assert leaver.send("sit", seat="N", name="\ufeffZarina") == "ack"
    assert leaver.send("chat", text="Quixotic") == friend.send("start") == "ack"
    play_out([friend, leaver])
    leaver.join(watched.code)
    assert leaver.send("name", name="Zarina Z") == leaver.send("chat", text="Quixotic") == "ack"
    leaver.http("/player/name", {"name": "Zarina"})
    review = friend.http("/reviews", {"code": friend.code}).json()["id"]
    before = records.loads(friend.http(f"/tables/{friend.code}/record").text)
    assert list(friend.http("/statistics").json()["partners"]) == ["Zarina"]

    exported = (reply := leaver.http("/player/export")).json()
    assert (
        int(reply.headers["Table-Count"]) == reply.text.count("\n") == len(exported["tables"]) > 0
    )
    tables = {table["code"]: table for table in exported["tables"]}
    assert records.loads(tables[friend.code]["matches"][0]["record"]) == before
    assert [line["text"] for line in tables[watched.code]["chat"]] == ["Quixotic"]
    assert (exported["name"], tables[watched.code]["names"]) == ("Zarina", ["Zarina Z"])
    assert "Hello" not in json.dumps(exported)

    assert leaver.http("/player", method="DELETE").status_code == 204
    assert leaver.http("/tables").json()["code"] == "signed-out"
    live = friend.until(lambda state: state["table"]["seats"]["N"]["bot"])
    assert [line["text"] for line in live["chat"]] == ["Hello"]
    paths = ["/tables", "/statistics", f"/reviews/{review}", f"/tables/{friend.code}/record"]
    told = [friend.http(path).text for path in paths]
    for text in (everything_stored(site), json.dumps(live), *told):
        assert "Zarina" not in text
        assert "Quixotic" not in text
    assert "Rafi" in told[2]
    assert records.loads(told[3]).deals == before.deals
    assert json.loads(told[1])["matches"]["played"] == 1
    with serving(database=site.database, options=["--no-duties"]) as afresh:
        read = client(afresh).join(friend.code).state
    assert (read["chat"], read["table"]["played_by"]) == (live["chat"], live["table"]["played_by"])
