"""Imagined worlds against the real engine."""

import itertools
from collections import Counter

import pytest
from hypothesis import given, settings

from tests.playing import any_rules, dealt, random_positions, seeds
from tests.worlds import deal_of
from twentynine import Rules
from twentynine.kernel.bridge import CODE, position_of, seating
from twentynine.kernel.knowledge import knowledge_in
from twentynine.kernel.sampler import Sampler
from twentynine.kernel.weights import new_policy
from twentynine.kernel.worlds import Worlds


def worlds_for(view, size, walk_steps, seed=1):
    worlds = Worlds(knowledge_in(view), new_policy(), size, seed)
    worlds.start(0, size, walk_steps)
    return [deal_of(worlds.cards_and_actions(world), view) for world in range(size)]


@pytest.mark.slow
@settings(max_examples=300)
@given(any_rules, seeds)
def test_the_true_deal_is_never_ruled_out(rules, seed):
    for n, deal in enumerate(random_positions(rules, seed)[:-1]):
        seats = seating(rules, deal.dealer)
        cards = [CODE[card] for seat in seats for card in deal.dealt[seat]]
        assert Sampler(knowledge_in(deal.view(seats[(seed + n) % 4])), seed).allows(cards)


@pytest.mark.slow
@settings(max_examples=150)
@given(any_rules, seeds)
def test_every_world_replays_in_the_game_to_the_same_view(rules, seed):
    for deal in random_positions(rules, seed)[seed % 5 : -1 : 5]:
        view = deal.view(deal.turn)
        for walk_steps in (0, 30):
            assert {world.view(deal.turn) == view for world in worlds_for(view, 2, walk_steps)} == {
                True
            }


@settings(max_examples=100)
@given(any_rules, seeds)
def test_a_simulated_player_sees_only_its_own_view(rules, seed):
    policy = new_policy()
    for deal in random_positions(rules, seed)[seed % 3 : -1 : 3]:
        [world] = worlds_for(deal.view(deal.turn), 1, 0, seed)
        assert policy.instinct(position_of(world)) == policy.instinct(position_of(deal))


def test_unweighted_worlds_are_equally_likely_around_a_void():
    deal = dealt("28 trump:S JH reveal 9S 7H", N="JH", E="9S JS AS TS JD 9D AD TD", S="7H")
    view = deal.view("N")
    hearts = [c for c in ("9H", "AH", "TH", "KH", "QH", "8H") if c not in view.hand]
    holders = Counter(
        seat
        for world in worlds_for(view, 1500, 0)
        for seat, card in itertools.product("ESW", hearts)
        if card in world.dealt[seat]
    )
    assert holders["E"] == 0
    assert abs(holders["W"] / holders.total() - 8 / 15) < 0.025


def test_a_high_bidder_is_believed_to_hold_a_longer_suit_than_chance_would_give():
    view = dealt("15 16 17 18 19 pass pass", W="KS QS 8H 7D").view("W")

    def longest_suit(walk_steps):
        hands = [world.dealt["N"][:4] for world in worlds_for(view, 200, walk_steps)]
        return sum(max(Counter(card.suit for card in hand).values()) for hand in hands) / len(hands)

    assert longest_suit(200) > longest_suit(0) + 0.4


@pytest.mark.parametrize("jump", ["17", "19"])
def test_a_jump_is_believed_to_show_more_than_the_lowest_bid(jump):
    def points(opening):
        view = dealt(opening, E="KS QS 8H 7D").view("E")
        hands = [world.dealt["N"][:4] for world in worlds_for(view, 200, 200)]
        return sum(card.points for hand in hands for card in hand) / len(hands)

    assert points(jump) > points("15") + 0.5


def test_a_player_who_gives_a_partner_nothing_is_believed_to_have_no_points_to_give():
    hands = {"N": "JS", "E": "7S", "S": "8S", "W": "QS KS"}
    view = dealt("16 pass pass pass trump:H JS 7S 8S", **hands).view("W")

    def share_with_a_ten_or_ace(walk_steps):
        worlds = worlds_for(view, 200, walk_steps)
        return sum(not {"TS", "AS"}.isdisjoint(w.dealt["S"]) for w in worlds) / len(worlds)

    assert share_with_a_ten_or_ace(200) < share_with_a_ten_or_ace(0) / 2


@pytest.mark.parametrize("preset", ["classic", "bangladesh"])
@pytest.mark.parametrize("seed", range(3))
def test_a_remembered_reading_is_the_one_that_a_fresh_reader_would_make(preset, seed):
    compared = 0
    for deal in random_positions(Rules.preset(preset, redeals=()), seed)[3:-1:6]:
        knowledge = knowledge_in(deal.view(deal.turn))
        worlds = Worlds(knowledge, new_policy(), 24, seed)
        worlds.start(0, 24, 200)
        for world in range(24):
            cards, actions = worlds.cards_and_actions(world)
            known = knowledge._replace(placed=cards, shown=[0] * 4, face_down=-1)
            fresh = Worlds(known, new_policy(), 1, seed)
            fresh.start(0, 1, 0)
            # A fresh world guesses a secret call again, and may guess another.
            if fresh.cards_and_actions(0) == (cards, actions):
                assert worlds.likelihood(world) / fresh.likelihood(0) == pytest.approx(1)
                compared += 1
    assert compared >= 24
