"""The drill's answers, against the real cards."""

import pytest

from twentynine.features.drill.page import DrillForm, posed
from twentynine.game import Seat, Suit
from twentynine.words.language import ENGLISH

OTHERS = (Seat.W, Seat.N, Seat.E)
RULES = [
    ("classic", {}),
    ("dhaka", {}),
    ("kolkata", {}),
    ("classic", {"seventh_card": True, "no_trump": True, "reverse": "with-trump"}),
    ("classic", {"last_trick_point": True, "single_hand": 3, "reveal": "forced"}),
]


def rounds(topic):
    for seed in range(40):
        preset, options = RULES[seed % len(RULES)]
        form = DrillForm(preset, options, seed, tricks=2 + seed // 8, topic=topic)
        deal, question = posed(form, ENGLISH)
        assert len(deal.view(None).tricks) >= form.tricks
        assert len(set(question["choices"])) == len(question["choices"])
        yield deal, question, question["choices"][question["answer"]]


def unplayed(deal, seat):
    return [card for card in deal.dealt[seat] if card not in deal.actions]


def test_the_trumps_out_are_those_in_the_other_hands_and_south_knows_the_suit():
    for deal, question, answer in rounds("trumps"):
        trump = deal.view(Seat.S).trump
        out = [card for seat in OTHERS for card in unplayed(deal, seat) if card.suit is trump]
        own = sum(card.suit is trump for card in unplayed(deal, Seat.S))
        assert trump
        assert int(answer) == len(out)
        assert f"− {own} = {answer}." in question["why"]


def test_exactly_one_seat_lacks_the_suit_and_has_shown_it():
    for deal, question, answer in rounds("voids"):
        [suit] = [suit for suit in Suit if suit.label in question["text"]]
        [seat] = [s for s in OTHERS if all(card.suit is not suit for card in unplayed(deal, s))]
        trick = deal.view(Seat.S).tricks[int(question["why"][-2]) - 1]
        assert answer == seat.label
        assert trick.cards[0].suit is suit is not trick.cards[trick.seats.index(seat)].suit


def test_the_points_needed_are_the_target_less_those_taken_and_the_sum_adds_up():
    for deal, question, answer in rounds("points"):
        view = deal.view(None)
        target, *won = map(int, question["why"].split(": ")[1].split(" = ")[0].split(" − "))
        assert int(answer) == view.target - view.bidder.side.of(view.card_points) > 0
        assert (target, target - sum(won)) == (view.target, int(answer))
        assert (" we " in question["text"]) == (view.bidder in (Seat.N, Seat.S))


@pytest.mark.parametrize("topic", ["trumps", "points"])
def test_the_answer_has_no_fixed_place(topic):
    assert len({question["answer"] for _, question, _ in rounds(topic)}) >= 4
