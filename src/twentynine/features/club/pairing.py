"""Who meets whom in the rounds that have yet to begin."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from twentynine.features.club.matching import Allowed, Matching, closest, largest
from twentynine.features.club.standings import standings
from twentynine.features.club.tournament import PAIRS, Meeting, Round, Tournament, most_rounds

# How many orders are tried in looking for a way to play a Swiss to its end.
_TRIES = 4


def pair_again(tournament: Tournament) -> None:
    """Call it after any change. A round that has begun stays as it is."""
    begun, active = tournament.begun, tournament.active
    plan = [_round(_among(each, active), active) for each in tournament.rounds[len(begun) :]]
    if not begun and len(active) < PAIRS.start:
        plan = []
    elif tournament.format == "round-robin":
        plan = _round_robin(active, begun, plan) if begun else _circle(active)
    elif tournament.is_between_rounds:
        plan = _swiss(tournament, plan if begun else _circle(active))
    tournament.rounds = begun + [each for each in plan if each.matches]


class _History:
    """Whom each pair has yet to meet after some rounds, and how many of those it played."""

    def __init__(self, active: Sequence[int], rounds: Iterable[Round]) -> None:
        self.unmet = {pair: set(active) - {pair} for pair in active}
        self.played = Counter[int]()
        for each in rounds:
            self.add(each)

    def add(self, played: Round) -> Round:
        for match in played.matches:
            for pair, other in (match.pairs, match.pairs[::-1]):
                self.played[pair] += 1
                self.unmet.get(pair, set()).discard(other)
        return played

    def allows(self, planned: Round) -> bool:
        """Whether nobody meets again, and only one sits out, who has missed the fewest rounds."""
        most = max(self.played[pair] for pair in self.unmet)
        is_fair = [self.played[pair] for pair in planned.byes] in ([], [most])
        meetings = (match.pairs for match in planned.matches)
        return is_fair and all(other in self.unmet[pair] for pair, other in meetings)

    def next_round(
        self, order: list[int], matched: Callable[[Sequence[int], Allowed], Matching]
    ) -> Round:
        """A bye goes to the last in the order, among those who have missed the fewest rounds."""
        playing = order
        if len(order) % 2:
            size = len(largest(order, self.unmet))
            turns = sorted(order, key=lambda pair: self.played[pair])[::-1]
            without = ([pair for pair in order if pair != bye] for bye in turns)
            playing = next(rest for rest in without if len(largest(rest, self.unmet)) == size)
        return _round(matched(playing, self.unmet), order)


def _round(matches: Matching, active: Iterable[int]) -> Round:
    playing = {pair for match in matches for pair in match}
    return Round([Meeting(match) for match in matches], sorted(set(active) - playing))


def _among(planned: Round, active: Sequence[int]) -> Matching:
    return [match.pairs for match in planned.matches if set(match.pairs).issubset(active)]


def _circle(active: list[int]) -> list[Round]:
    """A whole round robin: one place stays still, and the others move round it."""
    places: list[int | None] = [None, *active] if len(active) % 2 else [*active]
    rounds = []
    for number in range(len(places) - 1):
        facing = list(zip(places[: len(places) // 2], places[::-1], strict=False))
        # The pair that stays still changes sides, as the others do.
        facing[0] = facing[0][::-1] if number % 2 else facing[0]
        matches = [(one, other) for one, other in facing if one is not None and other is not None]
        rounds.append(_round(matches, active))
        places.insert(1, places.pop())
    return rounds


def _round_robin(active: list[int], begun: list[Round], plan: list[Round]) -> list[Round]:
    """The plan stays unless a pair has arrived or come back, and so has meetings outside it."""
    if not any(_History(active, begun + plan).unmet.values()):
        return plan
    history, plan = _History(active, begun), []
    while any(history.unmet.values()):
        busiest_first = sorted(active, key=lambda pair: -len(history.unmet[pair]))
        plan.append(history.add(_round(largest(busiest_first, history.unmet), active)))
    return plan


def _swiss(tournament: Tournament, earlier_plan: list[Round]) -> list[Round]:
    """Neighbours in the standings meet, unless that leaves no way to play the later rounds.

    So the plan runs to the end, and the next round can always be taken from the earlier one.
    """
    begun, active = tournament.begun, tournament.active
    left = min(tournament.swiss_rounds, most_rounds(len(tournament.pairs))) - len(begun)
    if left <= 0 or len(active) < 2:
        return []
    wins = {line["pair"]: line["wins"] for line in standings(tournament) if line["pair"] in active}
    best = _History(active, begun).next_round(list(wins), closest)

    def is_whole(plan: list[Round]) -> bool:
        history = _History(active, begun)
        return len(plan) == left and all(history.allows(r) and history.add(r) for r in plan)

    for seed in range(_TRIES):
        history, chance, plan = _History(active, [*begun, best]), random.Random(seed), [best]
        while len(plan) < left and plan[-1].matches:
            order = chance.sample(active, len(active))
            plan.append(history.add(history.next_round(order, largest)))
        if is_whole(plan):
            return plan

    def gaps(planned: Round) -> int:
        return sum((wins[match.pairs[0]] - wins[match.pairs[1]]) ** 2 for match in planned.matches)

    plan = sorted(earlier_plan, key=gaps)[:left]
    return plan if is_whole(plan) else [best]
