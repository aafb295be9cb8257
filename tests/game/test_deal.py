import json
import pickle
import random
from collections import Counter

import pytest
from hypothesis import given

from tests.playing import any_rules, dealt, random_positions, seeds
from twentynine import Deal, IllegalAction, Rules
from twentynine.game import Card, DealError, NotationError, Seat, Word
from twentynine.game.actions import BIDS, CALLS
from twentynine.game.cards import PACK
from twentynine.game.dealing import shuffle_cut_and_deal


def test_cards_go_out_one_at_a_time_from_the_opener_after_the_cut():
    class Stacked(random.Random):
        def shuffle(self, pack):
            pass

        def randrange(self, *limits):
            return 3

    table = shuffle_cut_and_deal(Rules(direction="anticlockwise"), Seat.W, Stacked())
    assert [table.hands[seat][n] for n in range(8) for seat in "SENW"] == [*PACK[3:], *PACK[:3]]


def test_every_card_is_about_equally_likely_in_every_seat():
    deals = (Deal.shuffled(dealer="W", seed=seed).dealt for seed in range(2000))
    counts = Counter((seat, card) for hands in deals for seat in hands for card in hands[seat])
    assert len(counts) == 128
    assert all(420 < count < 580 for count in counts.values())


def test_a_seed_repeats_a_deal_and_no_seed_does_not():
    assert Deal.shuffled(seed=7) == Deal.shuffled(seed=7)
    assert Deal.shuffled() != Deal.shuffled()


def test_applying_an_action_leaves_the_deal_as_it_was():
    deal = dealt()
    assert deal.apply(16) == deal.apply("16") != deal
    assert deal == dealt()
    with pytest.raises(AttributeError):
        Card("JS").points = 9


def test_hands_that_are_not_the_pack_are_refused_with_the_cause():
    hands = {seat: list(cards) for seat, cards in dealt(N="JS", E="9S").dealt.items()}
    with pytest.raises(DealError, match="East must be dealt 8 cards, not 7"):
        Deal.from_hands(hands | {"E": hands["E"][1:]}, dealer="W")
    with pytest.raises(DealError, match="JS is dealt twice, and nobody has 9S"):
        Deal.from_hands(hands | {"E": ["JS", *hands["E"][1:]]}, dealer="W")


@pytest.mark.parametrize("text", ["", "6S", "trump:X", None, True, 16.5, ["JS"]])
def test_unreadable_notation_is_not_an_illegal_action(text):
    with pytest.raises(NotationError):
        dealt().apply(text)


def test_an_illegal_action_says_why_even_across_processes():
    with pytest.raises(IllegalAction) as refused:
        dealt("28 trump:S JH", N="JH", E="KH JS 9S AS TS KS QS 8S").apply("JS")
    error = pickle.loads(pickle.dumps(refused.value))
    assert str(error) == "East must follow hearts, and holds KH"
    assert (error.reason, error.facts["suit"]) == ("follow-suit", "H")


@given(any_rules, seeds)
def test_every_deal_ends_and_conserves_cards_and_points(rules, seed):
    positions = random_positions(rules, seed)
    assert len(positions) < 100
    for deal in positions:
        table = deal.view(None)
        if table.phase == "play":
            views = [deal.view(seat) for seat in "NESW"]
            held = {card for view in views for card in (*view.hand, view.seventh_card) if card}
            played = [action for action in deal.actions if action in PACK]
            assert held | set(played) == set(PACK)
            assert len(played) == len(set(played))
            assert not any(card in view.hand for view in views for card in played)
    result = deal.result
    assert 0 in result.game_points
    if result.target:
        assert sum(result.card_points) == rules.top_bid
    assert pickle.loads(pickle.dumps(deal)) == deal
    assert json.loads(json.dumps(table.to_dict())) == table.to_dict()


@given(any_rules, seeds)
def test_every_action_is_either_legal_or_refused_with_a_reason(rules, seed):
    for deal in random_positions(rules, seed)[seed % 3 :: 3]:
        for action in {*PACK, *CALLS, *Word, *BIDS[13:31]} - set(deal.legal_actions()):
            with pytest.raises(IllegalAction) as refused:
                deal.apply(action)
            assert "None" not in str(refused.value)
