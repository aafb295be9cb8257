"""The calls that the score decides, whatever the cards, when the match may end with this deal."""

from twentynine.game import Seat, Side, View
from twentynine.game.match import winner_at
from twentynine.game.scoring import bid_worth, game_points

# Who may raise each stake: the defenders double and set, and the bidders redouble.
_IS_RAISED_BY_BIDDERS = {1: False, 2: True, 4: False}


def match_winner_if(view: View, winners: Side, stake: int | None = None) -> Side | None:
    """Who has the match if this side wins the bid's play, by default at its present stake."""
    assert view.bidder, "the auction is over"
    worth = bid_worth(view.bid or 0, stake or view.stake, view.rules)
    return _winner_after(view, view.bidder.side, worth if winners is view.bidder.side else -worth)


def raises_at_match_point(view: View) -> bool | None:
    """Whether to raise the stake, if the score alone decides it.

    No, if winning the deal already wins the match. Otherwise yes, if losing it already loses.
    """
    return _raises(view, Seat(str(view.seat)).side, view.stake)


def stakes_decided_by_score(view: View) -> list[int]:
    """The stakes at which a raise or a pass shows nothing of the cards."""
    if not view.bidder:
        return []
    bidders = view.bidder.side
    return [
        stake
        for stake, by_bidders in _IS_RAISED_BY_BIDDERS.items()
        if _raises(view, bidders if by_bidders else bidders.other, stake) is not None
    ]


def needs_a_single(view: View) -> bool:
    """Whether winning the deal would still lose the match, and winning a single hand would not."""
    ours = Seat(str(view.seat)).side
    is_lost = match_winner_if(view, ours) is ours.other
    return is_lost and _winner_after(view, ours, view.rules.single_hand) is not ours.other


def needs_a_high_bid(view: View) -> bool:
    """Whether a plain bid could lose the match and not win it, so that counting double may pay."""
    ours = Seat(str(view.seat)).side
    may_lose = _winner_after(view, ours, -1) is ours.other
    return may_lose and _winner_after(view, ours, 1) is not ours


def _raises(view: View, side: Side, stake: int) -> bool | None:
    if match_winner_if(view, side, stake) is side:
        return False
    return True if match_winner_if(view, side.other, stake) is side.other else None


def _winner_after(view: View, declarers: Side, gain: int) -> Side | None:
    north_south, east_west = game_points(declarers, gain, view.rules)
    score = view.score[0] + north_south, view.score[1] + east_west
    return winner_at(score, view.rules, view.deals_scored + 1)
