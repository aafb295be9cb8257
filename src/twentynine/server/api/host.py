"""What the server gives to features, for one request."""

import asyncio
import hashlib
from collections.abc import Callable, Iterable, Sequence, Set
from typing import ParamSpec, TypeVar, cast

from starlette.requests import Request

from twentynine.game import Deal
from twentynine.game.errors import N_
from twentynine.protocol.errors import RefusalError
from twentynine.protocol.routes import BodyLimit
from twentynine.server.api import access
from twentynine.server.api.address import Address
from twentynine.server.api.daily import DailyDeals
from twentynine.server.api.documents import Documents
from twentynine.server.api.rate_limit import Allowance, Rated
from twentynine.server.api.stored import Lists, Results, Reviews
from twentynine.server.runtime.services import Services
from twentynine.server.storage.players import queue
from twentynine.server.storage.players.credentials import Player
from twentynine.server.storage.tables import rounds
from twentynine.tables import Event, Table

P = ParamSpec("P")
T = TypeVar("T")


class ServerHost:
    """A `features.host.Host`. The server's own routes also use its other public names."""

    caller: Player
    """Set for a route that needs a secret."""
    has_other_people = True

    def __init__(self, services: Services, address: Address, request: Request) -> None:
        self.services, self.store, self.request = services, services.cache.store, request
        self.shuffle = services.cache.config.shuffle
        self._address, self._allowance = address, Allowance.of(request)

    @property
    def player(self) -> str:
        return self.caller.id

    @property
    def lists(self) -> Lists:
        return Lists(self.store, self.caller)

    @property
    def reviews(self) -> Reviews:
        return Reviews(self.services, self._allowance, self.check_cards)

    @property
    def results(self) -> Results:
        return Results(self.store, self.caller)

    @property
    def daily(self) -> DailyDeals:
        return DailyDeals(self.services, self.caller)

    @property
    def documents(self) -> Documents:
        return Documents(self.services.cache, self._allowance, self.ids)

    async def identify(self) -> None:
        self.caller = await access.identified(self.services, access.bearer(self.request))

    async def ids(self) -> Set[str]:
        return caller.ids if (caller := await self._caller_if_any()) else set()

    async def table(self, code: str) -> Table:
        caller = await self._caller_if_any()
        return (await access.find_table(self.services, self.request, code, caller)).table

    async def open(self, events: Sequence[Event]) -> str:
        """Under the player's name. The same Idempotency-Key again gets the same table."""
        self.spend("tables_per_hour")
        if key := self.request.headers.get("idempotency-key"):
            # A key counts only for the device that sent it.
            whole = self.caller.credential, self.request.url.path, key
            key = hashlib.sha256(repr(whole).encode()).hexdigest()
        async with self.services.players.naming(self.caller, events) as named:
            return await self.services.cache.open(named, key)

    async def change(self, code: str, decide: Callable[[Table], Sequence[Event]]) -> None:
        await self.services.cache.submit(await self.services.cache.get(code), decide)

    async def compute(self, work: Callable[P, T], *given: P.args, **named: P.kwargs) -> T:
        return await asyncio.to_thread(work, *given, **named)

    async def check_cards(self, deals: Iterable[Deal], *, for_anybody: bool = False) -> None:
        if not for_anybody:
            await access.check_cards(self.services, deals, await self._caller_if_any())
        elif await self.services.daily_cards.among(deals):
            pattern = N_("Today's daily cards can be sent as a challenge once the day is over.")
            raise RefusalError("withheld", pattern)

    async def check_coaching(self) -> None:
        caller = await self._caller_if_any()
        code = await self.store.read(queue.table_of, caller) if caller else None
        if code and (await self.services.cache.get(code)).table.is_rated:
            pattern = N_("The coach can advise you once your rated match is over.")
            raise RefusalError("not-now", pattern)
        if await self.store.read(rounds.is_in_one, await self.ids()):
            raise RefusalError("not-now", N_("The coach can advise you once the round is over."))

    def seconds_for_hint(self) -> float:
        return self.services.coach.seconds_for_hint(self._allowance.address)

    def spend(self, limit: str) -> None:
        self._allowance.spend(cast(Rated, limit))

    def largest_body(self, limit: BodyLimit) -> int:
        return int(getattr(self._allowance.limiter.limits, limit))

    def url(self, path: str) -> str:
        return self._address.url(path, self.request.url.scheme, self.request.headers["host"])

    async def _caller_if_any(self) -> Player | None:
        if not hasattr(self, "caller"):
            found = await access.player_with_secret(self.services, access.bearer(self.request))
            if not found:
                return None
            self.caller = found
        return self.caller
