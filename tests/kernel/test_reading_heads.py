"""The reading heads, against a network that has copies of its play heads in their place."""

import statistics

from hypothesis import given

from tests.playing import any_rules, random_positions, seeds
from twentynine import Deal, bots
from twentynine.kernel import _codes as codes
from twentynine.kernel._bridge import position_of
from twentynine.kernel._knowledge import knowledge_in
from twentynine.kernel._weights import Weights, shipped
from twentynine.kernel._worlds import Worlds

WORLDS = 16


def without_reading_heads():
    weights = Weights.from_bytes(shipped().to_bytes())
    play_heads = weights.heads[codes.PLAY_HEAD * codes.HEAD_SIZE :]
    reading_heads = weights.heads[codes.READING_HEAD * codes.HEAD_SIZE :]
    reading_heads[:] = play_heads[: len(reading_heads)]
    return weights


WITHOUT = without_reading_heads()


def cards_placed_right(deal, weights, seed):
    worlds = Worlds(knowledge_in(deal.view(deal.turn)), weights.policy(), WORLDS, seed)
    worlds.start(0, WORLDS, 180)
    hands = position_of(deal).hands
    return statistics.mean(
        sum(hands[place // 8] >> card & 1 for place, card in enumerate(cards))
        for cards, _ in map(worlds.cards_and_actions, range(WORLDS))
    )


def test_they_place_more_of_the_unseen_cards_of_a_player_that_they_were_not_fitted_to():
    gains, basic = [], bots.create("basic")
    for seed in range(120):
        deal = Deal.shuffled(seed=seed)
        while deal.turn and len(deal.view(None).tricks) < 4:
            deal = deal.apply(basic.choose(deal.view(deal.turn)))
        if deal.turn:
            right = [cards_placed_right(deal, weights, seed) for weights in (shipped(), WITHOUT)]
            gains.append(right[0] - right[1])
    assert statistics.mean(gains) > 2 * statistics.stdev(gains) / len(gains) ** 0.5


@given(any_rules, seeds)
def test_they_have_no_say_in_the_networks_own_choices(rules, seed):
    policy, other = shipped().policy(), WITHOUT.policy()
    for position in map(position_of, random_positions(rules, seed)[:-1]):
        assert policy.instinct(position) == other.instinct(position)
