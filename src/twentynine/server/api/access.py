"""Who is calling, and which tables and cards they may look at."""

from collections.abc import Iterable

from starlette.requests import HTTPConnection

from twentynine.game import Deal
from twentynine.protocol.errors import RefusalError
from twentynine.server.api.rate_limit import Allowance
from twentynine.server.runtime.identity import credential_of, typed_code
from twentynine.server.runtime.services import Services
from twentynine.server.runtime.table_cache import CachedTable
from twentynine.server.storage.players import credentials
from twentynine.server.storage.players.credentials import Player
from twentynine.tables import Table


def players_at(table: Table) -> set[str]:
    return {table.owner, *table.seats, *table.waiting}


async def identified(services: Services, secret: str) -> Player:
    """Raises RefusalError."""
    return await services.cache.store.read(credentials.player_with, credential_of(secret))


async def player_with_secret(services: Services, secret: str) -> Player | None:
    try:
        return await identified(services, secret)
    except RefusalError as refusal:
        if refusal.code == "unavailable":
            raise
        return None


async def find_table(
    services: Services, caller: HTTPConnection, code: str, player: Player | None
) -> CachedTable:
    """Nobody can try every code, but a table's own players find it even when a neighbour has."""
    allowance = Allowance.of(caller)
    try:
        cached = await services.cache.get(typed_code(code))
    except RefusalError as refusal:
        if refusal.code == "no-table":
            allowance.guessed(right=False)
        raise
    table = cached.table
    # After the read, so that guesses sent all at once cannot slip past together.
    if player is None or player.ids.isdisjoint(players_at(table)):
        allowance.guessed(right=True)
        # Only a solo table can be given its cards, and only for its first deal.
        if table.solo and table.match:
            first = table.earlier[0].match if table.earlier else table.match
            await check_cards(services, first.deals[:1], player)
    return cached


async def check_cards(services: Services, deals: Iterable[Deal], player: Player | None) -> None:
    """Raises RefusalError if these include daily deals that the player has yet to finish."""
    if found := await services.daily_cards.among(deals):
        await services.daily_cards.check_finished(player, found)


def bearer(caller: HTTPConnection) -> str:
    scheme, _, secret = caller.headers.get("authorization", "").partition(" ")
    return secret if scheme.lower() == "bearer" else ""
