"""What statistics are made from. A result is worked out from its log when it is first wanted."""

import json
from collections.abc import Sequence, Set
from typing import NamedTuple

from sqlalchemy import Connection, and_, select

from twentynine.features.statistics.results import MOST_REPLAYS, ListedResult, match_result
from twentynine.server.storage.database.dialects import Upsert, batch, rows
from twentynine.server.storage.database.schema import LISTINGS, RESULTS
from twentynine.server.storage.tables import event_log
from twentynine.tables import Table

_KEY = ("code", "match", "player")
_GIVEN = batch(*RESULTS.c)
_STILL_LISTED = (LISTINGS.c[column.name] == column for column in _GIVEN[:-1])
_KEEP = Upsert(RESULTS, select(*_GIVEN).where(*_STILL_LISTED), changing=("updated", "data"))
_IS_CURRENT = and_(*(RESULTS.c[name] == LISTINGS.c[name] for name in (*_KEY, "updated")))
_ALL = select(*LISTINGS.c[(*_KEY, "updated")], RESULTS.c.data).outerjoin(RESULTS, _IS_CURRENT)


class Stored(NamedTuple):
    code: str
    match: int
    player: str
    updated: float
    data: str | None
    """A result in JSON, which is `null` for a damaged table. None if it is not worked out yet."""


class Found(NamedTuple):
    results: list[ListedResult]
    fresh: list[Stored]
    """Those that were just worked out, for `keep`."""
    uncounted: int


def find(connection: Connection, ids: Set[str], most: int = MOST_REPLAYS) -> Found:
    listed = list(map(Stored._make, connection.execute(_ALL.where(LISTINGS.c.player.in_(ids)))))
    stale = sorted((row for row in listed if not row.data), key=lambda row: -row.updated)
    codes = {row.code for row in stale[:most]}
    tables = event_log.moved_on(connection, [Table(code) for code in codes]) if codes else {}
    fresh = []
    for row in stale[:most]:
        table = tables.get(row.code)
        result = None
        if isinstance(table, Table) and row.match <= table.match_number:
            result = match_result(table, row.match, {row.player})
        fresh.append(row._replace(data=json.dumps(result)))
    # Where linked devices sat in one match, the first id's seat counts, as in the lists.
    by_id = sorted((*listed, *fresh), key=lambda row: row.player)
    found = [
        result | {"code": row.code, "match": row.match}
        for row in by_id
        if row.data and (result := json.loads(row.data))
    ]
    return Found(found, fresh, len(stale) - len(fresh))


def keep(connection: Connection, fresh: Sequence[Stored]) -> None:
    _KEEP(connection, rows(sorted(fresh)))
