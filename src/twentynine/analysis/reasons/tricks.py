"""Why one card does better than another in the trick on the table."""

from collections import Counter
from collections.abc import Iterator

from twentynine.analysis.reasons.comparison import (
    CLEAR,
    OFTEN,
    SLIGHT,
    USUALLY,
    Comparison,
    Finding,
    Measure,
    is_ruffed,
    winning_card,
    wins_with,
)
from twentynine.analysis.reasons.facts import Facts
from twentynine.analysis.reasons.telling import Reason, reason
from twentynine.bots.search.lines import Line
from twentynine.game import Card, Seat
from twentynine.game.cards import of_suit, points_in
from twentynine.game.outlook import needs

# What is proved weighs at least this, so that it is told when the lines show nothing better.
_PROVED = 0.3


def about_the_trick(both: Comparison, card: Card, other: Card) -> Iterator[Finding]:
    found = [
        *_taking(both, card, other),
        *_running_into_a_trump(both, card, other),
        *_the_lead(both, card, other),
    ]
    if not both.view.soloist:
        found += [*_feeding_partner(both, card, other), *_feeding_opponents(both, card, other)]
        how = max(found, key=lambda finding: finding.weight, default=Finding(0.0, []))
        for count in _deciding(both, card, other):
            yield Finding(how.weight + count.weight, [*how.reasons[:1], *count.reasons])
    yield from found


def about_one_card(facts: Facts, card: Card) -> Iterator[Reason]:
    """What can be proved for a card, when there is no other to tell it from."""
    sure = facts.sure_winner(card)
    if sure and sure[0] is facts.seat:
        yield _sure_win(facts, card)
    elif sure and sure[0] is facts.seat.partner:
        if card.points:
            yield reason("banks", number=card.points, seat=sure[0], winner=sure[1], card=card)
    elif facts.trick and _is_cheapest_loser(facts, card):
        yield reason("cheapest", seat=facts.winning()[0], winner=facts.winning()[1], card=card)


def _is_cheapest_loser(facts: Facts, card: Card) -> bool:
    legal = facts.view.legal_actions
    choices = [action for action in legal if isinstance(action, Card)]
    if facts.winning()[0].side is facts.seat.side or len(choices) < len(legal):
        return False
    if facts.view.rules.reverse != "off" and not facts.view.reveal and facts.still_to_play():
        return False  # the ranks may yet turn over in this trick
    points = [choice.points for choice in choices]
    can_win = any(facts.takes_the_lead(choice) for choice in choices)
    return not (can_win or facts.view.soloist) and card.points == min(points) < max(points)


def _sure_win(facts: Facts, card: Card) -> Reason:
    if not facts.trick:
        return reason("sure-lead", card=card)
    if (points := points_in((*facts.trick, card))) and not facts.view.soloist:
        return reason("sure", number=points, card=card)
    return reason("sure-empty", card=card)


def _taking(both: Comparison, card: Card, other: Card) -> Iterator[Finding]:
    facts, rise = both.facts, both.rise(both.we_win)
    sure = facts.sure_winner(card)
    is_sure = sure is not None and sure[0] is both.seat
    if rise < SLIGHT and not (is_sure and facts.surely_loses(other)):
        return
    weight = both.weight(both.we_win) * (1 + both.after(lambda line: line.tricks[0].points))
    wins, partner_wins = both.after(both.seat_wins), both.after(both.partner_wins)
    is_cashed = not facts.trick and facts.is_highest_left(card)
    if is_sure:
        first, weight = _sure_win(facts, card), max(weight, _PROVED)
    elif wins >= USUALLY and both.after(lambda line: is_ruffed(line.tricks[0])) >= USUALLY:
        first = reason("ruffs", card=card)
    elif wins >= USUALLY:
        first = reason("top" if is_cashed else "wins", card=card)
    elif not facts.trick and (ruff := _partners_ruff(both, card)):
        first, weight = ruff, 1.5 * weight
    elif not facts.trick and partner_wins >= USUALLY:
        first = reason("partner-wins", card=card)
    elif wins >= OFTEN and both.rise(both.seat_wins) >= CLEAR:
        first = reason("top-may-win" if is_cashed else "may-win", card=card)
    else:
        kind = "wins-more" if facts.trick else "better-lead"
        yield Finding(weight / 2, [reason(kind, card=card, other=other)])
        return
    yield Finding(weight, [first, _how_it_is_lost(both, other)])


def _partners_ruff(both: Comparison, card: Card) -> Reason | None:
    ruffs = _ruffed_by(both.seat.partner)
    if both.rise(ruffs) < CLEAR or both.after(ruffs) < OFTEN:
        return None
    if both.facts.has_none(both.seat.partner, card):
        return reason("partner-is-void", suit=card.suit, card=card)
    return reason("partner-ruffs", card=card)


def _how_it_is_lost(both: Comparison, other: Card) -> Reason:
    if both.facts.surely_loses(other):
        return reason("gives-up", other=other)
    if ruff := _ruff_after(both, other):
        return ruff
    if beaten := _beaten(both, other):
        return beaten
    return reason("loses" if both.instead(both.they_win) >= USUALLY else "loses-more", other=other)


