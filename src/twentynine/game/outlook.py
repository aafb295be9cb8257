"""How a contract stands, from facts that everybody at the table has."""

from twentynine.game.cards import pair_of
from twentynine.game.scoring import bid_worth, target_after_pair
from twentynine.game.seats import Side
from twentynine.game.stages import Phase
from twentynine.game.view import View


def stake_in(view: View) -> int:
    """The game points that the deal is played for, counting a single hand and a high bid."""
    if view.soloist:
        return view.rules.single_hand
    return bid_worth(view.bid or 0, view.stake, view.rules)


def needs(view: View) -> tuple[int, int] | None:
    """The card points that each side still needs, to make the contract or to defeat it."""
    if view.target is None or view.bidder is None:
        return None
    to_defeat = view.rules.top_bid - view.target + 1
    goals = (view.target, to_defeat) if view.bidder.side is Side.NS else (to_defeat, view.target)
    return max(0, goals[0] - view.card_points[0]), max(0, goals[1] - view.card_points[1])


def is_settled(view: View) -> bool:
    """Whether the game points are the same however the rest is played."""
    rules = view.rules
    if view.phase is not Phase.PLAY or not (view.bidder and view.bid and view.target):
        return False
    if view.reveal is None and rules.never_revealed == "annul":
        return False
    targets = [view.target]
    if _pair_may_come(view):
        targets += [
            target_after_pair(view.bid, by_bidding_side=by, rules=rules) for by in (True, False)
        ]
    side = view.bidder.side
    least, most = side.of(view.card_points), rules.top_bid - side.other.of(view.card_points)
    if least >= max(targets):
        return not rules.all_tricks_bonus or any(t.winner.side is not side for t in view.tricks)
    half_is_open = rules.under_half and 2 * least < view.bid <= 2 * most
    return most < min(targets) and not half_is_open


def _pair_may_come(view: View) -> bool:
    if view.rules.pair == "off" or view.pair:
        return False
    if view.reveal is None:
        # Ignore what the bidder knows of the trump, so that every seat gets the same answer.
        return True
    played = {action for _, action in view.history}
    return view.trump is not None and played.isdisjoint(pair_of(view.trump))
