"""The routes of the daily deals."""

from dataclasses import dataclass
from functools import partial

from twentynine.bots.levels import require_search
from twentynine.features.daily.days import UTC_OFFSETS, day_at, open_days, typed_day
from twentynine.features.daily.deals import NUMBERS, SEAT, Rivals, daily_rules, dealt_under
from twentynine.features.daily.standing import Daily, lines, rules_of, total
from twentynine.features.host import Host
from twentynine.features.rules_form import RulesForm
from twentynine.protocol.errors import RefusalError, malformed
from twentynine.protocol.routes import Call, route
from twentynine.tables.commands import OneDeal
from twentynine.tables.events import Attempted
from twentynine.tables.opening import one_deal


@dataclass
class DailyRequest(OneDeal, RulesForm):
    """`day` is that of the player's last deal, so that midnight does not begin another unasked."""

    day: str | None = None
    utc_offset: int = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        self.day = self.day and typed_day(self.day)
        if self.utc_offset not in UTC_OFFSETS:
            raise malformed(("utc_offset",))


@route("GET", "/daily", needs_secret=True)
async def read_day(host: Host, call: Call) -> Daily:
    today = day_at(host.daily.now(), call.number("utc_offset", UTC_OFFSETS) or 0)
    return await _standing(host, typed_day(call.given.get("day", today)), today)


@route("POST", "/daily", form=DailyRequest, limit="tables_per_hour", needs_secret=True)
async def attempt(host: Host, call: Call, form: DailyRequest) -> Daily:
    own_rules, today = daily_rules(form.rules()), day_at(host.daily.now(), form.utc_offset)
    attempts = await host.daily.attempts(day := form.day or today)
    number = next((n for n in NUMBERS if n not in attempts or attempts[n].gain is None), None)
    if number and number not in attempts and _is_open(host, day, today, bool(attempts)):
        # A result is measured against the expert's.
        require_search(partial(RefusalError, "no-coach"))
        cards, which = await host.daily.cards(day, number), Attempted(day, number)
        deal = dealt_under(rules_of(attempts) or own_rules, cards, number)
        await host.daily.begin(which, one_deal(host.player, form, SEAT, deal, which))
    return await _standing(host, day, today)


def _is_open(host: Host, day: str, today: str, is_begun: bool) -> bool:
    return day == today or (is_begun and day in open_days(host.daily.now()))


async def _standing(host: Host, day: str, today: str) -> Daily:
    attempts, played = await host.daily.attempts(day), await host.daily.played()
    rules = rules_of(attempts)
    rivals = await host.daily.rivals(day, rules) if rules else Rivals({}, {})
    deals = lines(attempts, rivals)
    return {
        "day": day,
        "is_over": day < today,
        "is_open": _is_open(host, day, today, bool(attempts)),
        "is_ranked": host.daily.is_ranked,
        "rules": {"preset": rules.base, "options": rules.changes()} if rules else None,
        "code": next((deal["code"] for deal in deals if deal["gain"] is None), None),
        "deals": deals,
        "total": total(attempts, rivals),
        "previous": max((each for each in played if each < day), default=None),
        "finished_days": sorted(each for each in played if played[each] == len(NUMBERS)),
        "url": host.url("/daily"),
    }