def _ruff_after(both: Comparison, other: Card) -> Reason | None:
    """Only where the opponents' trump is still to come, and is most of the danger."""
    facts, share = both.facts, both.instead(both.they_ruff)
    led, (winner, best) = (*facts.trick, other)[0], facts.winning(other)
    if share < max(OFTEN, both.instead(both.they_win) / 2):
        return None
    if best.suit is not led.suit:
        return reason("overtrumped", other=other) if winner is both.seat else None
    for seat in (seat for seat in facts.still_to_play() if seat is not both.seat.partner):
        if facts.has_none(seat, led) and both.instead(_ruffed_by(seat)) >= OFTEN:
            return reason("opponent-is-void", opponent=seat, suit=led.suit, other=other)
    return reason("ruffed", other=other)


def _ruffed_by(seat: Seat) -> Measure:
    return lambda line: line.tricks[0].winner is seat and is_ruffed(line.tricks[0])


def _beaten(both: Comparison, other: Card) -> Reason | None:
    """The unseen card that takes the points of `other`, which would otherwise be winning."""
    if not other.points or not both.facts.takes_the_lead(other):
        return None
    lost = [line.tricks[0] for line in both.other_lines if both.they_win(line)]
    for top, times in Counter(map(winning_card, lost)).most_common(1):
        is_higher = top in of_suit(both.facts.outstanding, other.suit)
        if is_higher and times >= OFTEN * len(both.other_lines):
            kind = "nine-beaten" if (other.rank, top.rank) == ("9", "J") else "beaten"
            return reason(kind, other=other, top=top)
    return None


def _running_into_a_trump(both: Comparison, card: Card, other: Card) -> Iterator[Finding]:
    if not (ruff := _ruff_after(both, other)):
        return

    def ruffed_points(line: Line) -> int:
        return line.tricks[0].points if both.they_ruff(line) else 0

    weight = -both.weight(ruffed_points)
    if ruff["kind"] == "overtrumped":
        if card.suit is not other.suit:
            yield Finding(both.instead(both.they_ruff), [ruff])
    elif both.rise(both.they_ruff) <= -CLEAR:
        yield Finding(weight, [ruff, reason("ruffed-less", card=card)])
    elif other.points > card.points:
        yield Finding(weight, [ruff, reason("risks-less", card=card)])


def _feeding_partner(both: Comparison, card: Card, other: Card) -> Iterator[Finding]:
    extra = card.points - other.points
    if extra <= 0 or both.rise(both.we_win) >= CLEAR:
        return
    weight = extra * max(0.2, -both.weight(both.loses(card)))
    sure = both.facts.sure_winner(card)
    if sure and sure[0] is both.seat.partner:
        banks = reason("banks", number=card.points, seat=sure[0], winner=sure[1], card=card)
        yield Finding(weight + _PROVED, [banks])
    elif both.after(both.partner_wins) >= USUALLY:
        yield Finding(weight, [reason("feeds", number=extra, card=card, other=other)])
    elif both.after(both.partner_wins) >= OFTEN and both.rise(both.loses(card)) <= -SLIGHT:
        yield Finding(weight, [reason("may-feed", card=card)])


def _feeding_opponents(both: Comparison, card: Card, other: Card) -> Iterator[Finding]:
    extra = other.points - card.points
    if extra <= 0:
        return
    weight = extra * max(0.2, -both.weight(both.loses(other)))
    facts = {"number": extra, "card": card, "other": other}
    if both.facts.surely_loses(other):
        yield Finding(weight + _PROVED, [reason("surely-gives", **facts)])
    elif beaten := _beaten(both, other):
        yield Finding(1.5 * weight, [beaten, reason("risks-less", card=card)])
    elif both.instead(both.they_win) >= USUALLY:
        yield Finding(weight, [reason("gives", **facts)])
    elif both.instead(both.they_win) >= OFTEN:
        yield Finding(weight, [reason("may-give", **facts)])


def _deciding(both: Comparison, card: Card, other: Card) -> Iterator[Finding]:
    """Only where no Pair can still move the target."""
    view, side = both.view, both.seat.side
    needed = needs(view)
    if not needed or not all(needed) or not both.facts.is_target_final():
        return
    ours, theirs = side.of(needed), side.other.of(needed)

    def wins_deal(line: Line) -> bool:
        return both.we_win(line) and line.tricks[0].points >= ours

    def loses_deal(line: Line) -> bool:
        return both.they_win(line) and line.tricks[0].points >= theirs

    if both.after(wins_deal) >= USUALLY and both.rise(wins_deal) >= OFTEN:
        told = reason("enough", number=ours, card=card, other=other)
        yield Finding(2 * ours * both.weight(wins_deal), [told])
    if both.instead(loses_deal) >= USUALLY and both.rise(loses_deal) <= -OFTEN:
        told = reason("too-many", number=theirs, card=card, other=other)
        yield Finding(-2 * theirs * both.weight(loses_deal), [told])


def _the_lead(both: Comparison, card: Card, other: Card) -> Iterator[Finding]:
    """The side wins the trick either way, and what differs is who leads next."""
    sure = both.facts.sure_winner(card)
    if sure and sure[0] is both.seat.partner and both.facts.takes_the_lead(other):
        weight = _PROVED + both.after(wins_with(other))
        yield Finding(weight, [reason("no-need", seat=sure[0], winner=sure[1])])
    elif both.after(both.partner_wins) >= USUALLY <= both.instead(both.seat_wins):
        yield Finding(_PROVED, [reason("leaves-lead", card=card, other=other)])
    elif both.after(both.seat_wins) >= USUALLY <= both.instead(both.partner_wins):
        yield Finding(_PROVED, [reason("takes-lead", card=card, other=other)])
