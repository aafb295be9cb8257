"""Keeping the daily deals' cards from whoever has yet to play them."""

from collections.abc import Iterable

from twentynine.features.daily.days import open_days
from twentynine.features.statistics.results import cards_key
from twentynine.game import Deal
from twentynine.game.errors import N_
from twentynine.protocol.errors import RefusalError
from twentynine.server.runtime.table_cache import TableCache
from twentynine.server.storage.players import daily
from twentynine.server.storage.players.credentials import Player
from twentynine.tables.events import Attempted


class DailyCards:
    def __init__(self, cache: TableCache) -> None:
        self._calendar, self._store = cache.config.calendar, cache.store

    async def among(self, deals: Iterable[Deal]) -> set[Attempted]:
        """Which deals of the open days these are. Going by the cards also finds copies of them."""
        drawn = await self._store.read(daily.drawn, open_days(self._calendar()))
        keys = set(map(cards_key, deals))
        return {which for which, cards in drawn.items() if cards_key(cards) in keys}

    async def check_finished(self, player: Player | None, deals: set[Attempted]) -> None:
        """Raises RefusalError unless the player has finished these."""
        days = [which.day for which in deals]
        if not (player and deals <= await self._store.read(daily.finished, player.id, days)):
            pattern = N_("These are today's daily cards. Play them first, or come back tomorrow.")
            raise RefusalError("withheld", pattern)
