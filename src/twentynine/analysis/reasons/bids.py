"""Why to bid or pass: what the hand is worth, what follows, and what the others' calls say."""

import statistics
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from twentynine.analysis.reasons.comparison import LIKELY, OFTEN, SLIGHT, USUALLY, Comparison, mean
from twentynine.analysis.reasons.contracts import trumps_under
from twentynine.analysis.reasons.telling import Reason, reason
from twentynine.bots.search.lines import Line
from twentynine.game import Action, Bid, Seat, View, Word
from twentynine.game.cards import SUITS, Cards, of_suit, pair_of, points_in

# A higher bid is often lost within a few tricks, and then nobody plays on for points.
_HIGHEST_WEIGHED = 21
# Fewer lines than this say too little about one bid or bidder.
_FEWEST_LINES = 30
_MOST_SENTENCES = 4


def about_bidding(both: Comparison) -> list[Reason]:
    better, other, told = both.better, both.other, [_the_hand(both)]
    if isinstance(better, Bid) and (pair := _pair_in(both.view, better.points)):
        told.append(reason("hand-pair", cards=pair))
    if worth := _worth(both):
        told.append(reason("worth", points=worth))
    if isinstance(better, Bid) and isinstance(other, Bid):
        if better.points < other.points:
            told.append(reason("jump", bid=better.points, higher=other.points))
        else:
            told += _for_jumping(both, better.points, other.points)
    elif isinstance(better, Bid):
        told += _for_bidding(both, better.points)
    elif isinstance(other, Bid):
        told += _for_passing(both, other.points)
    return [*told, *islice(_the_calls(both), 1)][:_MOST_SENTENCES]


def _has_good_suit(cards: Cards) -> bool:
    """Three of a suit, or a jack with another."""
    suits = (of_suit(cards, suit) for suit in SUITS)
    return any(len(held) + any(card.rank == "J" for card in held) >= 3 for held in suits)


def _the_hand(both: Comparison) -> Reason:
    """Names the suit that the hand would most often call, or else its longest."""
    hand, points = both.view.hand, points_in(both.view.hand)
    calls = Counter(line.call for line in both.as_bidder if line.call)
    call = calls.most_common(1)[0][0] if calls else None
    if call and call.reverse and call.suit and len(trumps_under(call, hand)) > 1:
        return reason("hand-reversed", number=points, cards=trumps_under(call, hand))
    suit = max(SUITS, key=lambda s: (len(of_suit(hand, s)), points_in(of_suit(hand, s))))
    cards = tuple(sorted(of_suit(hand, suit), key=lambda card: -card.strength))
    if len(cards) == 1:
        return reason("hand-flat", number=points)
    return reason("hand", number=points, cards=cards)


def _pair_in(view: View, bid: int) -> Cards | None:
    """Only one that could help with this bid."""
    held = (pair for pair in map(pair_of, SUITS) if set(pair) <= set(view.hand))
    return None if view.rules.pair == "off" or bid < view.rules.pair_from else next(held, None)


def _worth(both: Comparison) -> int | None:
    points = [line.points for line in both.as_bidder if line.gain]
    if not points or _weighed_bid(both) > _HIGHEST_WEIGHED:
        return None
    return statistics.median_low(points)


def _for_bidding(both: Comparison, bid: int) -> Iterator[Reason]:
    def they_make_it(line: Line) -> bool:
        return _is_theirs(both, line) and line.gain < 0

    made = _made(both.as_bidder) if bid == _weighed_bid(both) else 0
    if made >= USUALLY and both.view.bidder is both.seat.partner:
        yield reason("takes-over", bid=bid)
    elif made > LIKELY:
        yield reason("within-reach", bid=bid)
    elif both.instead(they_make_it) >= OFTEN and both.rise(they_make_it) <= -SLIGHT:
        yield reason("competes", bid=bid)
    elif both.instead(lambda line: not line.gain) >= USUALLY and both.after(lambda x: x.gain) > 0:
        yield reason("or-thrown-in")
    elif made >= OFTEN:
        yield reason("has-chances", bid=bid)
    elif any(_is_theirs(both, line) for line in both.lines):
        yield reason("pushes", bid=bid)


