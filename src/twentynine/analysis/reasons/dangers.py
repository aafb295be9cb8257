"""What may happen to the worse card in this trick, whether it is led or follows."""

from collections.abc import Iterator

from twentynine.analysis.reasons import counting
from twentynine.analysis.reasons.comparison import (
    CLEAR,
    SLIGHT,
    USUALLY,
    Comparison,
    Finding,
    Measure,
    found,
    winning_card,
)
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
        is_nine = other.rank == "9" and best is other and not facts.ranking.reverse
        weight = 1.5 * extra * max(0.2, -both.weight(both.loses(other)))
        told = both.so("nine-may-be-captured" if is_nine else "may-be-captured")
        yield from found(weight, counting.higher_out(facts, best), told)


def _is_the_danger(both: Comparison, happens: Measure) -> bool:
    """Whether it is the main way to lose the trick, or what makes the choice matter."""
    is_common = both.instead(happens) >= max(CLEAR, both.instead(both.they_win) / 2)
    return is_common or both.when_it_loses(happens) >= USUALLY
