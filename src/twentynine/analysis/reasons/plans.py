"""Why one card does better than another in the tricks still to come."""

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
    is_ruffed,
    winning_card,
    wins_with,
)
from twentynine.analysis.reasons.telling import reason
from twentynine.bots.search.lines import Line
from twentynine.game import Card
from twentynine.game.cards import of_suit, pair_of
from twentynine.game.scoring import PAIR_VALUE


def about_the_plan(both: Comparison, card: Card, other: Card) -> Iterator[Finding]:
    yield from _keeping_a_winner(both, card, other)
    yield from _guarding(both, card, other)
    yield from _driving_out(both, card)
    if not both.view.soloist:
        yield from _banking(both, card)
        yield from _banking_an_equal(both, card, other)
        yield from _keeping_to_catch(both, other)
        yield from _emptying_a_suit(both, card, other)
        yield from _saving_the_pair(both, other)
        yield from _opening_the_trump(both, card, other)
        yield from about_annulling(both)


def about_annulling(both: Comparison) -> Iterator[Finding]:
    def is_annulled(line: Line) -> bool:
        return not line.gain

    rise, hidden = both.rise(is_annulled), counting.who_called(both.facts)
    is_going_badly = both.instead(lambda line: line.gain) < 0
    enough, is_card = counting.has_enough(both.facts), isinstance(both.other, Card)
    if enough and is_card and both.after(is_annulled) < both.instead(is_annulled):
        yield from found(3 * TRICK, enough, both.so("not-thrown-in"))
    elif rise >= CLEAR and is_going_badly and isinstance(both.better, Card):
        yield from found(2 * TRICK * rise, hidden, both.so("throw-in"))
    elif rise <= -CLEAR and both.after(lambda x: x.gain) > 0 and is_card:
        yield from found(-2 * TRICK * rise, hidden, both.so("not-thrown-in"))


def _banking(both: Comparison, card: Card) -> Iterator[Finding]:
    """The better card has points that are safe now, and may not be later."""
    facts, lost = both.facts, both.loses(card)
    if not card.points or both.rise(lost) > -SLIGHT or both.after(both.we_win) < LIKELY:
        return

    def is_trumped(line: Line) -> bool:
        trick = line.trick_with[card]
        return bool(lost(line)) and trick.cards[0].suit is card.suit and is_ruffed(trick)

    weight = -(card.points + 1) * both.weight(lost)
    top, higher = counting.top_card(facts, card), counting.higher_out(facts, card)
    if both.after(both.partner_wins) > both.after(both.seat_wins):
        if higher and facts.trick and facts.winning()[0] is both.seat.partner:
            winning = counting.who_is_winning(facts)
            yield from found(weight / 2, winning, higher, both.so("give-before-lost"))
    elif higher:
        yield from found(weight, higher, both.so("bank", number=card.points))
    elif both.instead(is_trumped) > both.instead(lost) / 2:
        count = counting.many_out(facts, card.suit) or counting.trumps(facts)
        yield from found(weight, top, count, both.so("cash-early"))
    else:
        yield from found(weight, top, both.so("use-or-lose"))


def _banking_an_equal(both: Comparison, card: Card, other: Card) -> Iterator[Finding]:
    """The two would win the same tricks, so the one with more points goes while it is safe."""
    facts = both.facts
    are_equal = card.suit is other.suit and facts.above(card) == facts.above(other)
    wins = facts.takes_the_lead(card) and both.after(both.seat_wins) >= USUALLY
    if are_equal and wins and card.points > other.points:
        told = both.so("bank", number=card.points)
        yield from found(PROVED, counting.higher_out(facts, card), told)


def _keeping_a_winner(both: Comparison, card: Card, other: Card) -> Iterator[Finding]:
    facts = both.facts

    def wins_later(line: Line) -> bool:
        return any(winning_card(trick) in (card, other) for trick in line.tricks[1:])

    kept = wins_with(other)

    def is_trump(line: Line) -> float:
        return (other.suit is line.trump) - (card.suit is line.trump)

    def is_reversed(line: Line) -> bool:
        return bool(line.call and line.call.reverse)

    if not both.explains(wins_later) or max(both.after(kept), both.when_it_gains(kept)) < OFTEN:
        return
    # A trick won later is no gain if it only makes up for this one.
    gained = both.weight(wins_later) + min(0.0, both.weight(both.we_win))
    weight, top = TRICK * max(SLIGHT, gained), counting.top_card(facts, other)
    is_enough = facts.trick and facts.takes_the_lead(card) and facts.takes_the_lead(other)
    reverses = counting.reversing(facts)
    if reverses and both.after(is_reversed) >= LIKELY and other.strength < card.strength:
        yield from found(weight, reverses, both.so("before-reversing"))
    elif is_enough and both.after(both.seat_wins) >= LIKELY and facts.above(card, [other]):
        kind = "spare-trump" if facts.is_trump(other) else "spare"
        is_safe = facts.sure_winner(card) or both.rise(both.we_win) >= 0
        told = both.so(kind if is_safe else f"{kind}-at-a-risk")
        count = counting.plays_last(facts) or counting.top_card(facts, card) or top
        yield from found(weight, count or counting.who_is_winning(facts), told)
    elif facts.is_trump(other) and not facts.is_trump(card):
        is_trumping = facts.trick and facts.takes_the_lead(other)
        count = counting.empty_trick(facts) if is_trumping else None
        kind = "keep-for-trumping" if not facts.trick and facts.above(other) else "keep-trump"
        if not facts.trick:
            count = counting.higher_out(facts, other) if other.points else None
        elif card.points > other.points and counting.partner_out(facts, facts.trick[0].suit):
            # What needs explaining is why the points go in.
            weight, count = LAST_RESORT, None
        count = count or counting.last_trump(facts, other) or top or counting.trumps(facts)
        yield from found(weight, count, both.so(kind))
    elif card.suit is other.suit and facts.above(card) == facts.above(other):
        return  # whichever is kept wins the same tricks
    elif top:
        # A card that would win now as well is kept for what it may catch.
        wins_now = not facts.trick or facts.takes_the_lead(other)
        unseen = max(facts.out(other.suit), key=lambda each: each.points, default=None)
        if wins_now and unseen and unseen.points and both.after(falls_with(other, unseen)) >= CLEAR:
            count = reason("lower-out", unseen=unseen, held=other)
            yield from found(weight, count, both.so("keep-to-catch"))
        else:
            yield from found(weight, top, both.so("keep"))
    elif both.view.trump is None and both.after(is_trump) >= CLEAR:
        yield from found(weight, counting.who_called(facts), both.so("keep-likely-trump"))
    elif len(facts.above(other)) == 1:
        yield from found(weight, counting.higher_out(facts, other), both.so("keep-second"))
    else:
        yield from found(weight / 2, counting.few_out(facts, other.suit), both.so("keep"))


