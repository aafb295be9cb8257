"""What statistics are made from. A result is worked out from its log when it is first wanted."""

from collections.abc import Set
from contextlib import suppress
from operator import itemgetter

from twentynine.device import storage
from twentynine.device.logs import PLAYER, Logs
from twentynine.device.storage import Row
from twentynine.features.statistics.results import ListedResult, match_result
from twentynine.protocol.errors import RefusalError
from twentynine.tables import Table
from twentynine.tables.lineups import Person

# A stored result with another number was counted differently, and is worked out again.
_VERSION = 2


class Results:
    def __init__(self, logs: Logs) -> None:
        self._logs = logs

    async def find(self, most: int) -> tuple[list[ListedResult], int]:
        stored = [row for row in await storage.read("results") if row.get("version") == _VERSION]
        results = {(row["code"], row["match"]): row for row in stored}
        stale = [
            line
            for line in await storage.read("listings")
            if results.get((line["code"], line["match"]), {}).get("updated") != line["updated"]
        ]
        stale.sort(key=itemgetter("updated"), reverse=True)
        fresh = [await _replayed_row(self._logs, line) for line in stale[:most]]
        results |= {(row["code"], row["match"]): row for row in fresh}
        uncounted = 0
        # With full storage the figures still show, but asking again would get no further.
        with suppress(RefusalError):
            await storage.write([("put", "results", row) for row in fresh])
            uncounted = len(stale) - len(fresh)
        return [
            row["result"] | {"code": code, "match": match}
            for (code, match), row in results.items()
            if row["result"]
        ], uncounted

    async def people(self, ids: Set[str]) -> dict[str, Person]:
        return {player: Person(player, "") for player in ids}


async def _replayed_row(logs: Logs, line: Row) -> Row:
    try:
        return result_row(await logs.get(line["code"]), line)
    except RefusalError as refusal:
        if refusal.code == "storage":
            raise
        # One damaged table must not hide the rest.
        return result_row(None, line)


def result_row(table: Table | None, line: Row) -> Row:
    """Of the match that has this line in the lists."""
    return {
        "code": line["code"],
        "match": line["match"],
        "updated": line["updated"],
        "version": _VERSION,
        "result": match_result(table, line["match"], {PLAYER}) if table else None,
    }
