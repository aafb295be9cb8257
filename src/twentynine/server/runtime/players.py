"""What follows at the tables from a player's name, their devices, and deleting their data."""

import asyncio
from collections.abc import AsyncIterator, Sequence, Set
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from weakref import WeakValueDictionary

from sqlalchemy.exc import IntegrityError

from twentynine.game.errors import N_
from twentynine.protocol.errors import RefusalError
from twentynine.server.runtime.linked_seats import to_one_seat
from twentynine.server.runtime.table_cache import CachedTable, TableCache
from twentynine.server.storage.database import duties
from twentynine.server.storage.players import credentials, linking, profiles
from twentynine.server.storage.players.credentials import Player
from twentynine.server.storage.tables import erasing, personal_data
from twentynine.server.storage.tables.event_log import DamagedLogError
from twentynine.tables import Table
from twentynine.tables.decisions import renaming
from twentynine.tables.erasure import is_theirs_alone, people_at
from twentynine.tables.events import Erased, Event, Named, Sat


def devices_changed() -> RefusalError:
    """A client answers this by saying hello again, and is then taken for who it is now."""
    return RefusalError("unavailable", N_("Your devices have changed."))


class Players:
    def __init__(self, cache: TableCache) -> None:
        self._cache, self._store = cache, cache.store
        self._checked: float | None = None
        self._erasing = WeakValueDictionary[str, asyncio.Lock]()

    @asynccontextmanager
    async def naming(self, player: Player, events: Sequence[Event]) -> AsyncIterator[list[Event]]:
        """A new table's events under the player's name. A name in them is kept once it opens."""
        [given] = (event.name or None for event in events if isinstance(event, Named))
        name = await self.name_for(player, given)
        yield [replace(each, name=name) if isinstance(each, Named) else each for each in events]
        await self.rename(player, given)

    async def name_for(self, player: Player, given: str | None) -> str:
        """The name that they give, unless that is None or an operator has fixed theirs."""
        row = (await self._store.read(profiles.read, [player.id])).get(player.id)
        return row.name if row and (given is None or row.name_is_fixed) else given or ""

    async def check_name(self, player: Player, name: str) -> None:
        """Raises RefusalError if they may not change to it."""
        if await self.name_for(player, name) != name:
            raise RefusalError("not-now", N_("This server has fixed your name."))

    async def rename(self, player: Player, name: str | None) -> None:
        """A name that is given anywhere is the player's from then on."""
        if name is not None and name != await self.name_for(player, None):
            await self._store.write(profiles.rename, player, name)

    async def bring_name(self, cached: CachedTable, player: Player, known_as: str) -> None:
        """Tell a table the player's name, if it has another or none."""
        if name := await self.name_for(player, None):
            # With a full disk or a full chat, the old name will do.
            with suppress(RefusalError):
                if renaming(cached.table, known_as, name):
                    await self._cache.submit(cached, lambda table: renaming(table, known_as, name))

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
        """If this is cut short, a duty finishes it."""
        await self.finish_erasing(await self._store.write(erasing.begin, caller))

    async def finish_erasing(self, player: str) -> None:
        # The duty falls due during a long request, and would replay every table a second time.
        async with self._erasing.setdefault(player, asyncio.Lock()):
            ids = await self._store.read(credentials.ids_of, player)
            while not await self._store.write(erasing.finish, player, ids):
                for code in await self._store.read(personal_data.tables_of, ids):
                    # Somebody has just sat down there, or moved. The next round looks again.
                    with suppress(IntegrityError):
                        await self._erase_at(code, ids)
        await self.check_sockets()
        if await self._store.remove_traces():
            await self._store.write(duties.drop, "", "erase", player)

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

    async def _erase_at(self, code: str, ids: Set[str]) -> None:
        def announcing(table: Table) -> list[Event]:
            """This tells every process's copy of the table, which will not read its log again."""
            known = {*people_at(table), *table.names, *table.speakers}
            return [Erased(player) for player in sorted(known & ids)]

        try:
            cached = await self._cache.get(code)
            if not is_theirs_alone(cached.table, ids):
                await self._cache.submit(cached, announcing)
            # The others may have been deleted meanwhile.
            if is_theirs_alone(cached.table, ids):
                await self._store.write(erasing.delete_table, ids, cached.table)
                self._cache.outbox.moved(code, cached.table.number + 1)
                await self._cache.catch_up_all([code])
            else:
                await self._store.write(erasing.erase_at, ids, cached.table)
        except DamagedLogError:
            await self._store.write(erasing.erase_at_damaged, ids, code)
        except RefusalError as refusal:
            if refusal.code != "no-table":
                raise
            await self._store.write(erasing.forget, ids, code)


def _standing_up(table: Table) -> list[Event]:
    return [Sat(player, None) for player in table.seats]
