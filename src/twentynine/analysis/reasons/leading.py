"""Why to lead one card and not another."""

from collections.abc import Iterator

from twentynine.analysis.reasons import counting
from twentynine.analysis.reasons.comparison import (
    CLEAR,
    LAST_RESORT,
    LIKELY,
    OFTEN,
    PROVED,
    SLIGHT,
    TRICK,
    USUALLY,
    Comparison,
    Finding,
    falls_with,
    found,
    holds,
    is_ruffed,
)
from twentynine.analysis.reasons.replies import captured, harder_to_beat, hoping_in_partner, trumped
from twentynine.analysis.reasons.telling import reason
from twentynine.bots.search.lines import Line
from twentynine.game import Card
from twentynine.game.cards import of_suit


def about_leading(both: Comparison, card: Card, other: Card) -> Iterator[Finding]:
    yield from _cashing(both, card, other)
    yield from harder_to_beat(both, card, other)
    if not both.view.soloist:
        yield from _to_partner(both, card, other)
        yield from _drawing_trumps(both, card, other)
        yield from _not_trumps(both, card, other)
        yield from _forcing(both, card, other)
        yield from _catching(both, card)
        yield from _from_length(both, card, other)
        yield from _into_a_void(both, card, other)
        yield from trumped(both, card, other)
        yield from captured(both, card, other)


def _cashing(both: Comparison, card: Card, other: Card) -> Iterator[Finding]:
    facts, weight = both.facts, both.trick_weight()
    top, beaten = counting.top_card(facts, card), counting.higher_out(facts, other)
    is_likely = both.after(both.seat_wins) >= OFTEN
    if facts.sure_winner(card) and not facts.sure_winner(other):
        can_draw = facts.is_trump(card) and any(map(facts.may_trump, facts.opponents()))
        if can_draw and not facts.is_trump(other):
            told = both.so("draw" if beaten else "trump-first")
            yield from found(max(weight, PROVED), top, counting.trumps(facts), told)
        elif facts.is_trump(card) or not (safe := counting.trumps(facts)):
            yield from found(max(weight, PROVED), top, beaten, both.so("cash"))
        else:
            yield from found(max(weight, PROVED), top, safe, both.so("cash-safely"))
    elif top and beaten and both.after(both.they_ruff) >= SLIGHT and not is_likely:
        yield from found(2 * LAST_RESORT, top, beaten, both.so("cash-at-a-risk"))
    elif not both.explains(both.we_win):
        return
    elif top and facts.is_trump(card) and not facts.is_trump(other) and not beaten:
        yield from found(weight, top, both.so("trump-first"))
    elif top and is_likely:
        follows = counting.many_out(facts, card.suit)
        if follows and not other.points and both.rise(both.loses(card)) < 0:
            yield from found(weight, top, follows, both.so("cash-early"))
        else:
            danger = beaten or counting.why_they_may_trump(facts, other.suit)
            # With under three out, some seat has none.
            is_risky = len(facts.out(card.suit)) < 3 and both.after(both.they_ruff) >= SLIGHT
            yield from found(weight, top, danger, both.so("cash-at-a-risk" if is_risky else "cash"))
    elif both.instead(both.they_ruff) < both.instead(both.they_win) / 2:
        yield from found(LAST_RESORT, beaten, both.so("likely-theirs"))


def _to_partner(both: Comparison, card: Card, other: Card) -> Iterator[Finding]:
    facts, partner = both.facts, both.seat.partner

    def ruffs(line: Line) -> bool:
        return both.partner_wins(line) and is_ruffed(line.tricks[0])

    if both.rise(ruffs) >= CLEAR:
        weight = TRICK * both.weight(ruffs)
        if void := counting.partner_out(facts, card.suit):
            yield from found(1.5 * weight, void, both.so("lead-to-void"))
        elif both.after(ruffs) >= max(OFTEN, both.after(both.they_ruff)):
            few = counting.few_out(facts, card.suit)
            yield from found(weight, few, both.so("lead-to-likely-void"))
    if card.points > other.points and both.when_it_gains(both.partner_wins) >= USUALLY:
        weight = (card.points - other.points) * max(0.2, -both.weight(both.loses(card)))
        yield from hoping_in_partner(both, card, weight)
    above = facts.above(card)
    is_likelier = card.suit is not other.suit and both.rise(both.partner_wins) >= 2 * SLIGHT
    if above and is_likelier and both.after(holds(partner, above[0])) >= LIKELY:
        top = reason("still-out", unseen=above[0])
        yield from found(both.trick_weight(), top, both.so("lead-to-partner"))
    if both.rise(both.partner_wins) >= CLEAR and not both.instead(both.partner_wins):
        yield from found(
            3 * LAST_RESORT, counting.higher_out(facts, card), both.so("put-partner-in")
        )


