"""The caller's lists, reviews and results, as `features.host` asks for them."""

import re
from asyncio import to_thread
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence, Set
from typing import NamedTuple

from twentynine.analysis.review import Step
from twentynine.features.lists.paging import ListName, Page
from twentynine.features.review.page import Review, finished_in
from twentynine.features.statistics.results import ListedResult
from twentynine.game import Deal, Match, Seat
from twentynine.protocol.errors import not_found
from twentynine.server.api.rate_limit import Allowance
from twentynine.server.runtime.identity import typed_code
from twentynine.server.runtime.services import Services
from twentynine.server.storage.players import profiles
from twentynine.server.storage.players.credentials import Player
from twentynine.server.storage.store import Store
from twentynine.server.storage.tables import listings, results, reviews
from twentynine.tables import Table
from twentynine.tables.lineups import Person

_REVIEW_ID = re.compile(r"[A-Za-z0-9_-]{22}")


class Lists(NamedTuple):
    store: Store
    caller: Player

    async def page(self, name: ListName, limit: int, before: str | None) -> Page:
        return await self.store.read(listings.page, self.caller.ids, name, limit, before)

    async def remove(self, code: str, match: int) -> None:
        await self.store.write(listings.remove, self.caller.ids, typed_code(code), match)

    async def put_back(self, code: str, match: int) -> None:
        await self.store.write(listings.put_back, self.caller.ids, typed_code(code), match)


class Reviews(NamedTuple):
    services: Services
    allowance: Allowance
    check_cards: Callable[[Iterable[Deal]], Awaitable[None]]

    async def add(
        self, match: Match, deal: int, origin: Table | str | None, reader: Seat | None
    ) -> str:
        wanted = await to_thread(reviews.Wanted.of, match, deal, origin, reader)
        return await self.services.coach.review(wanted, self.allowance.address)

    async def judge_if_idle(
        self, match: Match, deal: int, origin: Table | str | None, moves: Sequence[int]
    ) -> float:
        return await self.services.coach.judge_if_idle(match, deal, origin, moves)

    async def find(self, review: str, *, resume: bool = False) -> Review:
        """Here a review goes on whether or not anybody waits."""
        is_id = _REVIEW_ID.fullmatch(review)
        found = await self.services.cache.store.read(reviews.find, review) if is_id else None
        self.allowance.guessed(right=bool(found))
        if not found:
            raise not_found()
        await self.check_cards((await to_thread(finished_in, found.record)).deals)
        return found

    async def begun(self, match: Match, deals: Iterable[int]) -> dict[int, Review]:
        return await self.services.cache.store.read(reviews.begun, match, deals)

    async def steps_of(self, digests: Iterable[str]) -> dict[str, dict[int, Step]]:
        return await self.services.cache.store.read(reviews.steps_of, digests)


class Results(NamedTuple):
    store: Store
    caller: Player

    async def find(self, most: int) -> tuple[list[ListedResult], int]:
        found = await self.store.read(results.find, self.caller.ids, most)
        if found.fresh:
            await self.store.write(results.keep, found.fresh)
        return found.results, found.uncounted

    async def people(self, ids: Set[str]) -> Mapping[str, Person]:
        return await self.store.read(profiles.people, ids)
