"""Pairings and standings, for every size of tournament."""

import copy
import random
from collections import Counter
from itertools import combinations

import pytest

from twentynine.features.club import changes
from twentynine.features.club.forms import MatchScore, NewTournament, PairChange
from twentynine.features.club.matching import closest, largest
from twentynine.features.club.pairing import pair_again
from twentynine.features.club.standings import standings
from twentynine.features.club.tournament import PAIRS, most_rounds


def new(size, format="round-robin", rounds=None):
    pairs = [(f"a{n}", f"b{n}") for n in range(size)]
    return changes.created(NewTournament("Friday", pairs, format, rounds))


def enter(tournament, number, place, score):
    changes.enter_result(tournament, number, place, MatchScore(score))


def play_round(tournament, chance):
    """False if there is none left."""
    number = len(tournament.begun)
    if number == len(tournament.listed):
        return False
    for place in range(len(tournament.rounds[number].matches)):
        enter(tournament, number, place, (chance.randint(-6, 6), chance.randint(-6, 6)))
    pair_again(tournament)
    return True


def withdraw(tournament, pair, withdrawn=True):
    changes.change_pair(tournament, pair, PairChange(withdrawn=withdrawn))
    pair_again(tournament)


def meetings(rounds):
    return [frozenset(match.pairs) for each in rounds for match in each.matches]


def seating(rounds):
    return [([match.pairs for match in each.matches], each.byes) for each in rounds]


def check_nobody_is_in_two_places(planned, active):
    seated = [pair for match in planned.matches for pair in match.pairs]
    assert sorted(seated + planned.byes) == active


def check_standings(tournament):
    lines, played = standings(tournament), Counter()
    won, margin = Counter(), Counter()
    for match in (m for each in tournament.rounds for m in each.matches if m.score):
        for side, pair in enumerate(match.pairs):
            played[pair] += 1
            won[pair] += match.score[side] > match.score[1 - side]
            margin[pair] += match.score[side] - match.score[1 - side]
    assert sorted(line["pair"] for line in lines) == sorted({*tournament.active, *played})
    for line in lines:
        pair = line["pair"]
        assert (line["played"], line["margin"]) == (played[pair], margin[pair])
        if tournament.format == "swiss":
            assert line["wins"] == won[pair] + sum(pair in r.byes for r in tournament.begun)
        else:
            assert 0 <= line["wins"] - won[pair] <= len(tournament.withdrawn)
    keys = [(n["wins"], n["draws"], n["margin"], n["opponents_wins"]) for n in lines]
    assert keys == sorted(keys, reverse=True)
    assert [line["place"] for line in lines] == [1 + sum(k > key for k in keys) for key in keys]


def test_in_a_round_robin_all_meet_once_in_the_fewest_rounds_with_one_bye_each():
    for size in PAIRS:
        rounds = new(size).listed
        assert len(rounds) == most_rounds(size)
        assert Counter(meetings(rounds)) == Counter(map(frozenset, combinations(range(size), 2)))
        byes = sorted(pair for each in rounds for pair in each.byes)
        assert byes == (list(range(size)) if size % 2 else [])
        for each in rounds:
            check_nobody_is_in_two_places(each, list(range(size)))


