"""Hints, reviews and playing on, over real sockets."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from tests.hosts.reviewing import RECORD, read_until
from tests.server.clients import HANDS, PATIENCE, play
from tests.serving import serving
from twentynine import Deal, Match, Rules, records
from twentynine.analysis.hint import hinting
from twentynine.server.ops.config import Config
from twentynine.server.runtime.services import Services
from twentynine.server.storage.tables import reviews


def test_a_hint_goes_to_the_asking_socket_alone_and_one_at_a_time(four):
    players = four()
    north, east = players["N"], players["E"]
    assert (north.state["you"]["can_hint"], north.send("hint", move=1)) == (False, "not-now")
    assert players["S"].send("settings", settings={"hints": True}) == "ack"
    north.until(lambda state: state["you"]["can_hint"])
    assert (east.send("hint", move=1), north.send("hint", move=0)) == ("not-your-turn", "stale")
    north.post("hint", id="first", move=1)
    assert (north.send("hint", move=1), north.answer()) == ("busy", "hint")
    assert north.heard[-1]["id"] == "first"
    assert north.heard[-1]["hint"]["action"] in north.state["view"]["legal_actions"]
    assert east.send("ping") == "pong"


def test_a_tables_review_has_only_finished_deals_and_hides_the_code(four):
    players = four(options={"all_pass": "redeal"})
    host = players["S"]
    assert host.http("/reviews", {"code": host.code}).json()["code"] == "not-now"
    play(players, "pass pass pass")
    assert [player.send("next", move=4) for player in players.values()] == ["ack"] * 4
    assert host.http("/reviews", {"code": host.code, "deal": 2}).json()["code"] == "not-now"
    review = host.http("/reviews", {"code": host.code, "match": 1}).json()["id"]
    page = read_until(host, review, lambda page: page["status"] == "done")
    assert page["deals"] == host.http(f"/tables/{host.code}/deals").json()["deals"]
    assert [deal["line"] for deal in page["deals"]] == ["The deal is thrown in: nobody bid."]
    assert host.code not in str(page)


@pytest.mark.slow
def test_forty_pupils_behind_one_address_all_get_their_reviews(client):
    with serving() as server:
        pupil, asked = client(server), []
        for seed in range(40):
            deal = Deal.shuffled(rules=Rules(all_pass="redeal"), seed=seed)
            while deal.turn:
                deal = deal.apply("pass")
            asked.append(
                pupil.http("/reviews", {"record": records.dumps(Match(deal.rules, [deal]))})
            )
        assert [reply.status_code for reply in asked] == [201] * 40
        with closing(sqlite3.connect(server.database)) as database:
            assert "127.0.0.1" not in "".join(database.iterdump())
        for reply in asked:
            read_until(pupil, reply.json()["id"], lambda page: page["status"] == "done")
        assert server.errors == ""


def test_a_review_moves_on_under_an_endless_stream_of_hints(tmp_path):
    services = Services(Config(database=str(tmp_path / "tables.db"), bot_threads=2))
    view = Deal.from_hands(HANDS, dealer="W").view("N")

    async def stream():
        while True:
            await services.coach.search(hinting(view, time_limit=0.2), "school")

    async def review():
        async with services.running(), asyncio.timeout(PATIENCE), asyncio.TaskGroup() as group:
            streams = [group.create_task(stream()) for _ in range(10)]
            asked = await services.coach.review(reviews.Wanted.of(records.loads(RECORD), 1), "mita")
            while (found := await services.cache.store.read(reviews.find, asked)).done < 3:
                await asyncio.sleep(0.05)
            for task in streams:
                task.cancel()
        return found

    assert asyncio.run(review()).status != "failed"
