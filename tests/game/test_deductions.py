from hypothesis import given

from tests.playing import any_rules, dealt, random_positions, seeds
from twentynine.game import Phase, Seat
from twentynine.game.deductions import Deductions


@given(any_rules, seeds)
def test_every_deduction_is_true_of_the_real_hands(rules, seed):
    for deal in random_positions(rules, seed):
        if deal.phase is not Phase.PLAY:
            continue
        known = Deductions(deal.view(deal.turn))
        for seat in set(Seat) - {deal.turn}:
            hand = set(deal.view(seat).hand)
            assert set(known.must_hold(seat)) <= hand <= set(known.may_hold(seat))
            assert set(known.shown_by(seat)) <= set(deal.dealt[seat])


HANDS = {
    "N": "JS 9S AS TS JH 8H 8D 7D",
    "E": "AH 7H JD 9D AD TD KD QD",
    "S": "KH QH JC 9C AC TC KC QC",
    "W": "KS QS 8S 7S 9H TH 8C 7C",
}


def test_a_discard_shows_a_void():
    view = dealt("16 pass pass pass trump:H JS QD", reveal="optional", **HANDS).view("S")
    assert {card.suit for card in Deductions(view).may_hold(Seat.E)} == {"H", "D", "C"}


def test_an_asker_who_had_to_overtrump_and_did_not_has_no_higher_trump():
    hands = HANDS | {"S": "KH QH JC 9C AC TC KC 7S", "W": "KS QS 8S QC 9H TH 8C 7C"}
    # East's early ace of hearts counts as a trump once South asks.
    actions = "16 pass pass pass trump:H JS QD 7S 8S 9S AH reveal QH"

    def trumps_south_may_hold(asker):
        deal = dealt(actions, reveal="optional", asker=asker, early_trumps=True, **hands)
        return {card for card in Deductions(deal.view("E")).may_hold(Seat.S) if card.suit == "H"}

    assert trumps_south_may_hold("must-trump") == {"JH", "9H", "TH", "KH", "8H"}
    assert trumps_south_may_hold("must-overtrump") == {"TH", "KH", "8H"}
