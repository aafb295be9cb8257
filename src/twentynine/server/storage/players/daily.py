"""The daily deals: their cards, the bots' choices, and each player's one attempt."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache, reduce

from sqlalchemy import Connection, case, delete, func, insert, select, update

from twentynine import records
from twentynine.game import Deal, Seat
from twentynine.server.replies import DailyLine, DailyTotal
from twentynine.server.storage.database import duties
from twentynine.server.storage.database.dialects import NOW, Upsert, batch, rows
from twentynine.server.storage.database.schema import DAILY_ATTEMPTS as ATTEMPTS
from twentynine.server.storage.database.schema import DAILY_CHOICES as CHOICES
from twentynine.server.storage.database.schema import DAILY_DEALS as DEALS
from twentynine.server.storage.database.schema import EVENTS
from twentynine.server.storage.players import credentials
from twentynine.server.storage.players.credentials import Player
from twentynine.tables import Table
from twentynine.tables.events import Acted
from twentynine.tables.history import gain_of

SEAT = Seat.S
NUMBERS = range(1, 5)
_DAYS_OF_CHOICES = 7
_CHOOSE = Upsert(CHOICES, select(*batch(*CHOICES.c)))


def day_at(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).date().isoformat()


def experts_deals(connection: Connection, day: str) -> list[Deal]:
    """The day's deals, as far as the expert has played them. Empty until they are drawn."""
    stored = select(*DEALS.c["record", "expert"]).where(DEALS.c.day == day).order_by(DEALS.c.number)
    return [_played(*row) for row in connection.execute(stored)]


def attempt(
    connection: Connection,
    caller: Player,
    day: str,
    draw: Callable[[int], Deal],
    seat: Callable[[Connection, str, int, Deal], str],
) -> None:
    """Begin the player's next deal, unless one is in play or all are done.

    `draw` shuffles a deal, and `seat` stores a player's table for one and gives its code.
    """
    player = credentials.locked(connection, caller).id
    own = select(ATTEMPTS.c.number, ATTEMPTS.c.gain).where(ATTEMPTS.c.player == player)
    gains = {row.number: row.gain for row in connection.execute(own.where(ATTEMPTS.c.day == day))}
    number = next((number for number in NUMBERS if gains.get(number) is None), None)
    if number is None or number in gains:
        return
    deals = experts_deals(connection, day) or _drawn(connection, day, [draw(n) for n in NUMBERS])
    code = seat(connection, player, number, deals[number - 1].rewound(0))
    connection.execute(insert(ATTEMPTS).values((player, day, number, code, NOW, None, 0)))


def finish(connection: Connection, table: Table, at: float) -> None:
    """Once the day is over its cards are no secret, so a late result is not compared with."""
    assert table.daily, "it is a daily deal"
    assert table.match
    result = {
        "gain": gain_of(table.match.deal, SEAT),
        "counted": int(day_at(at) <= table.daily.day),
    }
    connection.execute(update(ATTEMPTS).where(ATTEMPTS.c.code == table.code).values(result))


def finished(connection: Connection, player: str, day: str) -> set[int]:
    own = ATTEMPTS.c.player == player, ATTEMPTS.c.day == day, ATTEMPTS.c.gain.is_not(None)
    return set(connection.scalars(select(ATTEMPTS.c.number).where(*own)))


def standing(
    connection: Connection, player: str, day: str
) -> tuple[list[DailyLine], DailyTotal | None, str | None]:
    """Each deal, the whole day, and the day that the player played before it."""
    mine, that_day = ATTEMPTS.c.player == player, ATTEMPTS.c.day == day
    own = {row.number: row for row in connection.execute(select(ATTEMPTS).where(mine, that_day))}
    rivals = that_day, ~mine, ATTEMPTS.c.counted == 1
    spread = select(ATTEMPTS.c.number, ATTEMPTS.c.gain, func.count()).where(*rivals)
    others: dict[int, dict[str, int]] = defaultdict(dict)
    for number, gain, count in connection.execute(spread.group_by(*ATTEMPTS.c["number", "gain"])):
        others[number][str(gain)] = count
    experts = [gain_of(d, SEAT) if d.result else None for d in experts_deals(connection, day)]

    def line(number: int) -> DailyLine:
        row = own.get(number)
        if row is None or row.gain is None:
            return {"code": row.code if row else None, "gain": None, "expert": None, "others": {}}
        return {
            "code": row.code,
            "gain": row.gain,
            "expert": experts[number - 1],
            "others": others[number],
        }

    lines, total = [line(number) for number in NUMBERS], None
    if (gain := _sum([line["gain"] for line in lines])) is not None:
        sums = select(func.sum(ATTEMPTS.c.gain)).where(*rivals).group_by(ATTEMPTS.c.player)
        totals = connection.scalars(sums.having(func.count() == len(NUMBERS)))
        sides = Counter((other < gain) - (other > gain) for other in totals)
        total = DailyTotal(
            gain=gain,
            expert=_sum(experts),
            ahead_of=sides[1],
            level_with=sides[0],
            behind=sides[-1],
        )
    earlier = select(func.max(ATTEMPTS.c.day)).where(mine, ATTEMPTS.c.day < day)
    return lines, total, connection.scalar(earlier)


def choice(connection: Connection, day: str, position: str) -> str | None:
    stored = select(CHOICES.c.action).where(CHOICES.c.day == day, CHOICES.c.position == position)
    action: str | None = connection.scalar(stored)
    return action


def choose(connection: Connection, day: str, position: str, action: str) -> str:
    """The first choice to be stored holds, even if another release would choose differently."""
    _CHOOSE(connection, rows([(day, position, action)]))
    return choice(connection, day, position) or action


def expert_moved(connection: Connection, duty: duties.Duty, deal: Deal) -> None:
    """Store the expert's next action, and make the one after it due."""
    this = DEALS.c.day == duty.code, DEALS.c.number == int(duty.subject)
    actions = " ".join(deal.actions)
    is_new = func.length(DEALS.c.expert) < len(actions)
    connection.execute(update(DEALS).where(*this, is_new).values(expert=actions))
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


def _drawn(connection: Connection, day: str, deals: list[Deal]) -> list[Deal]:
    for number, deal in zip(NUMBERS, deals, strict=True):
        connection.execute(insert(DEALS).values((day, number, records.dumps(deal), "")))
    duties.play_as_expert(connection, day, NUMBERS)
    long_ago = date.fromisoformat(day) - timedelta(_DAYS_OF_CHOICES)
    connection.execute(delete(CHOICES).where(CHOICES.c.day < long_ago.isoformat()))
    return deals


@lru_cache(maxsize=64)
def _played(record: str, actions: str) -> Deal:
    return reduce(Deal.apply, actions.split(), records.loads(record).deal)


def _sum(gains: Sequence[int | None]) -> int | None:
    return None if None in gains else sum(filter(None, gains))
