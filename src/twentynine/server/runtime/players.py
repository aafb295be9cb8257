"""What follows at the tables when a player links a device, signs one out or deletes their data."""

from collections.abc import Set
from contextlib import suppress

from twentynine.game._errors import N_
from twentynine.server.runtime.table_cache import CachedTable, TableCache
from twentynine.server.storage import credentials, linking, personal_data
from twentynine.server.storage.credentials import Player
from twentynine.server.storage.event_log import DamagedLogError
from twentynine.tables import RefusalError, Table
from twentynine.tables.events import Erased, Event, Sat
from twentynine.tables.linking import to_one_seat


def devices_changed() -> RefusalError:
    """A client answers this by saying hello again, and is then taken for who it is now."""
    return RefusalError("unavailable", N_("Your devices have changed."))


class Players:
    def __init__(self, cache: TableCache) -> None:
        self._cache, self._store = cache, cache.store
        self._checked: float | None = None

    async def link(self, caller: Player, device: str, code: str) -> Player | None:
        """The merged player, or None if the code is no good."""
        linked = await self._store.write(linking.link, caller, device, code)
        if linked is None:
            return None
        player = await self._store.read(credentials.player_with, caller.credential)
        # The link is made, whatever happens here. A socket's hello also keeps to one seat.
        with suppress(RefusalError):
            await self.check_sockets()
            for table in linked.shared:
                await self.keep_one_seat(await self._cache.get(table), player.ids)
            for table in linked.dropped:
                await self._cache.submit(await self._cache.get(table), _standing_up)
        return player

    async def keep_one_seat(self, cached: CachedTable, ids: Set[str]) -> None:
        if to_one_seat(cached.table, ids):
            await self._cache.submit(cached, lambda table: to_one_seat(table, ids))

    async def sign_out(self, caller: Player, device: str) -> None:
        await self._store.write(credentials.sign_out, caller, device)
        await self.check_sockets()

    async def erase(self, caller: Player) -> None:
        """The secret works until the last step, so if this is cut short it can be repeated."""
        while True:
            player = await self._store.read(credentials.player_with, caller.credential)
            for code in await self._store.read(personal_data.tables_of, player.ids):
                table = await self._erased_at(code, player.ids)
                await self._store.write(personal_data.erase_at, player.ids, code, table)
            if await self._store.write(personal_data.erase_player, player):
                return await self.check_sockets()

    async def check_sockets(self) -> None:
        """Close the sockets of devices that have been linked or signed out, on any server."""
        sockets = [socket for cached in self._cache.tables.values() for socket in cached.sockets]
        if not sockets:
            self._checked = None
            return
        self._checked, changed = await self._store.read(credentials.changed_since, self._checked)
        for socket in sockets:
            if (was := socket.identity) and changed.get(was.credential, 0) > was.changed:
                socket.dismiss(devices_changed())

    async def _erased_at(self, code: str, ids: Set[str]) -> Table | None:
        """The event tells every process's copy of the table, which will not read its log again."""

        def erasing(table: Table) -> list[Event]:
            known = {table.owner, *table.names, *table.seats, *table.waiting, *table.speakers}
            return [Erased(player) for player in sorted(known & ids)]

        try:
            cached = await self._cache.get(code)
            await self._cache.submit(cached, erasing)
        except RefusalError as refusal:
            if isinstance(refusal, DamagedLogError) or refusal.code == "no-table":
                return None
            raise
        return cached.table


def _standing_up(table: Table) -> list[Event]:
    return [Sat(player, None) for player in table.seats]
