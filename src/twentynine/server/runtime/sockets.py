"""This process's sockets at one table."""

import asyncio
import secrets
from collections import Counter
from collections.abc import Container, Iterable
from dataclasses import dataclass, field

from twentynine.protocol.errors import RefusalError
from twentynine.server.ops.errors import LimitError
from twentynine.server.storage.players.credentials import Player


@dataclass(eq=False, slots=True)
class Socket:
    code: str
    player: str
    address: str
    identity: Player | None = None
    """Who it was when it said hello. `player` is the one of their ids that this table knows."""
    id: str = field(default_factory=lambda: secrets.token_hex(12))
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    """Set whenever there is something new to send."""
    dismissal: RefusalError | LimitError | None = None
    """Why it must close."""

    def dismiss(self, why: RefusalError | LimitError) -> None:
        self.dismissal = why
        self.changed.set()


def make_room(
    newcomer: Socket, sockets: Iterable[Socket], players: Container[str], most_spectators: int
) -> None:
    """There is always room for the table's `players`. Raises LimitError for anybody else.

    At a full table, the address that has most sockets gives up its newest. Within one address, the
    secret that has most does. Neither does so if it would be left with fewer than the newcomer's.
    """
    if newcomer.player in players:
        return
    watching = [s for s in sockets if s.player not in players and s.dismissal is None]
    if len(watching) < most_spectators:
        return
    by_address = Counter(socket.address for socket in watching)
    address = _with_too_many(by_address, newcomer.address)
    rivals = [
        s for s in watching if s.address == (newcomer.address if address is None else address)
    ]
    by_player = Counter(socket.player for socket in rivals)
    if address is None and _with_too_many(by_player, newcomer.player) is None:
        raise LimitError("spectators")
    max(reversed(rivals), key=lambda s: by_player[s.player]).dismiss(LimitError("spectators"))


def _with_too_many(counts: Counter[str], newcomer: str) -> str | None:
    return next((key for key, most in counts.most_common(1) if most > counts[newcomer] + 1), None)
