"""A player's lists of tables: their pages, and taking a match off them."""

import pytest

from tests.server.clients import HANDS
from tests.serving import serving
from twentynine.server.runtime.identity import credential_of
from twentynine.server.storage.database.connect import open_database
from twentynine.server.storage.tables import event_log, listings, lobbies
from twentynine.tables import Table
from twentynine.tables.events import Acted, Dealt, Opened, Said, Sat

MITA, RAFI = credential_of("m" * 32), credential_of("r" * 32)
LOBBY = [Opened(MITA, solo=False), Sat(MITA, "S"), Sat(RAFI, "N")]


@pytest.fixture
def sql(address):
    engine = open_database(address)
    with engine.connect() as connection:
        yield connection
    engine.dispose()


def store(sql, table, events, at=1.0, by=None):
    command = by and f"{by[:16]}:{table.number}"
    change = event_log.Change.of(table, events, command, at)
    event_log.append(sql, [change])
    return change.after


def deal(sql, table):
    dealer = table.match.next_dealer if table.match and table.status != "finished" else "W"
    return store(sql, table, [Dealt(dealer, HANDS)])


def play_match(sql, table):
    """With no command from anybody, as when bots play it."""
    table = deal(sql, table)
    while table.status != "finished":
        if table.status == "playing":
            table = store(sql, table, [Acted(str(table.match.deal.legal_actions()[-1]))])
        else:
            table = deal(sql, table)
    return table


def listed(sql, player):
    names = ("unfinished", "past")
    return [[t["match"] for t in listings.page(sql, {player}, name)["tables"]] for name in names]


def test_abandoned_tables_push_out_no_match_and_pages_hold_still(sql):
    play_match(sql, store(sql, Table("PAST22"), LOBBY))
    # Several share each time, which has all the digits that a float can.
    tables = [store(sql, Table(f"T{n:05}"), LOBBY, 1.7e9 + n // 4 / 7) for n in range(105)]
    assert [len(each) for each in listed(sql, MITA)] == [100, 1]
    codes, cursor = [], None
    for number in range(15):
        page = listings.page(sql, {MITA}, "unfinished", 7, cursor)
        codes, cursor = codes + [table["code"] for table in page["tables"]], page["next"]
        store(sql, Table(f"NEW{number:03}"), LOBBY, 1.8e9)
        listings.remove(sql, {MITA}, codes[-1], 1)
    assert (codes, cursor) == ([table.code for table in reversed(tables)], None)


def test_a_removed_table_returns_only_when_its_player_does_something_there(sql):
    table = store(sql, Table("ABCDEF"), LOBBY, by=MITA)
    listings.remove(sql, {MITA}, table.code, 1)
    table = store(sql, table, [Said(RAFI, "Mita?")], by=RAFI)
    table = deal(sql, play_match(sql, table))
    assert (listed(sql, MITA), listed(sql, RAFI)) == ([[], []], [[2], [1]])
    store(sql, table, [Said(MITA, "Here")], by=MITA)
    assert listed(sql, MITA) == [[2], [1]]
    listings.remove(sql, {MITA}, table.code, 2)
    assert listed(sql, MITA) == [[], [1]]


def test_a_removed_past_match_stays_away_until_it_is_put_back(sql):
    table = play_match(sql, play_match(sql, store(sql, Table("ABCDEF"), LOBBY)))
    listings.remove(sql, {MITA}, table.code, 1)
    assert listed(sql, MITA) == [[], [2]]
    table = deal(sql, table)
    assert listed(sql, MITA) == [[], [2]]
    store(sql, table, [Said(MITA, "Again")], by=MITA)
    assert listed(sql, MITA) == [[3], [2]]
    listings.put_back(sql, {MITA}, table.code, 1)
    assert listed(sql, MITA) == listed(sql, RAFI) == [[3], [2, 1]]


def test_an_expired_lobbys_removal_does_not_hide_a_new_table_with_its_code(sql):
    store(sql, Table("ABCDEF"), LOBBY)
    listings.remove(sql, {MITA}, "ABCDEF", 1)
    assert lobbies.expire(sql, -60) == ["ABCDEF"]
    store(sql, Table("ABCDEF"), LOBBY)
    assert listed(sql, MITA) == [[1], []]


@pytest.mark.slow
def test_a_player_pages_removes_puts_back_and_returns(address, client):
    with serving(database=address) as server:
        player, stranger = client(server), client(server)
        old, new = player.host().code, player.host().code

        def codes():
            return [table["code"] for table in player.http("/tables").json()["unfinished"]]

        first = player.http("/tables?list=unfinished&limit=1").json()
        rest = player.http(f"/tables?list=unfinished&before={first['next']}").json()
        whole = {"unfinished": first["tables"] + rest["tables"], "past": []}
        assert (player.http("/tables").json(), rest["next"]) == (whole, None)
        assert stranger.relist("DELETE", old).json()["code"] == "not-found"
        assert codes() == [new, old]
        assert [player.relist("DELETE", c).status_code for c in (old, new, new)] == [204] * 3
        assert (codes(), player.http(f"/tables/{old}").status_code) == ([], 200)
        assert player.relist("PUT", old).status_code == 204
        assert codes() == [old]
        assert player.send("start") == "ack"
        assert codes() == [new, old]
        assert server.errors == ""