def _keeping_to_catch(both: Comparison, other: Card) -> Iterator[Finding]:
    facts = both.facts
    for unseen in of_suit(facts.outstanding, other.suit):
        lost = both.loses(unseen)
        can_catch = facts.above(unseen, facts.own) == (other,)
        is_caught = can_catch and both.after(falls_with(other, unseen)) >= CLEAR
        if unseen.points and is_caught and both.rise(lost) <= -SLIGHT:
            count = reason("lower-out", unseen=unseen, held=other)
            weight = -(1 + unseen.points) * both.weight(lost)
            yield from found(weight, count, both.so("keep-to-catch"))


def _guarding(both: Comparison, card: Card, other: Card) -> Iterator[Finding]:
    """`other` is needed to play under the one card that beats a higher card of the hand."""
    facts, suit = both.facts, of_suit(both.view.hand, other.suit)
    if card.suit is other.suit or len(suit) != 2:
        return
    for held in facts.above(other, suit):
        lost, wins = both.loses(held), wins_with(held)
        if len(facts.above(held)) == 1 and max(-both.rise(lost), both.rise(wins)) >= SLIGHT:
            weight = -2 * held.points * both.weight(lost) + TRICK * both.weight(wins)
            told = both.so("guard-nine" if held.rank == "9" else "guard", held=held)
            yield from found(weight, counting.higher_out(facts, held), told)


def _driving_out(both: Comparison, card: Card) -> Iterator[Finding]:
    facts = both.facts
    if facts.trick and not facts.takes_the_lead(card):
        return
    for held in facts.above(card, both.view.hand):
        wins = wins_with(held)
        if len(facts.above(held)) == 1 and both.explains(wins):
            if len(facts.above(card)) == 1:
                told = both.so("drive-out", held=held)
            elif held is both.other:
                told = both.so("keep-second")
            else:
                continue
            yield from found(TRICK * both.weight(wins), counting.higher_out(facts, held), told)


def _emptying_a_suit(both: Comparison, card: Card, other: Card) -> Iterator[Finding]:
    def ruffs_it(line: Line) -> bool:
        return any(
            trick.winner is both.seat and trick.cards[0].suit is card.suit and is_ruffed(trick)
            for trick in line.tricks[1:]
        )

    length, others = (len(of_suit(both.view.hand, each.suit)) for each in (card, other))
    is_shorter = length < others or (both.facts.is_trump(other) and card.suit is not other.suit)
    if is_shorter and both.explains(ruffs_it):
        short, told = counting.short_suit(both.facts, card), both.so("empty-suit", suit=card.suit)
        yield from found(TRICK * both.weight(ruffs_it), short, told)


def _saving_the_pair(both: Comparison, other: Card) -> Iterator[Finding]:
    def says_pair(line: Line) -> bool:
        return line.pair is both.seat and line.trump is other.suit

    royals = pair_of(other.suit)
    holds_both = other in royals and set(royals) <= set(both.view.hand)
    if holds_both and both.rise(says_pair) >= SLIGHT and both.facts.would_pair_count():
        weight = 2 * PAIR_VALUE * both.weight(says_pair)
        yield from found(weight, reason("holds-pair", cards=royals), both.so("keep-pair"))


def _opening_the_trump(both: Comparison, card: Card, other: Card) -> Iterator[Finding]:
    def opens(line: Line) -> bool:
        return line.revealed_in == 0

    facts, rise = both.facts, both.rise(opens)
    if facts.trick:
        return
    is_ours = both.view.bidder not in facts.opponents()
    if is_ours and rise >= CLEAR and both.after(opens) >= OFTEN and both.has_more_trumps():
        few = counting.few_out(facts, card.suit)
        yield from found(rise, few, counting.who_called(facts), both.so("open-trump"))
    elif rise <= -CLEAR and both.instead(opens) >= OFTEN and both.has_fewer_trumps():
        few = counting.few_out(facts, other.suit)
        yield from found(-rise, few, counting.who_called(facts), both.so("keep-hidden"))
