"""How far an undo goes back."""

from twentynine.game.deal import Deal
from twentynine.game.seats import Seat


def last_choice(deal: Deal, seat: Seat, since: int = 0) -> int | None:
    """How many actions to keep so that `seat` makes its last choice again, or None if it made none.

    A choice is a move with more than one legal action. The first `since` actions are always kept.
    """
    kept, position = None, deal.rewound(since)
    for action in deal.actions[since:]:
        if position.turn is seat and len(position.legal_actions()) > 1:
            kept = len(position.history)
        position = position.apply(action)
    return kept
