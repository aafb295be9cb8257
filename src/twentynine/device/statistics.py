"""The statistics of this device's own matches."""

from contextlib import suppress

from twentynine.device import storage
from twentynine.device.logs import PLAYER, Logs
from twentynine.device.reviews import stored_steps
from twentynine.device.storage import Row
from twentynine.features.statistics.results import match_result
from twentynine.features.statistics.totals import MOST_REPLAYS, History, Statistics, statistics
from twentynine.protocol.errors import RefusalError
from twentynine.words._language import Language

# A stored result with another number was counted differently, and is worked out again.
_VERSION = 2


async def own_statistics(logs: Logs, language: Language) -> Statistics:
    stored = await storage.read("results")
    results = {(row["code"], row["match"]): row for row in stored if row.get("version") == _VERSION}
    stale = [
        line
        for line in await storage.read("listings")
        if results.get((line["code"], line["match"]), {}).get("updated") != line["updated"]
    ]
    fresh = [await _result_row(logs, line) for line in stale[:MOST_REPLAYS]]
    results |= {(row["code"], row["match"]): row for row in fresh}
    uncounted = 0
    # With full storage the figures still show, but asking again would get no further.
    with suppress(RefusalError):
        await storage.write([("put", "results", row) for row in fresh])
        uncounted = len(stale) - len(fresh)
    history = History.of([row["result"] for row in results.values() if row["result"]])
    reviews = {digest: await stored_steps(digest) for digest in history.digests}
    return statistics(history, reviews, {}, uncounted, language)


async def _result_row(logs: Logs, line: Row) -> Row:
    try:
        result = match_result(await logs.get(line["code"]), line["match"], {PLAYER})
    except RefusalError as refusal:
        if refusal.code == "storage":
            raise
        # One damaged table must not hide the rest.
        result = None
    return {
        "code": line["code"],
        "match": line["match"],
        "updated": line["updated"],
        "version": _VERSION,
        "result": result,
    }
