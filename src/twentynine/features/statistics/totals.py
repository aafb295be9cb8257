"""A player's statistics on one host. All are counts, so a page can add two hosts' together."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, count
from operator import itemgetter
from typing import NamedTuple, TypedDict

from twentynine.features.statistics.results import DealResult, MatchResult
from twentynine.tables.lineups import Person
from twentynine.words.language import Language


class WonOf(TypedDict):
    won: int
    played: int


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
    def partners(self) -> set[str]:
        return {deal["partner"][0] for deal in self.deals if deal["partner"]}


def statistics(
    history: History, people: Mapping[str, Person], uncounted: int, language: Language
) -> Statistics:
    """`people` has the player that each of the history's partners is now."""
    deals = history.deals
    return {
        "uncounted": uncounted,
        "matches": _record(history.matches),
        "deals": _record([deal["won"] for deal in deals]),
        "roles": _records((deal["role"], deal["won"]) for deal in deals if deal["role"]),
        "bids": _records((deal["contract"], deal["won"]) for deal in deals if deal["contract"]),
        "with_bots": _record([deal["won"] for deal in deals if deal["partner"] is None]),
        "partners": _partners(deals, people, language),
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
