"""Starting the daily deals, and keeping their cards from whoever has yet to play them."""

from collections.abc import Iterable
from functools import partial

from sqlalchemy import Connection

from twentynine.bots.levels import require_search
from twentynine.features.statistics.results import cards_key
from twentynine.game import Deal, Rules, Seat
from twentynine.game.errors import N_
from twentynine.protocol.errors import RefusalError
from twentynine.server.runtime.table_cache import TableCache
from twentynine.server.storage.players import daily
from twentynine.server.storage.players.credentials import Player
from twentynine.tables.commands import OneDeal
from twentynine.tables.events import Attempted
from twentynine.tables.opening import one_deal

# The player speaks first in the first deal, and has each place in the auction once.
_DEALERS = (Seat.E, Seat.S, Seat.W, Seat.N)


class DailyDeals:
    def __init__(self, cache: TableCache) -> None:
        self._cache, self._store = cache, cache.store
        self._drawn: tuple[str, dict[str, int]] = "", {}

    @property
    def today(self) -> str:
        return daily.day_at(self._cache.config.calendar())

    async def attempt(self, player: Player, day: str, form: OneDeal) -> None:
        # A result is measured against the expert's.
        require_search(partial(RefusalError, "no-coach"))

        def seat(connection: Connection, owner: str, number: int, deal: Deal) -> str:
            events = one_deal(owner, form, daily.SEAT, deal, Attempted(day, number))
            return self._cache.add_within(connection, events).code

        await self._store.write_in_turn(daily.attempt, player, day, self._draw, seat)
        self._cache.bot_to_move.set()

    async def numbers_among(self, deals: Iterable[Deal]) -> set[int]:
        """Which of today's deals these are. Going by the cards also finds copies of them."""
        day = self.today
        if self._drawn[0] != day or not self._drawn[1]:
            drawn = await self._store.read(daily.experts_deals, day)
            self._drawn = day, {cards_key(deal): n for n, deal in enumerate(drawn, 1)}
        numbers = self._drawn[1]
        return {numbers[key] for key in map(cards_key, deals) if key in numbers}

    async def check_finished(self, player: Player | None, numbers: set[int]) -> None:
        """Raises RefusalError unless the player has finished those of today's deals."""
        if not (
            player and numbers <= await self._store.read(daily.finished, player.id, self.today)
        ):
            pattern = N_("These are today's daily cards. Play them first, or come back tomorrow.")
            raise RefusalError("withheld", pattern)

    def _draw(self, number: int) -> Deal:
        rules = Rules.preset("classic")
        while (deal := self._cache.config.shuffle(rules=rules, dealer=_DEALERS[number - 1])).result:
            pass
        return deal