def test_a_swiss_plays_all_its_rounds_with_no_repeated_meeting_or_bye():
    """The longest are the hardest, since a careless round can leave none for later."""
    chance = random.Random(1)
    cases = [(size, min(most_rounds(size), 7)) for size in PAIRS]
    cases += [(size, n) for size in range(3, 15) for n in range(1, most_rounds(size) + 1)] * 2
    for size, rounds in [*cases, (24, 23), (25, 25)]:
        tournament = new(size, "swiss", rounds)
        assert len(tournament.listed) == 1
        while play_round(tournament, chance):
            check_nobody_is_in_two_places(tournament.begun[-1], list(range(size)))
        met = meetings(tournament.rounds)
        assert len(set(met)) == len(met) == rounds * (size // 2), (size, rounds)
        byes = [pair for each in tournament.rounds for pair in each.byes]
        assert len(set(byes)) == len(byes)
        check_standings(tournament)


@pytest.mark.parametrize("size", [8, 16, 32, 64])
def test_a_swiss_puts_equal_records_together(size):
    tournament = new(size, "swiss")
    while (number := len(tournament.begun)) < len(tournament.listed):
        wins = {line["pair"]: line["wins"] for line in standings(tournament)}
        for place, match in enumerate(tournament.rounds[number].matches):
            assert wins[match.pairs[0]] == wins[match.pairs[1]]
            enter(tournament, number, place, (6, 0))
        pair_again(tournament)
    assert [line["wins"] for line in standings(tournament)[:2]] == [number, number - 1]


@pytest.mark.parametrize("format", ["round-robin", "swiss"])
def test_arrivals_withdrawals_and_corrections_never_touch_a_round_that_has_begun(format):
    for size in PAIRS:
        chance, tournament = random.Random(size), new(size, format, min(most_rounds(size), 6))
        for _ in range(6 if size < 24 else 2):
            if not play_round(tournament, chance):
                break
            before = copy.deepcopy(seating(tournament.begun))
            if len(tournament.pairs) < PAIRS[-1] and chance.random() < 0.25:
                changes.add_pair(tournament, (f"late{len(tournament.pairs)}", "comer"))
            pair = chance.choice([*tournament.pairs, *tournament.withdrawn * size])
            enter(tournament, chance.randrange(len(before)), 0, (chance.randint(-6, 6), 0))
            withdraw(tournament, pair, chance.random() < 0.5)
            assert seating(tournament.begun) == before
            met = meetings(tournament.listed)
            assert len(set(met)) == len(met)
            for each in tournament.listed[len(before) :]:
                check_nobody_is_in_two_places(each, tournament.active)
            if format == "round-robin":
                assert set(met) >= set(map(frozenset, combinations(tournament.active, 2)))
            elif size > 16 and len(before) < 6:
                assert len(tournament.listed[-1].byes) == len(tournament.active) % 2
        check_standings(tournament)
        if format == "swiss" and size > 16:
            assert max(Counter(p for r in tournament.begun for p in r.byes).values(), default=0) < 2


def test_a_late_pair_plays_at_once_and_a_round_robin_grows_no_more_than_it_must():
    for format, rounds in (("swiss", 4), ("round-robin", 9)):
        tournament = new(8, format, 4)
        play_round(tournament, random.Random(1))
        changes.add_pair(tournament, ("late", "comer"))
        pair_again(tournament)
        assert 8 not in tournament.listed[1].byes
        assert len(tournament.rounds) == rounds


def test_pairs_that_had_yet_to_meet_a_withdrawn_one_get_a_win():
    for format, wins in (("round-robin", [1, 0, 1, 1]), ("swiss", [1, 0, 1, None])):
        tournament = new(4, format, 3)
        first, second = (match.pairs for match in tournament.rounds[0].matches)
        enter(tournament, 0, 0, (6, 1))
        withdraw(tournament, second[1] if format == "swiss" else first[1])
        found = {line["pair"]: line["wins"] for line in standings(tournament)}
        assert [found.get(pair) for pair in (*first, *second)] == wins
        assert len(tournament.listed) > 1


def most_matches(pairs, allowed):
    if len(pairs) < 2:
        return 0
    first, *rest = pairs
    taken = ([p for p in rest if p != other] for other in rest if other in allowed[first])
    return max([most_matches(rest, allowed), *(1 + most_matches(r, allowed) for r in taken)])


def test_matchings_are_as_large_as_trying_every_one_finds():
    chance = random.Random(3)
    for _ in range(600):
        pairs, share = list(range(chance.randint(2, 11))), chance.uniform(0.15, 0.5)
        edges = {frozenset(two) for two in combinations(pairs, 2) if chance.random() < share}
        allowed = {one: {two for two in pairs if {one, two} in edges} for one in pairs}
        for found in (largest(pairs, allowed), closest(pairs, allowed)):
            assert set(map(frozenset, found)) <= edges
            assert len(set().union(*found)) == 2 * len(found) == 2 * most_matches(pairs, allowed)
