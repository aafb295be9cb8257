"""Why one card does better than another in the tricks still to come."""

from collections.abc import Iterator

from twentynine.analysis.reasons.comparison import (
    CLEAR,
    OFTEN,
    SLIGHT,
    TRICK,
    USUALLY,
    Comparison,
    Finding,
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
    yield from _other_cards(both, card, other)
    if not both.view.soloist:
        yield from _cashing(both, card)
        yield from _trumps(both, card, other)
        yield from _emptying_a_suit(both, card, other)
        yield from _saving_the_pair(both, other)
        yield from _opening_the_trump(both, card, other)
        yield from about_annulling(both)


def about_annulling(both: Comparison) -> Iterator[Finding]:
    def is_annulled(line: Line) -> bool:
        return not line.gain

    rise = both.rise(is_annulled)
    if rise >= CLEAR and both.instead(lambda line: line.gain) < 0:
        yield Finding(2 * TRICK * rise, [reason("annuls")])
    elif rise <= -CLEAR and both.after(lambda line: line.gain) > 0:
        yield Finding(-2 * TRICK * rise, [reason("avoids-annulling")])


def _cashing(both: Comparison, card: Card) -> Iterator[Finding]:
    lost = both.loses(card)
    if not card.points or both.instead(lost) < OFTEN or both.rise(lost) > -2 * SLIGHT:
        return

    def is_trumped(line: Line) -> bool:
        trick = line.trick_with[card]
        return bool(lost(line)) and trick.cards[0].suit is card.suit and is_ruffed(trick)

    kind = "ruffed-later" if both.instead(is_trumped) >= OFTEN else "lost-later"
    if kind == "lost-later" and both.after(both.seat_wins) < both.after(both.partner_wins):
        kind = "stranded"
    yield Finding(-(card.points + 1) * both.weight(lost), [reason(kind, card=card)])


def _keeping_a_winner(both: Comparison, card: Card, other: Card) -> Iterator[Finding]:
    def wins_later(line: Line) -> bool:
        return any(winning_card(trick) in (card, other) for trick in line.tricks[1:])

    if both.after(wins_with(other)) >= OFTEN and both.rise(wins_later) >= SLIGHT:
        is_trump = other.suit is both.view.trump
        if both.instead(both.seat_wins) < USUALLY:
            told = reason("keeps-trump" if is_trump else "keeps", other=other)
        elif both.after(both.partner_wins) >= USUALLY:
            told = reason("partner-anyway-trump" if is_trump else "partner-anyway", other=other)
        elif both.after(both.seat_wins) >= USUALLY:
            told = reason("spares-trump" if is_trump else "spares", card=card, other=other)
        else:
            told = reason("can-wait", other=other)
        # A trick won later is no gain if it only makes up for this one.
        gained = both.weight(wins_later) + min(0.0, both.weight(both.we_win))
        yield Finding(TRICK * max(SLIGHT, gained), [told])
    elif other.points and not both.view.soloist and both.rise(both.loses(other)) <= -SLIGHT:
        weight = -other.points * both.weight(both.loses(other))
        yield Finding(weight, [reason("comes-home", other=other)], is_bare=True)


def _trumps(both: Comparison, card: Card, other: Card) -> Iterator[Finding]:
    trump, is_lead = both.view.trump, not both.facts.trick
    ours, theirs = both.our_later_ruffs, both.their_later_ruffs

    def is_trump_led(line: Line) -> bool:
        return line.trick_with[card].cards[0].suit is line.trump

    def their_ruffs(line: Line) -> int:
        return theirs(line) + both.they_ruff(line)

    def our_ruffs(line: Line) -> int:
        return ours(line) + (both.we_win(line) and is_ruffed(line.tricks[0]))

    if both.rise(their_ruffs) <= -SLIGHT:
        weight = -TRICK * both.weight(their_ruffs)
        if is_lead and other.suit is not card.suit and both.after(is_trump_led) >= USUALLY:
            yield Finding(weight, [reason("draws" if trump else "may-draw", card=card)])
        elif both.rise(theirs) <= -CLEAR:
            yield Finding(weight, [reason("more-ruffs", other=other)], is_bare=True)
    if is_lead and other.suit is trump is not card.suit and both.rise(our_ruffs) >= SLIGHT:
        yield Finding(TRICK * both.weight(our_ruffs), [reason("spends-trumps", other=other)])
    is_cheap = is_lead and not card.points and both.after(both.they_ruff) >= OFTEN
    if is_cheap and both.rise(both.they_ruff) >= CLEAR and both.rise(theirs) <= -CLEAR:
        yield Finding(-TRICK * both.weight(theirs) / 2, [reason("forces", card=card)])


def _emptying_a_suit(both: Comparison, card: Card, other: Card) -> Iterator[Finding]:
    def ruffs_it(line: Line) -> bool:
        return any(
            trick.winner is both.seat and trick.cards[0].suit is card.suit and is_ruffed(trick)
            for trick in line.tricks[1:]
        )

    if card.suit is not other.suit and both.rise(ruffs_it) >= SLIGHT:
        told = reason("shortens", card=card, suit=card.suit)
        yield Finding(TRICK * both.weight(ruffs_it), [told])


def _saving_the_pair(both: Comparison, other: Card) -> Iterator[Finding]:
    def says_pair(line: Line) -> bool:
        return line.pair is both.seat and line.trump is other.suit

    royals = pair_of(other.suit)
    holds_both = other in royals and set(royals) <= set(both.view.hand)
    if holds_both and both.rise(says_pair) >= SLIGHT and both.facts.would_pair_count():
        told = reason("breaks-pair", other=other, cards=royals)
        yield Finding(2 * PAIR_VALUE * both.weight(says_pair), [told])


def _opening_the_trump(both: Comparison, card: Card, other: Card) -> Iterator[Finding]:
    def opens(line: Line) -> bool:
        return line.revealed_in == 0

    rise = both.rise(opens)
    if rise >= CLEAR and both.after(opens) >= OFTEN and both.has_more_trumps():
        yield Finding(rise, [reason("opens", card=card)])
    elif rise <= -CLEAR and both.instead(opens) >= OFTEN and both.has_fewer_trumps():
        yield Finding(-rise, [reason("opens-for-them", other=other)])


def _other_cards(both: Comparison, card: Card, other: Card) -> Iterator[Finding]:
    """The cards that are not played now, and whose fate the choice changes."""
    for held in (held for held in both.view.hand if held not in (card, other)):
        lost, wins = both.loses(held), wins_with(held)
        if held.points and not both.view.soloist and both.rise(lost) <= -SLIGHT:
            weight = -held.points * both.weight(lost)
            if _is_guard(both, other, held) and card.suit is not other.suit:
                kind = "guards-nine" if held.rank == "9" else "guards"
                yield Finding(2 * weight, [reason(kind, other=other, held=held)])
            else:
                yield Finding(weight, [reason("costs", other=other, held=held)], is_bare=True)
        if both.rise(wins) >= 2 * SLIGHT:
            weight = TRICK * both.weight(wins) / 2
            yield Finding(weight, [reason("sets-up", card=card, held=held)], is_bare=True)
    # In another suit, no player could see how the choice bears on the card.
    for unseen in of_suit(both.facts.outstanding, card.suit):
        lost = both.loses(unseen)
        if unseen.points and not both.view.soloist and both.rise(lost) <= -SLIGHT:
            weight = -unseen.points * both.weight(lost) / 2
            yield Finding(weight, [reason("catches", card=card, unseen=unseen)], is_bare=True)


def _is_guard(both: Comparison, low: Card, high: Card) -> bool:
    """Whether `low` is needed to play under an unseen card that would beat `high`."""
    beats = both.facts.ranking.beats
    if low.suit is not high.suit or not beats(high, low):
        return False
    above = [card for card in of_suit(both.facts.outstanding, high.suit) if beats(card, high)]
    below = [card for card in of_suit(both.view.hand, high.suit) if beats(high, card)]
    return len(below) <= len(above)
