"""One caller's daily deals, as `features.host` asks for them."""

from collections.abc import Sequence
from itertools import count

from twentynine.features.daily.deals import SEAT, Attempt, Rivals, first_playable
from twentynine.game import Deal, Rules
from twentynine.game.rules import CLASSIC
from twentynine.server.runtime.services import Services
from twentynine.server.storage.players import daily
from twentynine.server.storage.players.credentials import Player
from twentynine.tables import Event
from twentynine.tables.events import Attempted


class DailyDeals:
    """Results here are ranked, so the cards are drawn at random and not from the date."""

    is_ranked = True

    def __init__(self, services: Services, caller: Player) -> None:
        self._cache, self._store, self._caller = services.cache, services.cache.store, caller
        self._players, self.now = services.players, services.cache.config.calendar

    async def cards(self, day: str, number: int) -> Deal:
        drawn = await self._store.read(daily.drawn, [day])
        drawn = drawn or await self._store.write_in_turn(daily.draw, day, self._shuffled)
        return drawn[Attempted(day, number)]

    async def begin(self, which: Attempted, events: Sequence[Event]) -> None:
        async with self._players.naming(self._caller, events) as named:
            await self._store.write_in_turn(
                daily.begin,
                self._caller,
                which,
                lambda connection: self._cache.add_within(connection, named),
            )
        self._cache.bot_to_move.set()

    async def attempts(self, day: str) -> dict[int, Attempt]:
        return await self._store.read(daily.attempts, self._caller.id, day)

    async def played(self) -> dict[str, int]:
        return await self._store.read(daily.played, self._caller.id)

    async def rivals(self, day: str, rules: Rules) -> Rivals:
        return await self._store.read(daily.rivals, self._caller.id, day, rules)

    def _shuffled(self) -> Deal:
        shuffle = self._cache.config.shuffle
        return first_playable(shuffle(rules=CLASSIC, dealer=SEAT) for _ in count())