def _drawing_trumps(both: Comparison, card: Card, other: Card) -> Iterator[Finding]:
    facts = both.facts

    def their_ruffs(line: Line) -> int:
        return both.their_later_ruffs(line) + both.they_ruff(line)

    if not facts.is_trump(card) or facts.is_trump(other):
        return
    if both.rise(their_ruffs) <= -SLIGHT:
        weight = -2 * TRICK * both.weight(their_ruffs)
    else:
        weight = LAST_RESORT * (both.after(their_ruffs) < both.instead(their_ruffs))
    is_safer = not facts.above(other) and both.rise(both.loses(other)) <= -SLIGHT
    mine, out = len(of_suit(facts.own, card.suit)), len(facts.out(card.suit))
    if 2 * mine >= out:
        is_beaten = facts.above(card) and both.after(both.they_win) >= LIKELY
        kind = "draw-first" if is_safer else "force-out" if is_beaten else "draw"
        yield from found(weight, counting.trumps(facts), both.so(kind))
    elif _may_be_long_in_trumps(both):
        yield from found(weight, reason("partner-chose", number=out), both.so("draw"))
    else:
        yield from found(weight, counting.why_they_may_trump(facts, other.suit), both.so("draw"))


def _may_be_long_in_trumps(both: Comparison) -> bool:
    """Partner named the suit, and has not shown out of it."""
    view, partner = both.view, both.seat.partner
    has_named = view.bidder is partner and view.call is not None and not view.call.seventh
    return has_named and both.facts.may_trump(partner)


def _not_trumps(both: Comparison, card: Card, other: Card) -> Iterator[Finding]:
    facts = both.facts
    if not facts.is_trump(other) or facts.is_trump(card):
        return

    def our_ruffs(line: Line) -> int:
        return both.our_later_ruffs(line) + (both.we_win(line) and is_ruffed(line.tricks[0]))

    weight = TRICK * both.weight(our_ruffs)
    if not any(map(facts.may_trump, facts.opponents())):
        yield from found(PROVED + 2 * weight, counting.trumps(facts), both.so("stop-drawing"))
    elif both.rise(our_ruffs) >= SLIGHT:
        count = counting.last_trump(facts, other) or counting.trumps(facts)
        beaten = counting.higher_out(facts, other) if other.points else None
        yield from found(weight, beaten or count, both.so("keep-for-trumping"))


def _forcing(both: Comparison, card: Card, other: Card) -> Iterator[Finding]:
    facts, theirs = both.facts, both.their_later_ruffs
    is_cheap = not card.points and both.after(both.they_ruff) >= OFTEN
    if is_cheap and both.rise(both.they_ruff) >= CLEAR and both.rise(theirs) <= -CLEAR:
        why = counting.why_they_may_trump(facts, card.suit)
        yield from found(-TRICK * both.weight(theirs) / 2, why, both.so("force"))


def _catching(both: Comparison, card: Card) -> Iterator[Finding]:
    facts = both.facts
    for unseen in () if facts.above(card) else facts.out(card.suit):
        lost, falls = both.loses(unseen), both.after(falls_with(card, unseen))
        if unseen.points > 1 and both.rise(lost) <= -SLIGHT and falls >= CLEAR:
            count = reason("lower-out", unseen=unseen, held=card)
            yield from found(-unseen.points * both.weight(lost), count, both.so("catch"))


def _into_a_void(both: Comparison, card: Card, other: Card) -> Iterator[Finding]:
    facts = both.facts
    why = (
        counting.opponent_out if counting.few_out(facts, card.suit) else counting.why_they_may_trump
    )
    if not why(facts, card.suit) and both.instead(both.they_ruff) >= SLIGHT:
        yield from found(LAST_RESORT, why(facts, other.suit), both.so("may-be-trumped"))


def _from_length(both: Comparison, card: Card, other: Card) -> Iterator[Finding]:
    """A defender's long suit is the least likely to be the hidden trump."""
    view = both.view
    length, others = (len(of_suit(view.hand, each.suit)) for each in (card, other))

    def is_trump(line: Line) -> float:
        return (other.suit is line.trump) - (card.suit is line.trump)

    is_defending = view.trump is None and view.bidder in both.facts.opponents()
    if is_defending and length > max(2, others) and both.after(is_trump) >= 2 * SLIGHT:
        long = reason("long-suit", mine=length, suit=card.suit)
        called = counting.who_called(both.facts)
        yield from found(2 * LAST_RESORT, called, long, both.so("lead-from-length"))
