"""The kernel's rules equal the game's, on random positions under random options."""

import pytest
from hypothesis import given, settings

from tests.playing import any_rules, random_positions, seeds
from twentynine.game.scoring import lead
from twentynine.kernel.bridge import mask_of, position_of, seating


@pytest.mark.slow
@settings(max_examples=600)
@given(any_rules, seeds)
def test_legal_actions_and_results_equal_the_games(rules, seed):
    *unfinished, finished = random_positions(rules, seed)
    seats = seating(rules, finished.dealer)
    for deal in unfinished:
        position = position_of(deal)
        assert seats[position.turn] == deal.turn
        assert position.legal_mask() == mask_of(deal.legal_actions())

    position, result = position_of(finished), finished.result
    assert position.legal_mask() == 0
    assert position.annulled == bool(result.annulled)
    view = finished.view(None)
    declarer = view.soloist or view.bidder
    assert position.gain == (lead(declarer.side, result.game_points) if declarer else 0)
    if not result.annulled:
        assert position.points == [seat.side.of(result.card_points) for seat in seats[:2]]
        assert result.target in (None, position.target)
