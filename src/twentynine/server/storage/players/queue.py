"""The queue for quick matches. Each request does the matching, so nothing else need be running."""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations

from sqlalchemy import Connection, delete, select, update

from twentynine.game import Seat
from twentynine.game.errors import N_
from twentynine.protocol.errors import RefusalError
from twentynine.server.forms import QuickRequest
from twentynine.server.replies import Waiting
from twentynine.server.storage.database.dialects import NOW, Upsert, among, batch, each, rows
from twentynine.server.storage.database.schema import QUEUE
from twentynine.server.storage.players import credentials, profiles, relations
from twentynine.server.storage.players.credentials import Player
from twentynine.tables.lineups import Person

# A client asks every second. One that has stopped must not be seated, and lose by default.
SECONDS_SILENT = 6.0
# With more waiting than this, a table can be filled whoever avoids whom.
_MOST_CONSIDERED = 24

_JOIN = Upsert(
    QUEUE,
    select(*batch(*QUEUE.c["player", "preset", "code"]), NOW.label("joined"), NOW.label("seen")),
    changing=("preset", "seen"),
)
_UNSEATED = QUEUE.c.code == ""
_DROP_SILENT = delete(QUEUE).where(_UNSEATED, QUEUE.c.seen < NOW - SECONDS_SILENT)
_SEATED = select(QUEUE.c.code).where(among(QUEUE.c.player), ~_UNSEATED)
_WAITING = select(QUEUE.c.player, (NOW - QUEUE.c.joined).label("waited")).where(_UNSEATED)


def ask(
    connection: Connection,
    caller: Player,
    form: QuickRequest,
    before_bots: float,
    seat: Callable[[Connection, Sequence[Person]], str],
) -> Waiting:
    """Join the queue or stay in it. `seat` stores a table for these people and gives its code.

    The table and the queue change in one transaction, so nobody is seated twice or half.
    """
    player = credentials.locked(connection, caller)
    if code := table_of(connection, player):
        return {"code": code, "people": 0, "offers_bots": False}
    profile = profiles.named(connection, player.id, None)
    if form.name and not profile.name:
        # Only a first name: a device may remember one that was since changed on another.
        profiles.named(connection, player.id, form.name)
    if profile.barred:
        raise RefusalError("barred", N_("This server has barred you from quick matches."))
    connection.execute(_DROP_SILENT)
    _JOIN(connection, rows([(player.id, form.preset, "")]))
    longest = _WAITING.where(QUEUE.c.preset == form.preset).order_by(QUEUE.c.joined)
    waiting = {row.player: row.waited for row in connection.execute(longest)}
    offered = [each for each, waited in waiting.items() if waited >= before_bots]
    is_offered = player.id in offered

    group = _company(connection, player.id, waiting)
    people = len(group)
    if people < len(Seat):
        if not (form.bots and is_offered):
            return {"code": None, "people": people, "offers_bots": is_offered}
        # Seat everyone who has been offered bots together, so that two people still share a table.
        group = _company(connection, player.id, offered)
    found = profiles.read(connection, group)
    code = seat(
        connection, [Person(each, found[each].name if each in found else "") for each in group]
    )
    connection.execute(update(QUEUE).where(among(QUEUE.c.player)).values(code=code), each(group))
    return {"code": code, "people": 0, "offers_bots": False}


def withdraw(connection: Connection, caller: Player) -> str | None:
    """Stop waiting. Returns the code of the player's table if it is too late for that."""
    player = credentials.locked(connection, caller)
    connection.execute(delete(QUEUE).where(QUEUE.c.player == player.id, _UNSEATED))
    return table_of(connection, player)


def table_of(connection: Connection, player: Player) -> str | None:
    """The unfinished quick match that the player has not left, if there is one."""
    code: str | None = connection.scalar(_SEATED, each(player.ids))
    return code


def release(connection: Connection, code: str, players: Sequence[str]) -> None:
    """These players are done with that table, and may ask for another."""
    connection.execute(delete(QUEUE).where(QUEUE.c.code == code, QUEUE.c.player.in_(players)))


def _company(connection: Connection, player: str, waiting: Iterable[str]) -> list[str]:
    """The largest table that this player can join, of those who have waited longest."""
    others = [other for other in waiting if other != player][:_MOST_CONSIDERED]
    apart = relations.kept_apart(connection, [player, *others]) if others else set()
    return next(
        [*group, player]
        for size in reversed(range(len(Seat)))
        for group in combinations(others, size)
        if apart.isdisjoint(map(frozenset, combinations([*group, player], 2)))
    )
