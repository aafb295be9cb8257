"""Why to ask for the trump or not, and why to say Pair."""

from collections.abc import Iterator

from twentynine.analysis.reasons.comparison import (
    CLEAR,
    OFTEN,
    SLIGHT,
    TRICK,
    USUALLY,
    Comparison,
    Finding,
)
from twentynine.analysis.reasons.plans import about_annulling
from twentynine.analysis.reasons.telling import Reason, reason
from twentynine.bots.search.lines import Line
from twentynine.game import Card, View
from twentynine.game.cards import points_in
from twentynine.game.contract import Contract
from twentynine.game.scoring import PAIR_VALUE, target


def for_the_pair(view: View) -> Iterator[Reason]:
    if view.bidder and view.bid:
        moved = target(Contract(view.bidder, view.bid), view.seat, view.rules)
        if moved != view.bid:
            yield reason("pair", bid=view.bid, target=moved)


def for_asking_now(both: Comparison) -> Iterator[Finding]:
    facts, rise = both.facts, both.rise(both.we_win)
    points = points_in(facts.trick)
    at_stake = []
    if points and facts.winning()[0].side is not both.seat.side:
        at_stake = [reason("ask", number=points, seat=facts.winning()[0])]
    if rise >= CLEAR and both.after(both.we_win) >= OFTEN:
        wins = reason("ask-wins" if both.after(both.we_win) >= USUALLY else "ask-may-win")
        told = [*at_stake, wins]
        if not at_stake and isinstance(both.other, Card):
            told.append(reason("loses-more", other=both.other))
        yield Finding((TRICK + points) * both.weight(both.we_win), told)
    elif at_stake and (rise > 0 or not both.lines):
        yield Finding(points * rise, at_stake)


def for_asking_later(both: Comparison) -> Iterator[Finding]:
    def says_pair(line: Line) -> bool:
        return line.pair is not None and line.pair.side is both.seat.side

    if both.rise(says_pair) >= SLIGHT and both.facts.would_pair_count():
        yield Finding(PAIR_VALUE * both.weight(says_pair), [reason("ask-for-pair")])
    ours = both.our_later_ruffs
    if both.has_more_trumps() and both.rise(ours) >= 0:
        yield Finding(0.5 + TRICK * both.weight(ours), [reason("ask-more-trumps")])
    if low := _turned_over(both, are_low=True):
        yield Finding(len(low) / 2, [reason("ask-reverses", cards=low)])
    yield from about_annulling(both)


def against_asking_now(both: Comparison, card: Card) -> Iterator[Finding]:
    if both.after(both.partner_wins) >= USUALLY:
        yield Finding(1.0, [reason("no-need-to-ask", card=card)])
    elif both.instead(both.they_win) >= USUALLY:
        yield Finding(1.0, [reason("ask-in-vain")])


def against_asking_later(both: Comparison) -> Iterator[Finding]:
    def spends_a_trump(line: Line) -> bool:
        trick = line.tricks[0]
        return trick.cards[trick.seats.index(both.seat)].suit is line.trump

    theirs = both.their_later_ruffs
    if both.has_fewer_trumps():
        yield Finding(0.6 - TRICK * both.weight(theirs), [reason("ask-helps-them")])
    elif both.rise(theirs) <= -CLEAR:
        yield Finding(-TRICK * both.weight(theirs), [reason("ask-lets-them-ruff")])
    is_obliged = both.view.rules.asker != "free" and both.instead(spends_a_trump) >= USUALLY
    if is_obliged and both.rise(spends_a_trump) <= -OFTEN:
        yield Finding(0.5 + TRICK * both.weight(both.our_later_ruffs), [reason("ask-costs-trump")])
    if high := _turned_over(both, are_low=False):
        yield Finding(len(high) / 2, [reason("ask-spoils", cards=high)])
    yield from about_annulling(both)


def _turned_over(both: Comparison, *, are_low: bool) -> tuple[Card, ...]:
    """The cards at one end of their suits, if the reveal would usually reverse the ranks."""
    if both.after(lambda line: bool(line.call and line.call.reverse)) < USUALLY:
        return ()
    low = tuple(card for card in both.view.hand if card.rank in "78")
    high = tuple(card for card in both.view.hand if card.rank in "J9")
    cards, opposite = (low, high) if are_low else (high, low)
    return cards if len(cards) > len(opposite) else ()
