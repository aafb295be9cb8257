"""The daily deals on a device: cards from the date, and the expert's play in spare moments."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress

from twentynine.bots.levels import choosing
from twentynine.bots.steps import Steps
from twentynine.device import storage
from twentynine.device.errors import explained
from twentynine.device.logs import Logs, daily_code
from twentynine.features.daily.deals import (
    SEAT,
    Attempt,
    Rivals,
    cards_from_date,
    dealt_under,
    rules_from,
)
from twentynine.game import Deal, Rules
from twentynine.protocol.errors import RefusalError
from twentynine.tables import Event
from twentynine.tables.events import Attempted
from twentynine.tables.history import gain_of
from twentynine.tables.schedule import ONE_DEAL_SEED


class DailyDeals:
    is_ranked = False

    def __init__(self, logs: Logs, clock: Callable[[], float]) -> None:
        self._logs, self.now = logs, clock
        self._playing: dict[tuple[str, int], Steps[int]] = {}
        # So that full storage does not have the expert play a deal over and over.
        self._gains: dict[tuple[str, int], int] = {}

    async def cards(self, day: str, number: int) -> Deal:
        return cards_from_date(day, number)

    async def begin(self, which: Attempted, events: Sequence[Event]) -> None:
        await self._logs.open_once(daily_code(which), events)

    async def attempts(self, day: str) -> dict[int, Attempt]:
        """This also sets the expert to work on any of them that it has yet to play."""
        for row in await storage.read("experts", day):
            self._gains[day, row["number"]] = row["gain"]
        found = {}
        for row in await storage.read("daily", day):
            key, rules = (day, row["number"]), rules_from(row["rules"])
            if key not in self._gains:
                self._playing.setdefault(key, _experts_gain(*key, rules))
            found[row["number"]] = Attempt(row["code"], rules, row["gain"], self._gains.get(key))
        return found

    async def played(self) -> dict[str, int]:
        finished = Counter[str]()
        for row in await storage.read("daily"):
            finished[row["day"]] += row["gain"] is not None
        return finished

    async def rivals(self, day: str, rules: Rules) -> Rivals:
        return Rivals({}, {})

    async def step(self) -> bool:
        """Work a little on the expert's oldest deal. False if there is none."""
        if not self._playing:
            return False
        key = day, number = next(iter(self._playing))
        with suppress(RefusalError), explained():
            try:
                next(self._playing[key])
                return True
            except StopIteration as stop:
                self._gains[key] = stop.value
            row = {"day": day, "number": number, "gain": self._gains[key]}
            await storage.write([("put", "experts", row)])
        del self._playing[key]
        return True


def _experts_gain(day: str, number: int, rules: Rules) -> Steps[int]:
    """The other three are the bots that the player meets."""
    deal = dealt_under(rules, cards_from_date(day, number), number)
    while deal.turn:
        deal = deal.apply((yield from choosing("expert", deal.view(deal.turn), seed=ONE_DEAL_SEED)))
        yield
    return gain_of(deal, SEAT)
