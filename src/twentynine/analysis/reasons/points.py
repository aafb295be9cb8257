"""Reasons that start from the card points that a side still needs."""

from collections.abc import Iterator

from twentynine.analysis.reasons.comparison import (
    CLEAR,
    LAST_RESORT,
    LIKELY,
    OFTEN,
    Comparison,
    Finding,
    found,
    holds,
)
from twentynine.analysis.reasons.telling import Reason, reason
from twentynine.bots.search.lines import Line
from twentynine.game import Card, Seat, View
from twentynine.game.outlook import needs

# A side that needs no more than this can count the tricks that would bring it.
_WITHIN_SIGHT = 6
# A card's place decides the choice if this share of the deals that the choice wins agree on it.
_NEARLY_ALL = 0.85


def nearest_need(view: View) -> Reason | None:
    """What the side that is closer to its goal still needs, if that is little."""
    needed = needs(view)
    if view.soloist or not view.seat or not needed or not 0 < min(needed) <= _WITHIN_SIGHT:
        return None
    is_ours = view.seat.side.of(needed) == min(needed)
    return reason("needs" if is_ours else "they-need", number=min(needed))


def foregone(view: View, *, is_won: bool) -> list[Reason]:
    """For a deal that no choice is likely to change, if a player could see that."""
    needed, told = needs(view), reason("as-good-as-won" if is_won else "as-good-as-lost")
    if view.soloist or not view.seat or not needed:
        return []
    number = (view.seat.side if is_won else view.seat.side.other).of(needed)
    if not number:
        return [told]
    need = reason("needs" if is_won else "they-need", number=number)
    return [need, told] if number <= _WITHIN_SIGHT else []


def deciding_trick(both: Comparison, how: Finding | None) -> Iterator[Finding]:
    """This trick can bring a side all that it needs. `how` says who wins it, and why."""
    needed, side = needs(both.view), both.seat.side
    if not needed or not all(needed) or both.view.soloist:
        return
    ours, theirs = side.of(needed), side.other.of(needed)

    def wins_deal(line: Line) -> bool:
        return both.we_win(line) and line.tricks[0].points >= ours and line.gain > 0

    def loses_deal(line: Line) -> bool:
        return both.they_win(line) and line.tricks[0].points >= theirs and line.gain < 0

    if both.after(wins_deal) >= OFTEN and both.rise(wins_deal) >= CLEAR:
        weight, need, told = both.weight(wins_deal), reason("can-reach", number=ours), "reach-it"
    elif both.instead(loses_deal) >= OFTEN and both.rise(loses_deal) <= -OFTEN:
        weight, need = -both.weight(loses_deal), reason("they-can-reach", number=theirs)
        told = "deny-it"
    else:
        return
    # Putting off a loss, or hastening a win, is no reason unless the result changes.
    if both.rise(lambda line: line.gain) > 0:
        rest = [how.reasons[0], how.reasons[-1]] if how else [both.so(told)]
        yield from found(weight + (how.weight if how else 0.0), need, *rest)


def deciding_card(both: Comparison, better: Card) -> Iterator[Finding]:
    """The choice gains only when one seat holds one card."""
    facts, led = both.facts, (*both.facts.trick, better)[0].suit
    for card in facts.outstanding:
        # In another suit, no player could see how the card bears on the choice.
        if facts.above(card) or not (card.suit is led or facts.is_trump(card)):
            continue
        for seat in (seat for seat in Seat if seat is not both.seat):
            share, usual = both.when_it_gains(holds(seat, card)), both.after(holds(seat, card))
            if share >= _NEARLY_ALL and usual <= LIKELY:
                told = (
                    both.so("play-for-partner")
                    if seat is both.seat.partner
                    else both.so("play-for-opponent", opponent=seat)
                )
                weight = 2 * LAST_RESORT * (share - usual) * (1 + card.points / 10)
                yield from found(weight, reason("still-out", unseen=card), told)