def _for_jumping(both: Comparison, bid: int, lower: int) -> Iterator[Reason]:
    """What the higher bid gains comes first, since there may be room for only one sentence."""
    if _pair_in(both.view, bid) and not _pair_in(both.view, lower):
        yield reason("pair-needs-more", lowest=both.view.rules.pair_from)
    if any(_is_theirs(both, line) for line in both.other_lines):
        yield reason("pushes", bid=bid)
    if bid == _weighed_bid(both) and _made(both.as_bidder) > LIKELY:
        yield reason("within-reach", bid=bid)


def _for_passing(both: Comparison, bid: int) -> Iterator[Reason]:
    view = both.view
    if view.bidder is both.seat.partner and view.bid:
        if bid == view.bid:
            yield reason("partner-holds", bid=bid)
        else:
            yield reason("partner-has-it", bid=view.bid, higher=bid)
        return
    if not both.lines:
        return
    ours = [line for line in both.other_lines if line.bidder is both.seat and line.bid == bid]
    # Failing that, a jump is judged by the lowest bid, which is no harder.
    is_jump = bid > _lowest_bid(view) and len(ours) >= _FEWEST_LINES
    fails = 1 - _made(ours if is_jump else both.as_bidder)
    theirs = [line for line in both.lines if _is_theirs(both, line)]
    if fails > LIKELY:
        yield reason("far-out-of-reach" if fails >= USUALLY else "out-of-reach", bid=bid)
    elif fails >= OFTEN:
        yield reason("at-the-limit", bid=bid)
    if len(theirs) >= _FEWEST_LINES and _made(theirs) >= (0.5 if fails >= OFTEN else OFTEN):
        yield reason("they-may-fail")
    elif fails < OFTEN <= both.after(lambda line: line.bidder is both.seat.partner):
        yield reason("leaves-it-to-partner")
    elif fails < OFTEN and view.rules.auction == "round":
        yield reason("can-bid-later")


def _the_calls(both: Comparison) -> Iterator[Reason]:
    """Only what speaks for the better choice."""
    if not both.lines:
        return
    partner = both.seat.partner
    spoken = {seat for seat, _ in both.view.history}
    bidders = {seat for seat, action in both.view.history if isinstance(action, Bid)}
    opponents = [seat for seat in Seat if seat.side is not both.seat.side]

    def good_suit(seat: Seat) -> float:
        return both.after(lambda line: _has_good_suit(line.first_four[seat]))

    if both.better is Word.PASS and both.view.bidder is partner:
        if good_suit(partner) >= USUALLY:
            yield reason("partner-bid")
    elif _height(both.better) < _height(both.other):
        if partner in spoken - bidders and 1 - good_suit(partner) >= USUALLY:
            yield reason("partner-passed")
        for seat in opponents:
            if seat in bidders and good_suit(seat) >= USUALLY:
                yield reason("opponent-bid", opponent=seat)
    else:
        if partner in bidders and good_suit(partner) >= USUALLY:
            yield reason("partner-bid")
        for seat in opponents:
            if seat in spoken - bidders and 1 - good_suit(seat) >= USUALLY:
                yield reason("opponent-passed", opponent=seat)


def _height(action: Action | None) -> int:
    return action.points if isinstance(action, Bid) else 0


def _is_theirs(both: Comparison, line: Line) -> bool:
    return line.bidder is not None and line.bidder.side is not both.seat.side


def _made(lines: list[Line]) -> float:
    """How often this side wins, where the deal is not annulled."""
    return mean(lambda line: line.gain > 0, [line for line in lines if line.gain])


def _weighed_bid(both: Comparison) -> int:
    """The one that the hand was played out with, or 0 if it was not."""
    return next((line.bid for line in both.as_bidder if line.bid), 0)


def _lowest_bid(view: View) -> int:
    return min(action.points for action in view.legal_actions if isinstance(action, Bid))
