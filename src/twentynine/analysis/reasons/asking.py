"""Why to ask for the trump or not, and why to say Pair."""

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
    found,
)
from twentynine.analysis.reasons.plans import about_annulling
from twentynine.analysis.reasons.telling import Reason, reason
from twentynine.bots.search.lines import Line
from twentynine.game import Card, View
from twentynine.game.cards import SUITS, pair_of, points_in
from twentynine.game.contract import Contract
from twentynine.game.scoring import PAIR_VALUE, target


def for_the_pair(view: View) -> Iterator[Reason]:
    if view.bidder and view.bid:
        moved = target(Contract(view.bidder, view.bid), view.seat, view.rules)
        if moved != view.bid:
            yield reason("pair", bid=view.bid, target=moved)


def for_asking(both: Comparison) -> Iterator[Finding]:
    facts, ours = both.facts, both.our_later_ruffs
    at_stake, points = counting.at_stake(facts), points_in(facts.trick)
    if not both.lines and points:
        yield from found(PROVED, at_stake, both.so("ask-to-win"))
    elif both.rise(both.we_win) >= SLIGHT:
        weight = (TRICK + points) * both.weight(both.we_win)
        if at_stake:
            yield from found(weight, at_stake, counting.trumps(facts), both.so("ask-to-win"))
        else:
            danger = counting.higher_out(facts, facts.winning()[1])
            danger = danger or counting.few_out(facts, facts.trick[0].suit)
            yield from found(weight, danger, both.so("ask-to-protect"))
    elif points and both.after(both.seat_wins):
        yield from found(LAST_RESORT, at_stake, both.so("ask-to-win"))

    def says_pair(line: Line) -> bool:
        return line.pair is both.seat

    if both.rise(says_pair) >= SLIGHT and facts.would_pair_count():
        for pair in map(pair_of, SUITS):
            if set(pair) <= set(both.view.hand) and both.view.trump in (None, pair[0].suit):
                weight = 2 * PAIR_VALUE * both.weight(says_pair)
                yield from found(weight, reason("holds-pair", cards=pair), both.so("ask-to-pair"))
    if both.has_more_trumps() or both.view.bidder is both.seat.partner:
        is_shown = both.has_more_trumps() and both.rise(ours) >= 0
        weight = 0.5 + TRICK * both.weight(ours) if is_shown else LAST_RESORT
        yield from found(weight, counting.who_called(facts), both.so("ask-for-trumps"))
    if low := _turned_over(both, are_low=True):
        told = both.so("ask-to-reverse", cards=low)
        yield from found(len(low) / 2, counting.reversing(facts), told)
    yield from about_annulling(both)


def against_asking(both: Comparison) -> Iterator[Finding]:
    def spends_a_trump(line: Line) -> bool:
        trick = line.tricks[0]
        return trick.cards[trick.seats.index(both.seat)].suit is line.trump

    facts, theirs = both.facts, both.their_later_ruffs
    winning, empty = counting.who_is_winning(facts), counting.empty_trick(facts)
    if facts.winning()[0] is both.seat.partner:
        is_safe = both.after(both.partner_wins) >= LIKELY or not facts.still_to_play()
        # A side with enough points may well need the trump shown.
        if is_safe and not counting.has_enough(facts):
            yield from found(1.5, winning, both.so("leave-to-partner"))
    elif both.instead(both.they_win) >= USUALLY:
        called = counting.who_called(facts)
        yield from found(0.5, counting.at_stake(facts), called, both.so("ask-cannot-win"))
    is_defending = both.view.bidder in facts.opponents()
    if is_defending and (both.has_fewer_trumps() or both.rise(theirs) <= -CLEAR):
        weight = 0.6 - TRICK * both.weight(theirs)
        told = both.so("hide-their-trumps")
        yield from found(
            weight, empty or counting.who_called(facts), empty and counting.who_called(facts), told
        )
    is_obliged = both.view.rules.asker != "free" and both.instead(spends_a_trump) >= LIKELY
    if is_obliged and both.rise(spends_a_trump) <= -OFTEN:
        weight = 0.5 + TRICK * both.weight(both.our_later_ruffs)
        yield from found(weight, empty or winning, both.so("ask-wastes-trump"))

    def they_pair(line: Line) -> bool:
        return line.pair in facts.opponents()

    if both.rise(they_pair) < 0 and facts.would_pair_count():
        count = counting.has_enough(facts) or counting.who_called(facts)
        weight = -4 * PAIR_VALUE * both.weight(they_pair)
        yield from found(weight, count, both.so("their-pair"))
    if high := _turned_over(both, are_low=False):
        told = both.so("ask-would-reverse", cards=high)
        yield from found(len(high) / 2, counting.reversing(facts), told)
    yield from about_annulling(both)


def _turned_over(both: Comparison, *, are_low: bool) -> tuple[Card, ...]:
    """The cards at one end of their suits, if the reveal would usually reverse the ranks."""
    if both.after(lambda line: bool(line.call and line.call.reverse)) < USUALLY:
        return ()
    low = tuple(card for card in both.view.hand if card.rank in "78")
    high = tuple(card for card in both.view.hand if card.rank in "J9")
    cards, opposite = (low, high) if are_low else (high, low)
    return cards if len(cards) > len(opposite) else ()
