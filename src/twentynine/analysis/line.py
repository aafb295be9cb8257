"""How a deal would have gone on after a better move, with the true cards."""

from twentynine.bots.search.lines import likeliest_action
from twentynine.game import Action, Deal, Phase


def line_after(deal: Deal, better: Action) -> list[str]:
    """The move, and the network's play to the end of the auction or of the next trick."""
    start, view = len(deal.actions), deal.view(None)
    tricks = len(view.tricks) + (2 if view.phase is Phase.PLAY else 1)
    deal = deal.apply(better)
    while deal.turn and len(deal.view(None).tricks) < tricks:
        if view.phase is Phase.AUCTION and deal.phase is not Phase.AUCTION:
            break
        deal = deal.apply(likeliest_action(deal))
    return [str(action) for action in deal.actions[start:]]
