"""The tables that play a round together. None gives up its record until all have finished."""

from contextlib import suppress

from twentynine.server.runtime.table_cache import CachedTable, TableCache
from twentynine.server.storage.tables import rounds
from twentynine.server.storage.tables.event_log import DamagedLogError
from twentynine.tables import Event, Table
from twentynine.tables.events import Freed, RoundEnded


async def tables_of(cache: TableCache, document: str, number: int) -> list[CachedTable]:
    """Up to date. A damaged one is left out, so that the others can go on."""
    codes, found = await cache.store.read(rounds.codes, document, number), []
    await cache.catch_up_all(codes)
    for code in codes:
        with suppress(DamagedLogError):
            found.append(await cache.get(code, at_least=1))
    return found


async def end_if_over(cache: TableCache, code: str) -> None:
    """Each table asks for this once its last move is stored, so the last to ask sees them all.

    One that is still unfinished after many hours asks too, and bots take its seats.
    """
    own = await cache.get(code)
    await cache.submit(own, _leaving_to_bots)
    entry = own.table.entered
    assert entry, "it is a round's table"
    together = await tables_of(cache, entry.tournament, entry.round)
    if all(cached.table.status == "finished" for cached in together):
        for cached in together:
            await cache.submit(cached, _ending)


def _leaving_to_bots(table: Table) -> list[Event]:
    sitters = () if table.status == "finished" else (*table.seats, *table.waiting)
    return [Freed(player) for player in sitters]


def _ending(table: Table) -> list[Event]:
    return [RoundEnded()] if table.round_is_on else []
