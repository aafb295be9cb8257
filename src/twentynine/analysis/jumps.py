"""A jump is a bid above the lowest legal one. The coach and the puzzles set those apart."""

from twentynine.game import Action, Phase, View


def without_jumps(view: View) -> tuple[Action, ...]:
    """The legal actions, which in the auction leaves a pass and the lowest bid."""
    return view.legal_actions[:2] if view.phase is Phase.AUCTION else view.legal_actions
