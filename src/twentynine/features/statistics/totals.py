"""A player's statistics on one host. All are counts, so a page can add two hosts' together."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from itertools import chain, count
from operator import itemgetter
from typing import NamedTuple, TypedDict

from twentynine.analysis.reasons.telling import themes_of
from twentynine.analysis.reasons.themes import describe_theme
from twentynine.analysis.review import Step
from twentynine.features.statistics.results import DealResult, MatchResult
from twentynine.tables.lineups import Person
from twentynine.words.language import Language

# Mistakes are read from the reviews each time, so only so many of the latest deals are looked at.
LATEST_DEALS = 300
_NO_THEME = "other"


class WonOf(TypedDict):
    won: int
    played: int


class Week(TypedDict):
    """The deals that the coach has judged, and the player's errors in them by main theme."""

    deals: int
    errors: Mapping[str, int]


class Statistics(TypedDict):
    uncounted: int
    """Matches that are not in these figures yet. Ask again until there are none."""
    matches: WonOf
    deals: WonOf
    roles: Mapping[str, WonOf]
    bids: Mapping[str, WonOf]
    """The player's own contracts, by bid. A single hand is under "single"."""
    with_bots: WonOf
    partners: Mapping[str, WonOf]
    """By each player's name as it is now. A second player of one name is "Name (2)"."""
    weeks: Mapping[str, Week]
    """By the date of each Monday."""
    themes: Mapping[str, str]


class History(NamedTuple):
    """Each match and each deal once, oldest first."""

    matches: list[bool]
    deals: list[DealResult]

    @classmethod
    def of(cls, results: Sequence[MatchResult]) -> "History":
        """Cards that were played again, or came in twice by linking or importing, count once."""
        matches: dict[str, bool] = {}
        deals: dict[str, DealResult] = {}
        for match in sorted(results, key=itemgetter("at")):
            if match["won"] is not None:
                matches.setdefault(match["cards"], match["won"])
        for deal in sorted(
            (deal for match in results for deal in match["deals"]), key=itemgetter("at")
        ):
            deals.setdefault(deal["cards"], deal)
        return cls(list(matches.values()), list(deals.values()))

    @property
    def digests(self) -> list[str]:
        """Of the deals whose reviews `statistics` wants."""
        return [deal["digest"] for deal in self.deals[-LATEST_DEALS:]]

    @property
    def partners(self) -> set[str]:
        return {deal["partner"][0] for deal in self.deals if deal["partner"]}


def statistics(
    history: History,
    reviews: Mapping[str, Mapping[int, Step]],
    people: Mapping[str, Person],
    uncounted: int,
    language: Language,
) -> Statistics:
    """`people` has the player that each of the history's partners is now."""
    deals, weeks = history.deals, _weeks(history, reviews)
    themes = {theme for week in weeks.values() for theme in week["errors"]}
    return {
        "uncounted": uncounted,
        "matches": _record(history.matches),
        "deals": _record([deal["won"] for deal in deals]),
        "roles": _records((deal["role"], deal["won"]) for deal in deals if deal["role"]),
        "bids": _records((deal["contract"], deal["won"]) for deal in deals if deal["contract"]),
        "with_bots": _record([deal["won"] for deal in deals if deal["partner"] is None]),
        "partners": _partners(deals, people, language),
        "weeks": weeks,
        "themes": {theme: _theme_name(theme, language) for theme in sorted(themes)},
    }


def _record(results: Sequence[bool]) -> WonOf:
    return {"won": sum(results), "played": len(results)}


def _records(results: Iterable[tuple[str, bool]]) -> dict[str, WonOf]:
    grouped = defaultdict(list)
    for key, won in results:
        grouped[key].append(won)
    return {key: _record(each) for key, each in grouped.items()}


def _partners(
    deals: Sequence[DealResult], people: Mapping[str, Person], language: Language
) -> dict[str, WonOf]:
    names, results = {}, []
    for deal in deals:
        if deal["partner"]:
            known_as, name = deal["partner"]
            person = people[known_as]
            names[person.player] = person.name or name
            results.append((person.player, deal["won"]))
    told: dict[str, WonOf] = {}
    for player, record in _records(results).items():
        numbered = (f"{names[player] or language.say('A player')} ({n})" for n in count(2))
        label = next(each for each in chain([names[player]], numbered) if each not in told)
        told[label] = record
    return told


def _weeks(history: History, reviews: Mapping[str, Mapping[int, Step]]) -> dict[str, Week]:
    judged: dict[str, list[list[str]]] = defaultdict(list)
    for deal in history.deals[-LATEST_DEALS:]:
        steps = reviews.get(deal["digest"], {})
        if deal["moves"] and steps.keys() >= set(deal["moves"]):
            grades = [steps[place]["grade"] for place in deal["moves"]]
            errors = [
                themes_of(grade.get("reasons", [])) for grade in grades if grade and grade["loss"]
            ]
            judged[_monday(deal["at"])].append(
                [themes[0] if themes else _NO_THEME for themes in errors]
            )
    return {
        monday: {"deals": len(deals), "errors": Counter(theme for each in deals for theme in each)}
        for monday, deals in judged.items()
    }


def _monday(at: float) -> str:
    day = datetime.fromtimestamp(at, UTC).date()
    return (day - timedelta(day.weekday())).isoformat()


def _theme_name(theme: str, language: Language) -> str:
    if theme == _NO_THEME:
        return language.say("Other mistakes")
    return describe_theme(theme, language)["name"]
