"""The route of statistics."""

from twentynine.features.host import Host
from twentynine.features.statistics.results import MOST_REPLAYS
from twentynine.features.statistics.totals import History, Statistics, statistics
from twentynine.protocol.routes import Call, route


@route("GET", "/statistics", needs_secret=True)
async def own_statistics(host: Host, call: Call) -> Statistics:
    results, uncounted = await host.results.find(MOST_REPLAYS)
    history = History.of(results)
    steps = await host.reviews.steps_of(history.digests)
    people = await host.results.people(history.partners)
    return await host.compute(statistics, history, steps, people, uncounted, call.language)
