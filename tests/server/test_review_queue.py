"""Whose review comes next, and how many may wait."""

import pytest
from sqlalchemy import select

from tests.analysis.match_point import record_at
from twentynine import Deal, Match, Rules, records
from twentynine.game import Seat
from twentynine.server.runtime.coach_service import _steps
from twentynine.server.storage.database.connect import open_database
from twentynine.server.storage.database.schema import ANALYSES
from twentynine.server.storage.tables import reviews

STEP = {"chance": 0.5}


@pytest.fixture
def sql(address):
    engine = open_database(address)
    with engine.connect() as connection:
        yield connection
    engine.dispose()


def wanted(seed):
    """A deal of three moves."""
    deal = Deal.shuffled(rules=Rules(all_pass="redeal"), seed=seed)
    deal = deal.apply("pass").apply("pass").apply("pass")
    return reviews.Wanted.of(Match(deal.rules, [deal]), 1)


def ask(sql, asker, seeds, most=reviews.MOST_QUEUED):
    return [reviews.add(sql, wanted(seed), asker, most) for seed in seeds]


def take_turns(sql, count):
    for _ in range(count):
        reviews.finish(sql, reviews.lease(sql), [STEP])


def steps_done(sql, asked):
    return [reviews.find(sql, review).done for review in asked]


def test_forty_from_one_address_are_all_served_and_nobody_waits_behind_them(sql):
    school = ask(sql, "school", range(40))
    take_turns(sql, 4)
    others = ask(sql, "mita", [100]) + ask(sql, "rafi", [101])
    take_turns(sql, 9)
    assert (steps_done(sql, others), sum(steps_done(sql, school))) == ([3, 3], 7)
    take_turns(sql, 113)
    assert (steps_done(sql, school), reviews.lease(sql)) == ([3] * 40, None)
    assert set(sql.scalars(select(ANALYSES.c.asker))) == {""}


def test_reviews_that_end_in_one_turn_do_not_jump_the_line(sql):
    ask(sql, "school", range(5))
    order = []
    for seed in range(100, 103):
        ask(sql, "mita", [seed])
        for _ in range(2):
            step = reviews.lease(sql)
            reviews.finish(sql, step, [STEP] * step.total)
            order.append(step.asker)
    assert order == ["school", "mita"] * 3


def test_a_deal_that_is_deep_in_anothers_queue_does_not_wait_there(sql):
    school = ask(sql, "school", range(10))
    assert ask(sql, "mita", [9]) == ask(sql, "school", [9]) == school[9:]
    take_turns(sql, 6)
    assert steps_done(sql, school[9:]) == [3]


def test_the_queue_is_bounded_and_a_few_addresses_cannot_fill_it(sql):
    asked = [ask(sql, str(n), range(20 * n, 20 * n + 20), most=16) for n in range(6)]
    assert [sum(map(bool, each)) for each in asked] == [8, 4, 2, 1, 1, 0]
    # A deal that is queued already needs no place.
    assert ask(sql, "5", [0], most=16) == asked[0][:1]


def test_a_failed_review_leaves_the_queue_and_can_be_asked_for_again(sql):
    [first] = ask(sql, "mita", [1], most=1)
    step = reviews.lease(sql)
    reviews.finish(sql, step, [])
    assert (reviews.find(sql, first).status, reviews.any_due(sql)) == ("failed", False)
    assert ask(sql, "mita", [1], most=1) == [first]
    for _ in range(2):
        reviews.finish(sql, step, [STEP, STEP])
    assert (reviews.find(sql, first).status, steps_done(sql, [first])) == ("working", [2])


def test_the_readers_moves_are_stored_first_and_the_rest_after(sql):
    match = records.loads(record_at(0))
    review = reviews.add(sql, reviews.Wanted.of(match, 1, reader=Seat.E), "mita", 9)
    own = [move for move, (seat, _) in enumerate(match.deal.history) if seat is Seat.E]
    stored = []
    while step := reviews.lease(sql):
        reviews.finish(sql, step, _steps(step))
        stored.append(list(reviews.find(sql, review).judged))
    assert own in stored
    assert sorted(stored[-1]) == list(range(len(match.deal.actions)))


def test_a_deal_has_an_analysis_for_each_score_and_all_go_with_its_last_review(sql):
    asked = [
        reviews.add(sql, reviews.Wanted.of(records.loads(record_at(points)), points + 1), "mita", 9)
        for points in (0, 2)
    ]
    take_turns(sql, 1)
    assert sorted(steps_done(sql, asked)) == [0, 1]
    for review, left in zip(asked, (2, 0), strict=True):
        reviews.remove(sql, [review])
        assert len(sql.scalars(select(ANALYSES.c.digest)).all()) == left
