"""How the bots' threads are shared between moves, hints and reviews."""

import asyncio
import threading
import time
from concurrent.futures import wait
from functools import partial
from types import SimpleNamespace

import pytest

from twentynine import Deal, bots
from twentynine.server.runtime.bot_pool import BotPool
from twentynine.server.runtime.deadline_threads import DeadlineThreads

VIEW = Deal.shuffled(dealer="W", seed=1).view("N")
BASIC = bots.create("basic")


def soon(seconds=60):
    return time.monotonic() + seconds


def with_expert(choose):
    """A bot factory whose every level but `basic` chooses like this."""
    return lambda level: BASIC if level == "basic" else SimpleNamespace(choose=choose)


@pytest.fixture
def searches():
    """The time that each search was allowed. A search lasts until `may_end`."""
    seen = SimpleNamespace(limits=[], may_end=threading.Event())

    def choose(view, *, time_limit):
        seen.limits.append(time_limit)
        seen.may_end.wait(60)
        return view.legal_actions[0]

    seen.pool = BotPool(2, with_expert(choose))
    yield seen
    seen.pool.close()


@pytest.fixture
def coach():
    """A pool with one thread for the coach. Each piece of `work` moves its clock on."""
    made = SimpleNamespace(now=0.0, order=[])

    def work(name, seconds=1.0):
        def run():
            made.now += seconds
            made.order.append(name)

        return run

    made.pool, made.work = BotPool(2, clock=lambda: made.now), work
    yield made
    made.pool.close()


def run_together(*work):
    async def together():
        await asyncio.gather(*work)

    asyncio.run(together())


@pytest.mark.parametrize("fault", ["fails", "overruns", "cheats"])
def test_basic_moves_for_a_faulty_bot(fault):
    released = threading.Event()

    def choose(view, *, time_limit):
        if fault == "fails":
            raise RuntimeError
        return "99" if fault == "cheats" else released.wait(60)

    pool = BotPool(create=with_expert(choose))
    move = asyncio.run(pool.choose("expert", VIEW, soon(0)))
    released.set()
    pool.close()
    assert (move.action, move.is_hurried) == (BASIC.choose(VIEW), True)


@pytest.mark.parametrize("level", ["random", "basic", "expert"])
def test_a_forced_card_takes_the_same_path_as_any_other(level):
    deal, threads = Deal.shuffled(dealer="W", seed=1).apply(16), []
    while len(deal.legal_actions()) > 1:
        deal = deal.apply(deal.legal_actions()[-1])

    def choose(view, **_):
        threads.append(threading.current_thread().name.partition("_")[0])
        return view.legal_actions[0]

    pool = BotPool(2, lambda _: SimpleNamespace(choose=choose))
    run_together(*(pool.choose(level, view, soon()) for view in (deal.view(deal.turn), VIEW)))
    pool.close()
    assert threads == ["bot", "bot"]


def test_the_coach_leaves_a_thread_for_bots(coach):
    released, pool = threading.Event(), coach.pool

    async def move():
        await pool.choose("basic", VIEW, soon())
        coach.order.append("move")
        released.set()

    held = pool.run_review(lambda: released.wait(60))
    run_together(held, pool.run_hint(coach.work("hint"), "a"), move())
    assert coach.order == ["move", "hint"]


def test_addresses_take_turns_at_hints(coach):
    askers = ["school"] * 40 + ["mita", "mita", "rafi"]
    run_together(*(coach.pool.run_hint(coach.work(asker), asker) for asker in askers))
    assert coach.order == ["school", "school", "mita", "rafi", "school", "mita"] + ["school"] * 37


def test_hints_and_reviews_share_the_time_equally(coach):
    hints = [coach.pool.run_hint(coach.work("h", 0.5), f"address {n}") for n in range(6)]
    run_together(*hints, *(coach.pool.run_review(coach.work("r", 0.25)) for _ in range(6)))
    assert "".join(coach.order) == "hrrhrrhrrhhh"


def test_a_hint_that_is_given_up_never_runs_and_holds_up_nobody(coach):
    async def ask():
        names = ("first", "given up", "last")
        asked = [asyncio.create_task(coach.pool.run_hint(coach.work(n), n)) for n in names]
        await asyncio.sleep(0)
        asked[1].cancel()
        await asyncio.wait(asked)

    asyncio.run(ask())
    assert coach.order == ["first", "last"]


def test_bots_at_work_put_off_reviews_but_hints_do_not(searches):
    pool = searches.pool

    async def during(work):
        searches.may_end.clear()
        running = asyncio.create_task(work)
        await asyncio.sleep(0)
        can_review = pool.can_review
        searches.may_end.set()
        await running
        return can_review

    assert asyncio.run(during(pool.run_hint(lambda: searches.may_end.wait(60), "a")))
    assert not asyncio.run(during(pool.choose("expert", VIEW, soon())))


def test_while_peoples_moves_wait_so_do_the_coach_and_then_the_searches(searches):
    searches.may_end.set()
    pool, coached = searches.pool, []

    def lag(seconds):
        for _ in range(100):
            pool.note_lag(seconds)

    async def evening():
        lag(0.05)
        hint = asyncio.create_task(pool.run_hint(lambda: coached.append(1), "a"))
        await pool.choose("expert", VIEW, soon())
        lag(1)
        turn = asyncio.create_task(pool.choose("expert", VIEW, soon()))
        await pool.choose("basic", VIEW, soon())
        assert (coached, pool.can_review, len(searches.limits)) == ([], False, 1)
        lag(0)
        await hint
        return await turn

    assert not asyncio.run(evening()).is_hurried


def test_turns_in_a_queue_keep_all_their_time(searches):
    allowed = [1000, 1000, *range(900, 100, -20)]

    async def rush():
        turns = asyncio.gather(*(searches.pool.choose("expert", VIEW, soon(s)) for s in allowed))
        await asyncio.sleep(0)
        searches.may_end.set()
        return await turns

    assert not any(move.is_hurried for move in asyncio.run(rush()))
    assert sorted(searches.limits) == pytest.approx(sorted(allowed), abs=9)


def test_threads_take_the_earliest_deadline_first():
    threads, released, order = DeadlineThreads(1, "bot"), threading.Event(), []
    threads.submit(lambda: released.wait(60), 0)
    futures = [threads.submit(partial(order.append, due), due) for due in (3, 1, 4, 2)]
    futures.pop().cancel()
    released.set()
    wait(futures)
    threads.close()
    assert order == [1, 3, 4]
