"""The bots of the daily deals and of challenges, which give everybody the same answer."""

import asyncio
import hashlib
from functools import partial

from twentynine.bots.levels import require_search
from twentynine.game import View
from twentynine.protocol.errors import RefusalError
from twentynine.server.runtime.bot_pool import BotPool
from twentynine.server.storage.players import daily
from twentynine.server.storage.store import Store
from twentynine.tables.schedule import ONE_DEAL_SEED


class SeededBots:
    def __init__(self, store: Store, pool: BotPool) -> None:
        self._store, self._pool = store, pool
        self._searches: dict[tuple[str | None, str], asyncio.Task[str]] = {}

    async def choose(self, view: View, day: str | None) -> str:
        """With a day, the choice is stored. All who wait for one position share its search."""
        if len(view.legal_actions) == 1:
            return view.legal_actions[0]
        key = day, _position(view)
        if key not in self._searches:
            self._searches[key] = asyncio.create_task(self._search(view, *key))
            self._searches[key].add_done_callback(lambda _: self._searches.pop(key))
        return await self._searches[key]

    async def _search(self, view: View, day: str | None, position: str) -> str:
        if day and (stored := await self._store.read(daily.choice, day, position)):
            return stored
        require_search(partial(RefusalError, "no-coach"))
        action = await self._pool.choose_unhurried("expert", view, ONE_DEAL_SEED)
        return await self._store.write(daily.choose, day, position, str(action)) if day else action


def _position(view: View) -> str:
    assert view.seat, "a bot has a seat"
    actions = [move.action or "?" for move in view.history]
    rules = view.rules.base, view.rules.changes()
    facts = (
        *rules,
        view.score,
        *([view.deals_scored] if view.rules.match_deals else []),
        view.dealer,
        view.seat,
        *view.dealt[view.seat],
        view.trump,
        *actions,
    )
    return hashlib.sha256(" ".join(map(str, facts)).encode()).hexdigest()
