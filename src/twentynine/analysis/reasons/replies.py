"""What the seats still to play may do to this trick, whether the seat leads it or follows."""

from collections.abc import Iterator

from twentynine.analysis.reasons import counting
from twentynine.analysis.reasons.comparison import (
    CLEAR,
    LAST_RESORT,
    SLIGHT,
    USUALLY,
    Comparison,
    Finding,
    Measure,
    found,
    holds,
    is_ruffed,
    winning_card,
)
from twentynine.analysis.reasons.telling import reason
from twentynine.bots.search.lines import Line
from twentynine.game import Card


def trumped(both: Comparison, card: Card, other: Card) -> Iterator[Finding]:
    facts, share = both.facts, both.instead(both.they_ruff)
    led, (winner, best) = (*facts.trick, other)[0].suit, facts.winning(other)
    if winner.side is not both.seat.side or not _is_the_danger(both, both.they_ruff):
        return

    def ruffed_points(line: Line) -> int:
        return (1 + line.tricks[0].points) * both.they_ruff(line)

    why = counting.why_they_may_trump(facts, led, facts.still_to_play())
    if best is other and other.suit is not led:
        if card.suit is not other.suit:
            higher = counting.higher_out(facts, other)
            told = both.so("may-be-overtrumped")
            yield from found(share * (2 + other.points), why, higher, told)
    elif not facts.trick and card.suit is not other.suit:
        if both.rise(both.they_ruff) <= -SLIGHT:
            yield from found(-both.weight(ruffed_points), why, both.so("may-be-trumped"))
    elif other.points > card.points:
        kind = "trick-may-be-trumped" if facts.trick else "may-be-trumped"
        yield from found(-1.5 * both.weight(ruffed_points), why, both.so(kind))


def captured(both: Comparison, card: Card, other: Card) -> Iterator[Finding]:
    """A higher card of the suit takes the points of `other`."""
    facts = both.facts
    (winner, best), extra = facts.winning(other), other.points - card.points
    if extra <= 0 or winner.side is not both.seat.side:
        return
    above = facts.above(best)

    def is_captured(line: Line) -> bool:
        return both.they_win(line) and winning_card(line.tricks[0]) in above

    if _is_the_danger(both, is_captured):
        weight = 1.5 * extra * max(0.2, -both.weight(both.loses(other)))
        higher = counting.higher_out(facts, best)
        if best is other:
            is_nine = other.rank == "9" and not facts.ranking.reverse
            told = both.so("nine-may-be-captured" if is_nine else "may-be-captured")
            yield from found(weight, higher, told)
        elif higher:
            winning = counting.who_is_winning(facts)
            yield from found(weight, winning, higher, both.so("trick-may-be-lost"))


def _is_the_danger(both: Comparison, happens: Measure) -> bool:
    """Whether it is the main way to lose the trick, or what makes the choice matter."""
    is_common = both.instead(happens) >= max(CLEAR, both.instead(both.they_win) / 2)
    return is_common or both.when_it_loses(happens) >= USUALLY


def harder_to_beat(both: Comparison, card: Card, other: Card) -> Iterator[Finding]:
    if any(both.after(wins) > both.instead(wins) for wins in (both.we_win, both.seat_wins)):
        count = counting.between(both.facts, card, other)
        yield from found(2 * LAST_RESORT, count, both.so("try-to-take"))


def hoping_in_partner(both: Comparison, card: Card, weight: float) -> Iterator[Finding]:
    """Partner has yet to play, and may win the trick with the points of `card` in it."""
    facts, partner = both.facts, both.seat.partner
    led, (_, winning) = (*facts.trick, card)[0].suit, facts.winning(card)
    ruffs = both.after(lambda line: both.partner_wins(line) and is_ruffed(line.tricks[0]))
    above = facts.above(winning, facts.may_hold(partner))
    if ruffs > both.after(both.partner_wins) / 2:
        void = counting.partner_out(facts, led) or counting.few_out(facts, led)
        yield from found(weight, void, both.so("feed-for-a-trump"))
    # A card that may win by itself is seldom played for partner's sake.
    elif above and (winning is not card or both.after(holds(partner, above[0])) >= USUALLY):
        yield from found(weight, reason("partner-to-play", top=above[0]), both.so("feed-in-hope"))
