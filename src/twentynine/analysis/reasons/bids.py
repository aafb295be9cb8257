"""Why to bid or pass: what the hand holds, and what follows from it."""

from collections import Counter
from collections.abc import Iterator

from twentynine.analysis.reasons.comparison import LIKELY, OFTEN, USUALLY, Comparison, mean
from twentynine.analysis.reasons.hands import (
    JACKS_WORTH,
    has_good_suit,
    jacks_in,
    strong_hand,
    weak_hand,
)
from twentynine.analysis.reasons.telling import Reason, reason
from twentynine.bots.search.lines import Line
from twentynine.game import Bid, Seat, View, Word
from twentynine.game.cards import SUITS, Cards, pair_of, points_in


def about_bidding(both: Comparison) -> Iterator[Reason]:
    better, other, hand = both.better, both.other, both.view.hand
    if isinstance(better, Bid) and not (isinstance(other, Bid) and other.points > better.points):
        calls = Counter(line.call for line in both.as_bidder if line.call)
        yield strong_hand(hand, calls.most_common(1)[0][0] if calls else None)
        if pair := _pair_in(both.view, better.points):
            yield reason("hand-pair", cards=pair)
        if isinstance(other, Bid):
            yield from _for_jumping(both, better.points, other.points)
        elif other:
            yield from _for_bidding(both, better.points)
        return
    yield weak_hand(hand)
    if isinstance(better, Bid) and isinstance(other, Bid):
        if other.points > better.points + 1:
            yield from _cannot_spare(both.view, other.points)
        yield reason("jump", bid=better.points, higher=other.points)
    elif isinstance(other, Bid):
        yield from _for_passing(both, other.points)


def _pair_in(view: View, bid: int) -> Cards | None:
    """Only one that could help with this bid."""
    rules = view.rules
    held = (pair for pair in map(pair_of, SUITS) if set(pair) <= set(view.hand))
    helps = rules.pair != "off" and bid >= rules.pair_from and bid > rules.min_bid
    return next(held, None) if helps else None


def _for_bidding(both: Comparison, bid: int) -> Iterator[Reason]:
    if both.view.bidder is both.seat.partner:
        yield reason("better-than-partner", bid=bid)
    elif _made(both.as_bidder) >= USUALLY:
        yield reason("strong-hand", bid=bid)
    elif _made(both.as_bidder) >= 0.5:
        yield reason("worth-a-bid", bid=bid)
    elif both.instead(lambda line: _is_theirs(both, line)) >= OFTEN:
        yield reason("too-cheap", bid=bid)
    elif both.instead(lambda line: not line.gain) >= USUALLY:
        yield reason("or-thrown-in")


def _for_jumping(both: Comparison, bid: int, lower: int) -> Iterator[Reason]:
    if _pair_in(both.view, bid) and lower < both.view.rules.pair_from:
        yield reason("pair-needs-more", lowest=both.view.rules.pair_from)
    elif any(_is_theirs(both, line) for line in both.other_lines):
        yield reason("shut-out", bid=bid, lower=lower)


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
    if both.after(lambda line: not line.gain) >= USUALLY:
        yield reason("pass-and-throw-in", bid=bid)
        return
    is_jump = Bid(bid - 1) in view.legal_actions if bid > view.rules.min_bid else False
    # A jump is judged by the lowest bid, which is no harder.
    is_too_high = _made(both.as_bidder) < LIKELY or is_jump
    theirs = [line for line in both.lines if _is_theirs(both, line)]
    against = [*_cannot_spare(view, bid), *_partners_pass(both)][:1] if is_too_high else []
    yield from against
    if view.bidder and view.bid and _made(theirs) >= OFTEN:
        if not against and len(jacks := jacks_in(view.hand)) > 1:
            yield reason("jacks-anyway", jacks=jacks)
        elif is_too_high and not against:
            yield reason("too-little", bid=bid)
        to_beat = view.rules.top_bid - view.bid + 1
        yield reason(
            "let-them-fail", number=to_beat, bid=bid, opponent=view.bidder, theirs=view.bid
        )
    elif is_too_high:
        yield reason("pass-and-defend", bid=bid)
    elif view.rules.auction == "round" and not view.bidder:
        yield reason("pass-for-now", bid=bid)


def _cannot_spare(view: View, bid: int) -> Iterator[Reason]:
    spare, missing = view.rules.top_bid - bid, JACKS_WORTH - points_in(jacks_in(view.hand))
    if 0 < spare < missing:
        yield reason("cannot-spare", number=spare, bid=bid, points=missing)


def _partners_pass(both: Comparison) -> Iterator[Reason]:
    partner: Seat = both.seat.partner
    has_passed = {action for seat, action in both.view.history if seat is partner} == {Word.PASS}
    if has_passed and both.after(lambda x: not has_good_suit(x.first_four[partner])) >= USUALLY:
        yield reason("partner-passed")


def _is_theirs(both: Comparison, line: Line) -> bool:
    return line.bidder is not None and line.bidder.side is not both.seat.side


def _made(lines: list[Line]) -> float:
    """How often this side wins, where the deal is not annulled."""
    return mean(lambda line: line.gain > 0, [line for line in lines if line.gain])
