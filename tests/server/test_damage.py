"""A damaged log stops its own table, clearly, and no other."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import text
from websockets.exceptions import ConnectionClosed

from tests.server.clients import HANDS
from tests.serving import serving
from twentynine.protocol.errors import RefusalError
from twentynine.server.ops.config import Config
from twentynine.server.runtime.duty_runner import DutyRunner
from twentynine.server.runtime.table_cache import TableCache
from twentynine.server.storage.database import duties
from twentynine.server.storage.database.connect import open_database
from twentynine.server.storage.database.schema import DUTIES
from twentynine.server.storage.store import Store
from twentynine.tables.events import Acted, Dealt, Opened, Sat

DAMAGE = {
    "unknown kind": "UPDATE events SET kind = 'Danced'",
    "bad JSON": "UPDATE events SET data = '{'",
    "unknown field": """UPDATE events SET data = '{"card": "JS"}'""",
    "illegal action": """UPDATE events SET data = '{"action": "JS"}'""",
    "gap": "DELETE FROM events",
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_is_refused_logged_once_and_spares_other_tables(address, damage, caplog):
    async def check(writer, reader, sql):
        opening = [Opened("host", solo=False), Sat("host", "N"), Dealt("W", HANDS)]
        bad, good = codes = [await writer.open(opening) for _ in range(2)]
        for code in codes:
            await reader.get(code)
            await writer.submit(await writer.get(code), lambda _: [Acted("16"), Acted("pass")])
        sql.execute(text(f"{DAMAGE[damage]} WHERE code = '{bad}' AND number = 4"))
        sql.execute(DUTIES.delete().where(DUTIES.c.code == good))

        await reader.catch_up_all(codes)
        assert {code: cached.table.number for code, cached in reader.tables.items()} == {good: 5}
        with pytest.raises(RefusalError) as refused:
            await reader.get(bad)
        assert refused.value.code == "damaged"

        [duty] = duties.lease(sql, 9)
        await DutyRunner(reader, None, None)._do(duty, 0.0)
        assert duties.seconds_to_next(sql) > 10 * duties.LEASE_SECONDS
        assert caplog.messages == [f"Event 4 of table {bad} is missing or damaged"]

    async def run():
        caches = [TableCache(Store(open_database(address), 60), Config()) for _ in range(2)]
        try:
            with caches[0].store.engine.connect() as sql:
                await check(*caches, sql)
        finally:
            for cache in caches:
                await cache.store.close()

    asyncio.run(run())


def test_players_are_told_and_a_mended_table_plays_on(client):
    with serving() as server, closing(sqlite3.connect(server.database)) as sql:
        host = client(server).host()
        with sql:
            sql.execute("INSERT INTO events VALUES (?, 99, NULL, 'Readied', '{}', 0)", [host.code])
        assert host.answer() == "damaged"
        with pytest.raises(ConnectionClosed) as closed:
            host.answer()
        assert closed.value.rcvd.code == 4400
        reply = host.http(f"/tables/{host.code}/record")
        assert (reply.status_code, reply.json()["code"]) == (500, "damaged")
        with pytest.raises(ConnectionClosed):
            host.join(host.code)
        assert host.heard[-1]["code"] == "damaged"
        assert len(server.errors.splitlines()) == 1

        with sql:
            sql.execute("DELETE FROM events WHERE number = 99")
        assert host.join(host.code).send("start") == "ack"
