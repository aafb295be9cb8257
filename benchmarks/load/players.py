"""A crowd that asks for quick matches at once, and what pages cost as matches pile up."""

import asyncio
import secrets
import statistics
import time
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from sqlalchemy import Connection, insert, select

from benchmarks.load.processes import Server
from benchmarks.load.wire import request
from twentynine import Deal, bots
from twentynine.server.runtime.identity import credential_of, new_code
from twentynine.server.storage.database.connect import open_database
from twentynine.server.storage.database.dialects import transaction
from twentynine.server.storage.database.schema import (
    APPEARANCES,
    EVENTS,
    LISTINGS,
    PROFILES,
    RESULTS,
)
from twentynine.server.storage.tables import event_log, results
from twentynine.tables import Table, after, commands, events, next_deal, opening

READER = "reader" * 6
OWN_MATCHES = 100
PAGES = {
    "front page": ("/tables",),
    "statistics": ("/statistics",),
    "leaderboard": ("/leaderboard",),
}
_MATCHES_EACH = 10
_SECONDS_BETWEEN_ASKING = 1.0
_READINGS = 100


class Seating(NamedTuple):
    players: int
    tables: int
    median: float
    longest: float

    def __str__(self) -> str:
        waits = f"median wait {self.median:.1f} s, longest {self.longest:.1f} s"
        return f"{self.players:,} seated at {self.tables:,} tables of four, {waits}"


async def ask_at_once(server: Server, count: int) -> Seating:
    """Each asks every second, as the page does."""
    began = time.monotonic()

    async def seated(secret: str) -> tuple[str, float]:
        while not (code := (await request(server.port, "/api/v1/quick", secret, {}))["code"]):
            await asyncio.sleep(_SECONDS_BETWEEN_ASKING)
        return code, time.monotonic() - began

    answers = await asyncio.gather(*(seated(secrets.token_hex(24)) for _ in range(count)))
    tables, waits = Counter(code for code, _ in answers), [wait for _, wait in answers]
    if set(tables.values()) != {4}:
        raise RuntimeError("a table does not have four players")
    return Seating(count, len(tables), statistics.median(waits), max(waits))


def fill(url: str, matches: int) -> None:
    """The reader's own matches, and copies of them among other players who each have a rating.

    Each match is one deal long, to keep the database small enough to build in a minute or two.
    """
    engine, reader = open_database(url), credential_of(READER)
    with engine.connect() as connection:
        for number in range(OWN_MATCHES):
            played = list(_playing(reader))
            with transaction(connection):
                event_log.add_table(connection, lambda: Table(new_code()), played, number)
        while fresh := results.find(connection, {reader}).fresh:
            results.keep(connection, fresh)
        copied = (EVENTS, LISTINGS, RESULTS, APPEARANCES)
        own = {table: connection.execute(select(table)).mappings().all() for table in copied}
        codes = [row["code"] for row in own[LISTINGS]]
        for copy in range(1, matches // OWN_MATCHES):
            players = [secrets.token_hex(32) for _ in range(OWN_MATCHES // _MATCHES_EACH)]
            owners = dict(zip(codes, players * _MATCHES_EACH, strict=True))
            with transaction(connection):
                for table, rows in own.items():
                    connection.execute(insert(table), [_copied(row, copy, owners) for row in rows])
                _rate(connection, players)
    engine.dispose()


async def page_costs(servers: list[Server]) -> dict[str, list[float]]:
    """Each page's median milliseconds on each server. They take turns, since speed drifts."""
    costs = {}
    for page, paths in PAGES.items():
        times: list[list[float]] = [[] for _ in servers]
        for _ in range(_READINGS):
            for server, own in zip(servers, times, strict=True):
                began = time.perf_counter()
                for path in paths:
                    await request(server.port, f"/api/v1{path}", READER)
                own.append(1000 * (time.perf_counter() - began))
        costs[page] = [statistics.median(own) for own in times]
    return costs


def _playing(player: str) -> Iterator[events.Event]:
    settings = commands.SettingsForm(options={"match_points": 1})
    table, basic = Table("ABCDEF"), bots.create("basic")
    waiting = opening(player, commands.NewTable(solo=True, settings=settings), Deal.shuffled)
    while table.status != "finished":
        if waiting:
            event = waiting.pop(0)
        elif table.status == "between":
            event = next_deal(table, Deal.shuffled)
        else:
            event = events.Acted(basic.choose(table.match.view(table.match.turn)))
        table = after(table, event, 0.0)
        yield event


def _copied(row: dict, copy: int, owners: dict[str, str]) -> dict:
    player = {"player": owners[row["code"]]} if "player" in row else {}
    return {**row, **player, "code": f"{row['code']}{copy}"}


def _rate(connection: Connection, players: list[str]) -> None:
    ratings = {player: 1000 + int(player[:4], 16) % 1000 for player in players}
    rows = [
        {
            "player": player,
            "name": player[:8],
            "mu": mu,
            "sigma": 100,
            "matches": 50,
            "standing": mu,
        }
        for player, mu in ratings.items()
    ]
    connection.execute(insert(PROFILES), rows)
