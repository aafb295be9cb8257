"""Why one card does better than another in a trick that somebody else has led."""

from collections.abc import Iterator

from twentynine.analysis.reasons import counting
from twentynine.analysis.reasons.comparison import (
    CLEAR,
    LAST_RESORT,
    LIKELY,
    OFTEN,
    PROVED,
    TRICK,
    USUALLY,
    Comparison,
    Finding,
    found,
    wins_with,
)
from twentynine.analysis.reasons.replies import captured, harder_to_beat, hoping_in_partner, trumped
from twentynine.analysis.reasons.telling import Reason
from twentynine.game import Card


def about_following(both: Comparison, card: Card, other: Card) -> Iterator[Finding]:
    yield from _taking(both, card, other)
    yield from _over_partner(both, card, other)
    yield from _playing_low(both, card, other)
    yield from _under_a_trump(both, card, other)
    if not both.view.soloist:
        yield from _feeding_partner(both, card, other)
        yield from _feeding_opponents(both, card, other)
        yield from trumped(both, card, other)
        yield from captured(both, card, other)


def _taking(both: Comparison, card: Card, other: Card) -> Iterator[Finding]:
    facts = both.facts
    if not facts.takes_the_lead(card):
        return
    weight, sure = both.trick_weight(), facts.sure_winner(card)
    (seat, winning), led = facts.winning(), facts.trick[0].suit
    is_trumping, at_stake = card.suit is not led, counting.at_stake(facts)
    if sure and facts.surely_loses(other):
        why = counting.plays_last(facts) or counting.top_card(facts, card)
        told = both.so("trump-it" if is_trumping and not facts.is_trump(other) else "take")
        yield from found(max(weight, PROVED), at_stake, why, told)
    elif not both.explains(both.we_win):
        if facts.takes_the_lead(other):
            yield from harder_to_beat(both, card, other)
        elif both.after(both.seat_wins):
            yield from found(2 * LAST_RESORT, at_stake, both.so("beat-it"))
    elif facts.takes_the_lead(other):
        if is_trumping and other.suit is card.suit:
            void = counting.why_they_may_trump(facts, led, facts.still_to_play())
            yield from found(weight, counting.higher_out(facts, other), void, both.so("trump-high"))
        else:
            top = counting.top_card(facts, card)
            higher = counting.between(facts, card, other) or counting.higher_out(facts, other)
            yield from found(weight, top or higher, top and higher, both.so("try-to-take"))
    elif seat is both.seat.partner:
        danger = counting.higher_out(facts, winning)
        if both.instead(both.they_ruff) > both.instead(both.they_win) / 2:
            danger = counting.why_they_may_trump(facts, led, facts.still_to_play())
        yield from found(weight, danger, both.so("make-sure"))
    elif is_trumping:
        yield from found(weight, at_stake, both.so("trump-it"))
    else:
        yield from found(weight, at_stake, counting.top_card(facts, card), both.so("beat-it"))


def _over_partner(both: Comparison, card: Card, other: Card) -> Iterator[Finding]:
    """Partner's card is winning, and only one of the two beats it."""
    facts = both.facts
    if facts.winning()[0] is not both.seat.partner:
        return
    sure = facts.sure_winner(card)
    if facts.takes_the_lead(other) and not facts.takes_the_lead(card):
        if sure or both.after(both.partner_wins) >= USUALLY:
            kind = "not-trump-partner" if facts.is_trump(other) else "not-over-partner"
            weight = (TRICK if sure else PROVED) + 2 * both.after(wins_with(other))
            yield from found(weight, counting.who_is_winning(facts), both.so(kind))
    elif facts.takes_the_lead(card) and both.instead(both.partner_wins) >= USUALLY:
        for held in (held for held in both.view.hand if held not in (card, other)):
            if both.rise(wins_with(held)) >= CLEAR:
                weight = both.weight(wins_with(held)) * (1 + held.points)
                yield from found(weight, counting.top_card(facts, held), both.so("take-the-lead"))


def _feeding_partner(both: Comparison, card: Card, other: Card) -> Iterator[Finding]:
    facts, extra = both.facts, card.points - other.points
    if extra <= 0 or (facts.takes_the_lead(card) and both.rise(both.we_win) >= CLEAR):
        return
    weight, sure = extra * max(0.2, -both.weight(both.loses(card))), facts.sure_winner(card)
    feed = both.so("feed", number=extra)
    danger = counting.why_they_may_trump(facts, facts.trick[0].suit, facts.still_to_play())
    if facts.winning()[0] is not both.seat.partner:
        if (
            both.after(both.partner_wins) >= OFTEN
            or both.when_it_gains(both.partner_wins) >= USUALLY
        ):
            yield from hoping_in_partner(both, card, weight)
    elif sure:
        yield from found(weight + PROVED, counting.who_is_winning(facts), feed)
    elif danger and both.after(both.they_ruff) >= CLEAR:
        yield from found(weight, counting.who_is_winning(facts), danger, both.so("feed-at-a-risk"))
    elif both.after(both.we_win) >= LIKELY:
        follows = counting.many_out(facts, facts.trick[0].suit) or _nobody_trumps(both)
        yield from found(weight, counting.who_is_winning(facts), follows, feed)
    elif both.when_it_gains(both.we_win) >= USUALLY:
        yield from found(weight / 2, counting.who_is_winning(facts), both.so("feed-at-a-risk"))


def _nobody_trumps(both: Comparison) -> Reason | None:
    trumps = counting.trumps(both.facts)
    return trumps if trumps and trumps["kind"] == "their-trumps-gone" else None


def _playing_low(both: Comparison, card: Card, other: Card) -> Iterator[Finding]:
    facts = both.facts
    if facts.takes_the_lead(card) or card.points > other.points:
        return
    if facts.takes_the_lead(other):
        if other.suit is not facts.trick[0].suit and not facts.is_trump(card):
            yield from found(2 * PROVED, counting.empty_trick(facts), both.so("keep-trump"))
    elif facts.above(card, [other]) and (
        counting.between(facts, other, card)
        if card.points == other.points
        else counting.at_stake(facts)
    ):
        yield from found(LAST_RESORT, counting.who_is_winning(facts), both.so("keep-higher"))


def _under_a_trump(both: Comparison, card: Card, other: Card) -> Iterator[Finding]:
    facts, (seat, winning) = both.facts, both.facts.winning()
    is_wasted = (
        facts.is_trump(other) and facts.is_trump(winning) and not facts.takes_the_lead(other)
    )
    if is_wasted and not facts.is_trump(card) and seat in facts.opponents():
        yield from found(2 * TRICK, counting.at_stake(facts), both.so("under-trump"))


def _feeding_opponents(both: Comparison, card: Card, other: Card) -> Iterator[Finding]:
    facts, extra = both.facts, other.points - card.points
    if extra <= 0 or facts.winning(other)[0].side is both.seat.side:
        return
    weight = extra * max(0.2, -both.weight(both.loses(other)))
    is_sure = facts.surely_loses(other) or both.seat.partner not in facts.still_to_play()
    if (
        is_sure
        or both.instead(both.they_win) >= OFTEN
        or both.when_it_loses(both.they_win) >= USUALLY
    ):
        told = both.so("give-least", number=extra)
        yield from found(weight + PROVED * is_sure, counting.who_is_winning(facts), told)
