"""The daily deals: their cards, the bots' choices, and each player's one attempt."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from datetime import date, timedelta
from functools import lru_cache, reduce

from sqlalchemy import ColumnElement, Connection, case, delete, func, insert, select, update

from twentynine import records
from twentynine.features.daily.days import open_days
from twentynine.features.daily.deals import (
    NUMBERS,
    SEAT,
    Attempt,
    Rivals,
    dealt_under,
    rules_from,
    rules_key,
)
from twentynine.game import Deal, Rules
from twentynine.server.storage.database import duties
from twentynine.server.storage.database.dialects import NOW, Upsert, batch, rows
from twentynine.server.storage.database.schema import DAILY_ATTEMPTS as ATTEMPTS
from twentynine.server.storage.database.schema import DAILY_CHOICES as CHOICES
from twentynine.server.storage.database.schema import DAILY_DEALS as DEALS
from twentynine.server.storage.database.schema import DAILY_EXPERTS as EXPERTS
from twentynine.server.storage.database.schema import EVENTS
from twentynine.server.storage.players import credentials
from twentynine.server.storage.players.credentials import Player
from twentynine.tables import Table
from twentynine.tables.events import Acted, Attempted
from twentynine.tables.history import gain_of

_DAYS_OF_CHOICES = 7
_CHOOSE = Upsert(CHOICES, select(*batch(*CHOICES.c)))


def drawn(connection: Connection, days: Sequence[str]) -> dict[Attempted, Deal]:
    stored = connection.execute(select(DEALS).where(DEALS.c.day.in_(days)))
    return {Attempted(row.day, row.number): _cards(row.record) for row in stored}


def draw(connection: Connection, day: str, shuffled: Callable[[], Deal]) -> dict[Attempted, Deal]:
    """The day's cards, which are drawn now unless somebody else has got there first."""
    if not drawn(connection, [day]):
        for number in NUMBERS:
            connection.execute(insert(DEALS).values((day, number, records.dumps(shuffled()))))
        long_ago = date.fromisoformat(day) - timedelta(_DAYS_OF_CHOICES)
        connection.execute(delete(CHOICES).where(CHOICES.c.day < long_ago.isoformat()))
    return drawn(connection, [day])


def begin(
    connection: Connection, caller: Player, which: Attempted, seat: Callable[[Connection], Table]
) -> None:
    """`seat` stores the player's table, unless they have one for this deal under any rules."""
    player, day, number = credentials.locked(connection, caller).id, which.day, which.number
    own = ATTEMPTS.c.player == player, ATTEMPTS.c.day == day, ATTEMPTS.c.number == number
    if connection.scalar(select(ATTEMPTS.c.code).where(*own)):
        return
    table = seat(connection)
    key = rules_key(table.settings.rules)
    connection.execute(
        insert(ATTEMPTS).values((player, day, number, table.code, NOW, None, 0, key))
    )
    # These rules may throw in at once the cards that an earlier release drew.
    if table.status == "finished":
        finish(connection, table, table.endings[-1])
    if _as_expert(connection, day, number, key) is None:
        connection.execute(insert(EXPERTS).values((day, number, key, "")))
        duties.add(connection, day, "expert", f"{number} {key}", 0)


def finish(connection: Connection, table: Table, at: float) -> None:
    """Once a day is over everywhere its cards are no secret, so a later result is not ranked."""
    assert table.daily, "it is a daily deal"
    assert table.match
    result = {
        "gain": gain_of(table.match.deal, SEAT),
        "counted": int(open_days(at)[0] <= table.daily.day),
    }
    connection.execute(update(ATTEMPTS).where(ATTEMPTS.c.code == table.code).values(result))


def finished(connection: Connection, player: str, days: Sequence[str]) -> set[Attempted]:
    own = ATTEMPTS.c.player == player, ATTEMPTS.c.day.in_(days), ATTEMPTS.c.gain.is_not(None)
    found = connection.execute(select(*ATTEMPTS.c["day", "number"]).where(*own))
    return {Attempted(*row) for row in found}


def attempts(connection: Connection, player: str, day: str) -> dict[int, Attempt]:
    own, found = select(ATTEMPTS).where(ATTEMPTS.c.player == player, ATTEMPTS.c.day == day), {}
    for row in connection.execute(own).all():
        deal = _as_expert(connection, day, row.number, row.rules)
        expert = gain_of(deal, SEAT) if deal and deal.result else None
        found[row.number] = Attempt(row.code, rules_from(row.rules), row.gain, expert)
    return found


