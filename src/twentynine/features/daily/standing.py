"""How a player stands on one day, beside the expert and any other players."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TypedDict

from twentynine.features.daily.deals import NUMBERS, Attempt, Rivals
from twentynine.game import Rules


class DailyLine(TypedDict):
    """One deal of a day. All but `code` are None or empty until the caller has finished it."""

    code: str | None
    gain: int | None
    expert: int | None
    others: Mapping[str, int]
    """How many other players had each gain under the same rules."""


class DailyTotal(TypedDict):
    gain: int
    expert: int | None
    ahead_of: int
    level_with: int
    behind: int


class DailyRules(TypedDict):
    preset: str
    options: Mapping[str, bool | int | str | Sequence[str]]


class Daily(TypedDict):
    day: str
    is_over: bool
    is_open: bool
    """Whether deals can be begun. Whoever began a day before midnight may finish after it."""
    is_ranked: bool
    rules: DailyRules | None
    """None until the caller begins the day."""
    code: str | None
    """The table of the deal that the caller is in the middle of."""
    deals: Sequence[DailyLine]
    total: DailyTotal | None
    previous: str | None
    """The last day before this one that the caller played."""
    finished_days: Sequence[str]
    """A page adds up both hosts' days to count the streak."""
    url: str


def rules_of(attempts: Mapping[int, Attempt]) -> Rules | None:
    """A day keeps the rules that it was begun with, as a match does."""
    return attempts[min(attempts)].rules if attempts else None


def lines(attempts: Mapping[int, Attempt], rivals: Rivals) -> list[DailyLine]:
    def line(number: int) -> DailyLine:
        own = attempts.get(number)
        if own is None or own.gain is None:
            return {"code": own.code if own else None, "gain": None, "expert": None, "others": {}}
        # Linking two devices can leave a day with deals under different rules.
        spread = rivals.deals.get(number, {}) if own.rules == rules_of(attempts) else {}
        others = {str(gain): players for gain, players in spread.items()}
        return {"code": own.code, "gain": own.gain, "expert": own.expert, "others": others}

    return [line(number) for number in NUMBERS]


def total(attempts: Mapping[int, Attempt], rivals: Rivals) -> DailyTotal | None:
    gain = _sum([own.gain for own in attempts.values()])
    if gain is None:
        return None
    sides = Counter[int]()
    if all(own.rules == rules_of(attempts) for own in attempts.values()):
        for other, players in rivals.totals.items():
            sides[(other < gain) - (other > gain)] += players
    return {
        "gain": gain,
        "expert": _sum([own.expert for own in attempts.values()]),
        "ahead_of": sides[1],
        "level_with": sides[0],
        "behind": sides[-1],
    }


def _sum(gains: Sequence[int | None]) -> int | None:
    """None unless the whole day's are known."""
    known = [gain for gain in gains if gain is not None]
    return sum(known) if len(known) == len(NUMBERS) else None
