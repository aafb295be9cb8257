"""A double, redouble or set when the match may end with this deal, whatever the cards."""

from twentynine.game import Seat, Side, View
from twentynine.game.match import winner_at
from twentynine.game.outlook import stake_in
from twentynine.game.scoring import game_points


def raises_at_match_point(view: View) -> bool | None:
    """Whether to raise the stake, if the score alone decides it.

    No, if winning the deal already wins the match. Otherwise yes, if losing it already loses.
    """
    assert view.bidder, "a stake follows the auction"
    ours, bidders = Seat(str(view.seat)).side, view.bidder.side
    win = stake_in(view) if ours is bidders else -stake_in(view)
    if _winner_after(view, bidders, win) is ours:
        return False
    return True if _winner_after(view, bidders, -win) is ours.other else None


def _winner_after(view: View, bidders: Side, gain: int) -> Side | None:
    north_south, east_west = game_points(bidders, gain, view.rules)
    score = view.score[0] + north_south, view.score[1] + east_west
    return winner_at(score, view.rules, view.deals_scored + 1)