def played(connection: Connection, player: str) -> dict[str, int]:
    own = select(ATTEMPTS.c.day, func.count(ATTEMPTS.c.gain)).where(ATTEMPTS.c.player == player)
    return dict(connection.execute(own.group_by(ATTEMPTS.c.day)).tuples().all())


def rivals(connection: Connection, player: str, day: str, rules: Rules) -> Rivals:
    alike = (
        ATTEMPTS.c.day == day,
        ATTEMPTS.c.rules == rules_key(rules),
        ATTEMPTS.c.player != player,
        ATTEMPTS.c.counted == 1,
    )
    spread = select(ATTEMPTS.c.number, ATTEMPTS.c.gain, func.count()).where(*alike)
    deals: dict[int, dict[int, int]] = defaultdict(dict)
    for number, gain, count in connection.execute(spread.group_by(*ATTEMPTS.c["number", "gain"])):
        deals[number][gain] = count
    sums = select(func.sum(ATTEMPTS.c.gain)).where(*alike).group_by(ATTEMPTS.c.player)
    return Rivals(deals, Counter(connection.scalars(sums.having(func.count() == len(NUMBERS)))))


def choice(connection: Connection, day: str, position: str) -> str | None:
    stored = select(CHOICES.c.action).where(CHOICES.c.day == day, CHOICES.c.position == position)
    action: str | None = connection.scalar(stored)
    return action


def choose(connection: Connection, day: str, position: str, action: str) -> str:
    """The first choice to be stored holds, even if another release would choose differently."""
    _CHOOSE(connection, rows([(day, position, action)]))
    return choice(connection, day, position) or action


def experts_deal(connection: Connection, duty: duties.Duty) -> Deal:
    deal = _as_expert(connection, *_subject_of(duty))
    assert deal, "its row is stored with the duty"
    return deal


def expert_moved(connection: Connection, duty: duties.Duty, deal: Deal) -> None:
    """Store the expert's next action, and make the one after it due."""
    this, actions = _experts_row(*_subject_of(duty)), " ".join(deal.actions)
    is_new = func.length(EXPERTS.c.actions) < len(actions)
    connection.execute(update(EXPERTS).where(this, is_new).values(actions=actions))
    if deal.result:
        duties.finish(connection, duty)
    else:
        duties.put_off(connection, duty, 0)


def merge(connection: Connection, old: str, new: str) -> list[str]:
    """Of two attempts at one deal, the first to finish stands, or else the one that is further on.

    Returns the tables of the unfinished ones that do not.
    """
    moves = select(EVENTS).where(EVENTS.c.code == ATTEMPTS.c.code, EVENTS.c.kind == Acted.__name__)
    last_move = moves.with_only_columns(func.max(EVENTS.c.at)).scalar_subquery()
    move_count = moves.with_only_columns(func.count()).scalar_subquery()
    is_open = ATTEMPTS.c.gain.is_(None)
    order = is_open, case((is_open, -move_count), else_=last_move), ATTEMPTS.c.started
    both = select(ATTEMPTS).where(ATTEMPTS.c.player.in_([old, new])).order_by(*order)
    kept: set[tuple[str, int]] = set()
    dropped = []
    for row in connection.execute(both).all():
        if (row.day, row.number) in kept:
            connection.execute(delete(ATTEMPTS).where(ATTEMPTS.c.code == row.code))
            dropped += [row.code] if row.gain is None else []
        kept.add((row.day, row.number))
    connection.execute(update(ATTEMPTS).where(ATTEMPTS.c.player == old).values(player=new))
    return dropped


def _subject_of(duty: duties.Duty) -> tuple[str, int, str]:
    number, _, key = duty.subject.partition(" ")
    return duty.code, int(number), key


def _experts_row(day: str, number: int, key: str) -> ColumnElement[bool]:
    return (EXPERTS.c.day == day) & (EXPERTS.c.number == number) & (EXPERTS.c.rules == key)


def _as_expert(connection: Connection, day: str, number: int, key: str) -> Deal | None:
    """A deal as far as the expert has played it, or None if nobody has asked it to."""
    cards = select(DEALS.c.record).where(DEALS.c.day == day, DEALS.c.number == number)
    stored = select(cards.scalar_subquery().label("record"), EXPERTS.c.actions)
    row = connection.execute(stored.where(_experts_row(day, number, key))).first()
    return _played(row.record, number, key, row.actions) if row else None


@lru_cache(maxsize=16)
def _cards(record: str) -> Deal:
    return records.loads(record).deal


@lru_cache(maxsize=256)
def _played(record: str, number: int, key: str, actions: str) -> Deal:
    return reduce(Deal.apply, actions.split(), dealt_under(rules_from(key), _cards(record), number))
