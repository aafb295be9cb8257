"""Judging that nobody asked for gives way to other work, and leaves nothing after a deletion."""

import asyncio

from sqlalchemy import func, select

from tests.hosts.reviewing import RECORD
from tests.hosts.test_progress import judge, lose_a_deal
from tests.server.test_players import sql as database_of
from tests.server.test_review_queue import STEP, sql, wanted  # noqa: F401
from tests.serving import serving
from twentynine import records
from twentynine.server.ops.config import Config
from twentynine.server.runtime.services import Services
from twentynine.server.storage.database.schema import ANALYSES, REVIEWED_MATCHES, REVIEWS
from twentynine.server.storage.tables import reviews


def test_two_players_steps_add_up_outside_the_queue_and_leave_a_queued_deal_alone(sql):  # noqa: F811
    deal = wanted(1)
    reviews.keep(sql, deal, [STEP | {"move": 1}])
    reviews.keep(sql, deal, [STEP | {"move": 1}, STEP | {"move": 2}])
    assert not reviews.any_due(sql)
    review = reviews.add(sql, deal, "mita", reviews.MOST_QUEUED)
    leased = reviews.lease(sql)
    reviews.keep(sql, deal, [{"chance": 0.9, "move": 0}])
    reviews.finish(sql, leased, [STEP | {"move": 0}])
    found = reviews.find(sql, review)
    assert (found.status, found.judged) == ("done", {n: STEP | {"move": n} for n in range(3)})


def test_one_request_is_worked_on_at_a_time_and_none_while_a_review_waits(tmp_path):
    services = Services(Config(database=str(tmp_path / "tables.db"), bot_threads=4))
    match, store = records.loads(RECORD), services.cache.store

    async def judged():
        return sorted((await store.read(reviews.begun, match, [1]))[1].judged)

    async def ask():
        await store.write(reviews.keep, reviews.Wanted.of(match, 1), [])
        waits = await asyncio.gather(
            *(services.coach.judge_if_idle(match, 1, None, [move]) for move in (0, 1, 2))
        )
        first = await judged()
        await asyncio.sleep(min(waits))
        await store.write(reviews.add, wanted(1), "mita", reviews.MOST_QUEUED)
        await services.coach.judge_if_idle(match, 1, None, [3])
        return first, await judged()

    first, later = asyncio.run(ask())
    assert (len(first), later) == (1, first)


def test_deleting_a_players_data_takes_what_was_judged_of_their_own_matches(client):
    def kept(server):
        with database_of(server) as connection:
            tables = (ANALYSES, REVIEWS, REVIEWED_MATCHES)
            return [connection.scalar(select(func.count()).select_from(each)) for each in tables]

    with serving(seed=3) as server:
        lose_a_deal(player := client(server))
        judge(player, *player.http("/progress").json()["waiting"])
        assert kept(server) == [1, 1, 1]
        assert player.http("/player", method="DELETE").status_code == 204
        assert kept(server) == [0, 0, 0]
