"""What each release wrote still opens whole. Add a folder for a new one; never remake an old."""

import json
import lzma
import re
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from tests.hosts.test_club import Evening
from tests.server.test_deleting import hurry_duties
from tests.server.test_players import code_of, everything_stored, link
from tests.serving import serving
from twentynine import Deal, bots, records
from twentynine.server.runtime.identity import credential_of

FIXTURES = Path(__file__).parents[1] / "fixtures"
RELEASES = ["0.1.0", "revision-0001-postgresql", "revision-0003-sqlite", "revision-0003-postgresql"]


def restore(release, address):
    if address.startswith("postgresql:"):
        with psycopg.connect(address) as database:
            database.execute(lzma.decompress((release / "tables.sql.xz").read_bytes()))
    else:
        shutil.copy(release / "tables.db", address)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "address"),
    [(name, "postgresql" if name.endswith("postgresql") else "sqlite") for name in RELEASES],
    indirect=["address"],
)
def test_a_releases_record_and_database_open_and_its_deal_plays_on(name, client, address):
    release = FIXTURES / name
    facts = json.loads((release / "facts.json").read_text("utf-8"))
    match = records.read(release / "match.29")
    assert (len(match.deals), list(match.score)) == (facts["deals"], facts["score"])

    restore(release, address)
    with serving(database=address) as server:
        player = client(server)
        player.secret = facts["secret"]
        listed = player.http("/tables").json()
        assert [(past["score"], past["winner"]) for past in listed["past"]] == [
            (facts["score"], facts["winner"])
        ]
        assert [table["code"] for table in listed["unfinished"]] == [facts["code"]]
        exported = records.loads(player.http(f"/tables/{facts['code']}/record?match=1").text)
        assert records.dumps(exported) == records.dumps(match)

        moves = player.http(f"/reviews/{facts['review']}").json()["report"]["moves"]
        assert [m["grade"]["verdict"] for m in moves if m["grade"]] == facts["verdicts"].split()

        for review, told in facts.get("reviews", {}).items():
            page = player.http(f"/reviews/{review}").json()
            # A review's record has since gained this header.
            page["record"] = re.sub(r"Score-Before: .*\n", "", page["record"])
            assert {key: page[key] for key in told} | {"deals": len(page["deals"])} == told
        check_what_it_got_wrong(facts, client(server), server)

        state = player.join(facts["code"]).state
        assert (state["move"], state["view"]["hand"]) == (facts["move"], facts["hand"].split())
        assert [line["text"] or line["reaction"] for line in state["chat"]] == facts["chat"]
        assert player.finish_deal()["view"]["result"]
        assert Evening(player).enter(0, 0, [4, -1])["is_organiser"]

        # The old secret is a whole player: it has statistics, can be linked, and can be deleted.
        assert player.http("/statistics").json()["matches"]["played"] == 1
        phone = client(server)
        assert link(phone, code_of(player)).status_code == 200
        assert phone.join(facts["code"]).state["you"]["seat"] == state["you"]["seat"]
        [table] = phone.http("/player/export").json()["tables"]
        assert phone.http("/player", method="DELETE").status_code == 204
        assert table["names"]
        stored = everything_stored(server)
        assert [
            name for name in table["names"] if name in stored or json.dumps(name) in stored
        ] == []
        assert server.errors == ""


def check_what_it_got_wrong(facts, caller, server):
    hurry_duties(server, "relist")
    hurry_duties(server, "erase")
    if absent := facts.get("absent"):
        # They closed the page after one deal, and a bot played on through a rematch.
        caller.secret = absent["secret"]
        told = caller.http("/statistics").json()
        assert (told["deals"]["played"], told["matches"]["played"]) == (absent["deals"], 0)
        assert [line["match"] for line in caller.http("/tables").json()["past"]] == [1]
    if deleted := facts.get("deleted"):
        assert caller.http(f"/tables/{deleted['code']}").status_code == 404
        assert caller.http(f"/reviews/{deleted['review']}").status_code == 404
    if "recovery" in facts:
        caller.secret = "a-new-phone-" * 4
        assert link(caller, facts["recovery"]).status_code == 200
        assert caller.http("/tables").json()["past"][0]["code"] == facts["challenge"]


def test_a_lobby_whose_host_never_came_under_the_first_release_gets_another(client, tmp_path):
    restore(FIXTURES / "0.1.0", str(path := tmp_path / "tables.db"))
    opened = json.dumps({"host": "somebody", "solo": False})
    with closing(sqlite3.connect(path)) as old, old:
        old.execute("INSERT INTO events VALUES ('ABCDEF', 1, NULL, 'Opened', ?, 0)", [opened])
        old.execute("INSERT INTO lobbies VALUES ('ABCDEF', ?)", [time.time()])
        for number, damaged in enumerate(["{", "[]", "{}", '{"host": [1]}', b"\xff"]):
            old.execute("INSERT INTO events VALUES (?, 1, NULL, 'Opened', ?, 0)", [number, damaged])
            old.execute("INSERT INTO lobbies VALUES (?, ?)", [number, time.time()])
    with serving(database=path) as server:
        guest = client(server).join("ABCDEF")
        assert guest.send("sit", seat="N") == "ack"
        guest.until(lambda state: state["you"]["host"])
        assert guest.send("start") == "ack"


@pytest.mark.slow
@pytest.mark.parametrize("address", ["sqlite", "postgresql"], indirect=True)
def test_daily_results_from_before_own_rules_are_classic_ones(client, address):
    is_postgres = address.startswith("postgresql:")
    restore(FIXTURES / f"revision-0003-{'postgresql' if is_postgres else 'sqlite'}", address)
    secret, day, basic, experts = "a-daily-player-" * 3, "2026-12-29", bots.create("basic"), []
    with closing(psycopg.connect(address) if is_postgres else sqlite3.connect(address)) as old:
        for number, dealer in enumerate("ESWN", 1):
            deal = first = Deal.shuffled(seed=number, dealer=dealer)
            while deal.turn:
                deal = deal.apply(basic.choose(deal.view(deal.turn)))
            experts.append(deal.result.game_points[0] - deal.result.game_points[1])
            # The upgrade comes while the expert has one card left to play.
            rows = [
                ("daily_deals", (day, number, records.dumps(first), " ".join(deal.actions[:-1]))),
                ("duties", (day, "expert", str(number), 0, 0, 0)),
                ("daily_attempts", (credential_of(secret), day, number, "ABCDEF", 0, 1, 1)),
                ("daily_attempts", ("another", day, number, "ABCDEG", 0, -1, 1)),
            ]
            for table, row in rows:
                gaps = ", ".join(["%s" if is_postgres else "?"] * len(row))
                old.execute(f"INSERT INTO {table} VALUES ({gaps})", row)
        old.commit()
    with serving(database=address) as server:
        player = client(server)
        player.secret = secret
        while (told := player.http(f"/daily?day={day}").json())["total"]["expert"] is None:
            assert server.errors == ""
            time.sleep(0.05)
        assert [deal["expert"] for deal in told["deals"]] == experts
        assert (told["total"]["gain"], told["total"]["ahead_of"]) == (4, 1)
        assert (told["rules"], told["finished_days"]) == (
            {"preset": "classic", "options": {}},
            [day],
        )
