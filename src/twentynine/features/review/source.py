"""The match that a deal to be judged comes from."""

from typing import NamedTuple

from twentynine.analysis.standing import Standing
from twentynine.features.host import Host
from twentynine.game import Match
from twentynine.tables import Table, finished_part, parts_played
from twentynine.tables.lineups import Part


class Source(NamedTuple):
    match: Match
    origin: Table | str | None
    parts: dict[int, Part]
    """The caller's part in each deal that they played."""


async def at_table(host: Host, code: str, match: int | None) -> Source:
    table = await host.table(code)
    parts = parts_played(table, match, await host.ids())
    played = finished_part(table, match)
    # A challenge is played at the score of the match that it came from.
    start = Standing(table.first_score, table.deals_scored_before).headers
    return Source(
        Match(played.rules, played.deals, headers={**played.headers, **start}), table, parts
    )
