"""What the device gives to features. It has one player, so it has no secrets and no limits."""

from collections.abc import Callable, Iterable, Sequence, Set
from functools import cached_property
from typing import TYPE_CHECKING, ParamSpec, TypeVar

from twentynine.device.lists import Lists
from twentynine.device.logs import PLAYER, Logs
from twentynine.game import Deal
from twentynine.game.errors import N_
from twentynine.protocol.errors import RefusalError
from twentynine.protocol.routes import BodyLimit
from twentynine.protocol.sizes import MESSAGE_BYTES, RECORD_BYTES
from twentynine.tables import Event, Shuffle, Table
from twentynine.tables.events import Opened

if TYPE_CHECKING:
    from twentynine.device.daily import DailyDeals
    from twentynine.device.documents import Documents
    from twentynine.device.results import Results
    from twentynine.device.reviews import Reviews

P = ParamSpec("P")
T = TypeVar("T")


class DeviceHost:
    """Some parts are imported when first used, so that dealing does not wait for them."""

    player = PLAYER
    has_other_people = False

    def __init__(self, logs: Logs, shuffle: Shuffle, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._logs, self.shuffle, self.lists = logs, shuffle, Lists()

    @cached_property
    def reviews(self) -> "Reviews":
        from twentynine.device.reviews import Reviews

        return Reviews()

    @cached_property
    def results(self) -> "Results":
        from twentynine.device.results import Results

        return Results(self._logs)

    @cached_property
    def daily(self) -> "DailyDeals":
        from twentynine.device.daily import DailyDeals

        return DailyDeals(self._logs, self._clock)

    @cached_property
    def documents(self) -> "Documents":
        from twentynine.device.documents import Documents

        return Documents(self._clock)

    async def step(self) -> bool:
        """Work a little on a review, or else on the expert's daily deal. False if none waits."""
        if "reviews" in vars(self) and await self.reviews.step():
            return True
        return "daily" in vars(self) and await self.daily.step()

    async def identify(self) -> None:
        """Whoever calls is the one player."""

    async def ids(self) -> Set[str]:
        return {PLAYER}

    async def table(self, code: str) -> Table:
        return await self._logs.get(code)

    async def open(self, events: Sequence[Event]) -> str:
        if Opened(PLAYER, solo=True) not in events:
            pattern = N_(
                "A table with friends needs a server. This device plays only against bots."
            )
            raise RefusalError("no-server", pattern)
        return await self._logs.open(events)

    async def change(self, code: str, decide: Callable[[Table], Sequence[Event]]) -> None:
        await self._logs.submit(code, decide)

    async def compute(self, work: Callable[P, T], *given: P.args, **named: P.kwargs) -> T:
        return work(*given, **named)

    async def check_cards(self, deals: Iterable[Deal], *, for_anybody: bool = False) -> None:
        """No cards here are secret from the player."""

    async def check_coaching(self) -> None:
        """No match here is rated."""

    def seconds_for_hint(self) -> float:
        return 2.0

    def spend(self, limit: str) -> None:
        """Nobody else is kept waiting."""

    def largest_body(self, limit: BodyLimit) -> int:
        return RECORD_BYTES if limit == "record_bytes" else MESSAGE_BYTES

    def url(self, path: str) -> str:
        return path
