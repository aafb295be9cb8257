"""One suite for both databases. Each `TableCache` stands for a server of its own."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event, func, inspect, select, text, update
from sqlalchemy.exc import DBAPIError

from tests.hosts import released
from tests.server.clients import HANDS
from twentynine import Deal, Match, records
from twentynine.protocol.errors import RefusalError
from twentynine.server.ops.config import Config
from twentynine.server.ops.errors import StartError
from twentynine.server.runtime.services import Services
from twentynine.server.storage.database import connect, duties, pubsub
from twentynine.server.storage.database.connect import open_database
from twentynine.server.storage.database.dialects import transaction
from twentynine.server.storage.database.schema import (
    DUTIES,
    EVENTS,
    LOBBIES,
    METADATA,
    REVIEWED_MATCHES,
    SERVERS,
)
from twentynine.server.storage.tables import event_log, listings, lobbies, presence, reviews
from twentynine.server.storage.tables.presence import Visit
from twentynine.tables import Table
from twentynine.tables.events import Acted, Configured, Dealt, Opened, Readied, Said, Sat

LOBBY = [Opened("host", solo=False), Configured({"level": "basic"}), Sat("host", "N")]
DEAL = Dealt("W", HANDS)
on_postgresql = pytest.mark.parametrize("address", ["postgresql"], indirect=True)


@pytest.fixture
def run():
    with asyncio.Runner() as runner:
        yield lambda work: runner.run(asyncio.wait_for(work, 60))


@pytest.fixture
def processes(address, run):
    made = [Services(Config(database=address, lobby_hours=1)) for _ in range(2)]
    yield made
    for services in made:
        run(services.cache.store.close())


@pytest.fixture
def caches(processes):
    return [services.cache for services in processes]


@pytest.fixture
def sql(caches):
    with caches[0].store.engine.connect() as connection:
        yield connection


async def together(*work):
    return await asyncio.gather(*work, return_exceptions=True)


async def say(cache, code, words, command=None):
    await cache.submit(await cache.get(code, at_least=1), lambda _: [Said("host", words)], command)


def chat(sql, code):
    return [line.said.text for line in event_log.caught_up(sql, Table(code)).chat]


@contextmanager
def statements(engine):
    seen = []

    def note(connection, cursor, statement, *_):
        seen.append(statement.split()[0])

    event.listen(engine, "before_cursor_execute", note)
    yield seen
    event.remove(engine, "before_cursor_execute", note)


def test_servers_that_start_together_migrate_once(address, monkeypatch):
    upgrade, upgrades, ready = connect.command.upgrade, [], threading.Barrier(4)
    monkeypatch.setattr(connect.command, "upgrade", lambda *a: upgrades.append(upgrade(*a)))

    def start(_):
        ready.wait()
        engine = open_database(address)
        with engine.connect() as connection:
            differences = compare_metadata(MigrationContext.configure(connection), METADATA)
        engine.dispose()
        return differences

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(start, range(4))) == [[]] * 4
    assert len(upgrades) == 1


def test_a_newer_database_is_refused_untouched(address, sql):
    sql.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    sql.execute(text("DROP TABLE lobbies"))
    with pytest.raises(StartError, match="newer release"):
        open_database(address)
    assert sql.scalar(text("SELECT version_num FROM alembic_version")) == "9999"
    assert not inspect(sql).has_table("lobbies")


def test_a_database_that_cannot_hold_every_script_is_refused(cluster):
    with pytest.raises(StartError, match="UTF8"):
        open_database(cluster.database("SQL_ASCII"))


@on_postgresql
def test_a_read_only_database_is_not_ready(processes, run, sql):
    assert run(processes[0].is_ready())
    name = sql.engine.url.database
    sql.execute(text(f"ALTER DATABASE {name} SET default_transaction_read_only = on"))
    processes[1].cache.store.engine.dispose()
    assert not run(processes[1].is_ready())


def test_one_of_two_racing_moves_is_stored(caches, run, sql):
    table = run(caches[0].get(run(caches[0].open([*LOBBY, DEAL])))).table
    moves = [event_log.Change.of(table, [Acted(bid)], bid, 0.5) for bid in ("16", "17")]
    won = run(together(*(h.store.append(move) for h, move in zip(caches, moves, strict=True))))
    assert sorted(won) == [False, True]
    assert event_log.caught_up(sql, table).match.deal == moves[won.index(True)].after.match.deal


def test_a_repeat_changes_nothing_on_any_server_whatever_its_id_holds(caches, run, sql):
    code = run(caches[0].open(LOBBY))
    for cache in [*caches, *caches]:
        for number, command in enumerate(["a", "a\0b", "a\0c", "'\"\\%s২৯🙏"]):
            run(say(cache, code, f"{number}\0🙏", command))
    assert chat(sql, code) == [f"{number}\0🙏" for number in range(4)]


def test_many_tables_moves_are_one_statement_and_a_loser_spoils_no_other(caches, run, sql):
    cache = caches[0]
    codes = run(together(*(cache.open([*LOBBY, DEAL]) for _ in range(20))))
    run(together(*map(cache.get, codes)))
    with statements(cache.store.engine) as seen:
        run(together(*(cache.submit(cache.tables[c], lambda _: [Readied("host")]) for c in codes)))
    assert seen == ["INSERT"]
    run(together(*(say(cache, code, "one") for code in codes)))
    run(say(caches[1], codes[7], "first"))
    run(together(*(say(cache, code, "two") for code in codes)))
    assert chat(sql, codes.pop(7)) == ["one", "first", "two"]
    assert [chat(sql, code) for code in codes] == [["one", "two"]] * 19


def test_batches_in_opposite_orders_all_land(caches, run, sql):
    codes = run(together(*(caches[0].open([*LOBBY, DEAL]) for _ in range(30))))
    for _ in range(3):
        mine = [say(caches[0], code, "a") for code in codes]
        theirs = [say(caches[1], code, "b") for code in reversed(codes)]
        assert run(together(*mine, *theirs)) == [None] * 60
    assert {"".join(sorted(chat(sql, code))) for code in codes} == {"aaabbb"}


@pytest.mark.parametrize("landed", [True, False])
def test_a_commit_with_no_answer_is_settled_by_its_id(caches, run, sql, monkeypatch, landed):
    store, commit, cut = caches[0].store, caches[0].store._run, []

    def unanswered(writes):
        if not cut:
            return commit(writes)
        cut.clear()
        if landed:
            commit(writes)
        store._own().invalidate()
        raise DBAPIError(None, None, OSError("cut"), connection_invalidated=True)

    monkeypatch.setattr(store, "_run", unanswered)
    cut.append(True)
    code = run(caches[0].open(LOBBY))
    cut.append(True)
    run(say(caches[0], code, "once", "id"))
    assert chat(sql, code) == ["once"]
    assert set(sql.scalars(select(EVENTS.c.code))) == {code}


def test_a_duty_has_one_holder_until_its_lease_ends_or_is_given_up(caches, run, sql):
    bot_to_move = [*LOBBY, Dealt("N", HANDS)]
    codes = run(together(*(caches[0].open(bot_to_move) for _ in range(10))))
    first, second = run(together(*(cache.store.write(duties.lease, 6) for cache in caches)))
    assert sorted(duty.code for duty in first + second) == sorted(codes)
    assert sorted(map(len, (first, second))) == [4, 6]
    assert sql.scalar(select(func.min(DUTIES.c.free_at - DUTIES.c.due))) > 4.9
    sql.execute(update(DUTIES).values(free_at=DUTIES.c.free_at + 3600))
    assert (duties.lease(sql, 10), duties.seconds_to_next(sql) > 3000) == ([], True)
    duties.release(sql, first)
    assert {duty.code for duty in duties.lease(sql, 10)} == {duty.code for duty in first}


def test_a_dead_servers_players_leave_and_a_slow_ones_come_back(sql):
    here, there = Visit("1", "a", "ABCDEF", "mita"), Visit("2", "b", "ABCDEF", "rafi")
    for visit in (here, there):
        assert presence.report_all(sql, visit.server, [visit], 30) == {"ABCDEF"}
    sql.execute(update(SERVERS).values(until=SERVERS.c.until + 3600))
    assert not presence.any_lapsed(sql)
    sql.execute(update(SERVERS).where(SERVERS.c.server == "b").values(until=0))
    assert presence.drop_lapsed(sql, 30) == {"ABCDEF"}
    assert presence.present_at(sql, ["ABCDEF"]) == {"ABCDEF": {"mita"}}
    assert sql.execute(select(DUTIES.c.kind, DUTIES.c.subject)).all() == [("cover", "rafi")]
    assert not presence.report(sql, "b", [], [], 30)
    presence.report_all(sql, "b", [there], 30)
    assert presence.report(sql, "a", [], ["1"], 30)
    assert presence.present_at(sql, ["ABCDEF"]) == {"ABCDEF": {"rafi"}}


def test_only_an_empty_lobby_that_was_never_dealt_expires(processes, caches, run, sql):
    cache = caches[0]
    abandoned, attended, talkative, started = (run(cache.open(LOBBY)) for _ in range(4))
    solo = run(cache.open([*LOBBY, DEAL]))
    run(cache.submit(run(cache.get(started)), lambda _: [DEAL]))
    stale = run(caches[1].get(abandoned))
    presence.report_all(sql, "a", [Visit("1", "a", attended, "host")], 30)
    sql.execute(update(LOBBIES).values(used=0))
    sql.execute(update(EVENTS).values(at=0))
    run(say(cache, talkative, "Anybody?"))
    run(processes[0].expire_lobbies())
    # A server that still has a copy cannot write the rest of a log that is gone.
    with pytest.raises(RefusalError, match="no table"):
        run(caches[1].submit(stale, lambda _: [DEAL]))
    with pytest.raises(RefusalError, match="no table"):
        run(caches[1].get(abandoned))
    kept = {attended, talkative, started, solo}
    assert set(sql.scalars(select(EVENTS.c.code))) == kept
    assert {match["code"] for match in listings.page(sql, {"host"}, "unfinished")["tables"]} == kept
    assert not lobbies.any_older(sql, 3600)


def test_a_review_is_queued_once_and_each_step_has_one_holder(sql):
    deal = Deal.from_hands(HANDS, dealer="W").apply("pass").apply("pass")
    wanted = reviews.Wanted.of(Match(deal.rules, [deal], headers={"Note": "a\0b"}), 1)
    assert reviews.add(sql, wanted, "school", 0) is None
    review = reviews.add(sql, wanted, "school", 1)
    assert reviews.add(sql, wanted, "school", 1) == review
    for done in range(2):
        assert reviews.any_due(sql)
        step = reviews.lease(sql)
        assert (step.done, reviews.lease(sql)) == (done, None)
        reviews.finish(sql, step, [{"chance": 0.5}])
    assert (reviews.find(sql, review).status, reviews.any_due(sql)) == ("done", False)


def test_a_match_is_stored_once_however_its_deals_are_reviewed(sql):
    whole = records.read(released.FOLDER / "match.29")
    other = Match(whole.rules, [whole.deals[0], whole.deals[5]])
    asked = {}
    for count in range(1, len(whole.deals) + 1):
        so_far = Match(whole.rules, whole.deals[:count], headers={"Player-S": f"Name {count}"})
        for match, deal in ((so_far, count), (whole, count), (other, 1)):
            asked[reviews.add(sql, reviews.Wanted.of(match, deal), "school", 99)] = match
    for review, match in asked.items():
        assert reviews.find(sql, review).record == records.dumps(match)
    stored = sorted(map(len, sql.scalars(select(REVIEWED_MATCHES.c.deals))))
    assert len(stored) == 2
    assert stored[0] < len(records.dumps(other)) < stored[1] < len(records.dumps(whole))


def test_a_key_opens_one_table_on_any_server(caches, run, sql):
    codes = run(together(*(cache.open(LOBBY, "key") for cache in caches * 3)))
    assert set(codes) == set(sql.scalars(select(EVENTS.c.code))) == {codes[0]}


def test_an_idle_server_writes_nothing(processes, run):
    async def idle():
        async with processes[0].running():
            while len(seen) < 8:
                await asyncio.sleep(0.01)

    with statements(processes[0].cache.store.engine) as seen:
        run(idle())
    assert set(seen) <= {"SELECT", "PRAGMA"}


@on_postgresql
def test_a_lease_skips_what_another_server_has_locked(caches, run, sql):
    codes = {run(caches[0].open([*LOBBY, Dealt("N", HANDS)])) for _ in range(2)}
    with transaction(sql):
        held = duties.lease(sql, 1)
        rest = run(caches[1].store.write(duties.lease, 2))
    assert sorted(duty.code for duty in held + rest) == sorted(codes)


@on_postgresql
def test_the_victim_of_a_deadlock_tries_again(caches, run):
    both, tries = threading.Barrier(2), []

    def lock(connection, first, second):
        tries.append(first)
        connection.execute(text("SET LOCAL deadlock_timeout = '50ms'"))
        connection.execute(select(func.pg_advisory_xact_lock(first)))
        if tries.count(first) == 1:
            both.wait(60)
        connection.execute(select(func.pg_advisory_xact_lock(second)))

    writes = caches[0].store.write(lock, 1, 2), caches[1].store.write(lock, 2, 1)
    assert run(together(*writes)) == [None, None]
    assert len(tries) > 2


@on_postgresql
def test_notices_hold_ids_alone_and_fit_however_many_there_are(caches, run, sql):
    outbox, moved = pubsub.Outbox(), {f"T{number:05}": number for number in range(3000)}
    outbox.is_collected = True
    for code, number in moved.items():
        outbox.moved(code, number)
    outbox.visited(["ABCDEF"])
    outbox.bot_to_move()
    payloads = outbox.take()

    async def hear():
        heard = asyncio.Queue()
        listener = pubsub.Listener(caches[1].store.engine, heard.put_nowait)
        listener.start()
        assert await heard.get() is None
        pubsub.send(sql, payloads)
        notices = [pubsub.Notice.read(await heard.get()) for _ in payloads]
        listener.close()
        return notices

    notices = run(hear())
    assert (len(notices), outbox.take()) == (5, [])
    assert {code: n for notice in notices for code, n in notice.moved.items()} == moved
    assert (notices[-1].visited, notices[-1].bot_to_move) == ({"ABCDEF"}, True)
