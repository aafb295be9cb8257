"""What a player could have counted, as reasons. Each is None where it does not hold."""

from collections.abc import Iterable

from twentynine.analysis.reasons.facts import Facts
from twentynine.analysis.reasons.telling import Reason, reason
from twentynine.game import Card, Seat, Suit
from twentynine.game.cards import PACK, RANKS, of_suit, points_in
from twentynine.game.outlook import needs

# With more of a suit still out, a player would expect everybody to follow.
_FEW = 4
# A longer list of cards is harder to take in than their number.
_MOST_LISTED = 3


def few_out(facts: Facts, suit: Suit) -> Reason | None:
    out = len(facts.out(suit))
    if not out:
        return reason("none-out", suit=suit)
    return reason("few-out", number=out, seen=len(RANKS) - out, suit=suit) if out <= _FEW else None


def many_out(facts: Facts, suit: Suit) -> Reason | None:
    out = len(facts.out(suit))
    may_follow = not any(facts.has_none(seat, suit) for seat in facts.opponents())
    return reason("many-out", out=out, suit=suit) if out > _FEW and may_follow else None


def opponent_out(facts: Facts, suit: Suit, among: Iterable[Seat] = Seat) -> Reason | None:
    """Only one who could trump it."""
    for seat in facts.opponents(among):
        if facts.has_none(seat, suit) and facts.may_trump(seat) and suit is not facts.view.trump:
            return reason("opponent-out", opponent=seat, suit=suit)
    return None


def why_they_may_trump(facts: Facts, suit: Suit, among: Iterable[Seat] = Seat) -> Reason | None:
    return opponent_out(facts, suit, among) or few_out(facts, suit)


def partner_out(facts: Facts, suit: Suit) -> Reason | None:
    return reason("partner-out", suit=suit) if facts.has_none(facts.seat.partner, suit) else None


def short_suit(facts: Facts, card: Card) -> Reason | None:
    held = facts.by_rank(of_suit(facts.own, card.suit))
    if len(held) == 1:
        return reason("only-card", held=card)
    return reason("two-cards", cards=held, suit=card.suit) if len(held) == 2 else None


def higher_out(facts: Facts, card: Card) -> Reason | None:
    above = facts.above(card)[:_MOST_LISTED]
    return reason("higher-out", number=len(above), cards=above, held=card) if above else None


def between(facts: Facts, card: Card, lower: Card) -> Reason | None:
    cards = tuple(each for each in facts.above(lower) if facts.above(each, [card]))[:_MOST_LISTED]
    return (
        reason("between", number=len(cards), cards=cards, held=card, lower=lower) if cards else None
    )


def top_card(facts: Facts, card: Card) -> Reason | None:
    if facts.above(card):
        return None
    if not facts.out(card.suit):
        return few_out(facts, card.suit)
    if held := facts.above(card, facts.own):
        return reason("top-in-hand", cards=held, held=card, suit=card.suit)
    gone = facts.above(card, PACK)
    if 0 < len(gone) <= _MOST_LISTED:
        return reason("now-top", number=len(gone), cards=gone, held=card, suit=card.suit)
    return reason("top-card", held=card, suit=card.suit)


def trumps(facts: Facts) -> Reason | None:
    view = facts.view
    if view.trump is None or view.soloist:
        return None
    if not any(map(facts.may_trump, facts.opponents())):
        return reason("their-trumps-gone")
    out, mine = facts.out(view.trump), len(of_suit(facts.own, view.trump))
    if len(out) <= _MOST_LISTED or not mine:
        return reason("trumps-out", number=len(out), cards=out)
    return reason("trump-count", number=len(out), mine=mine)


def last_trump(facts: Facts, card: Card) -> Reason | None:
    is_last = facts.is_trump(card) and of_suit(facts.own, card.suit) == (card,)
    return reason("last-trump", held=card) if is_last else None


def who_called(facts: Facts) -> Reason | None:
    """Before the reveal. The bidder can count the trumps instead."""
    bidder = facts.view.bidder
    if facts.view.reveal or facts.view.soloist or bidder is None:
        return None
    if bidder is facts.seat:
        return trumps(facts)
    if bidder is facts.seat.partner:
        return reason("partner-called")
    return reason("opponent-called", opponent=bidder)


def reversing(facts: Facts) -> Reason | None:
    view = facts.view
    if view.reveal or view.soloist or view.rules.reverse == "off":
        return None
    if view.call:
        return reason("will-reverse") if view.call.reverse else None
    return reason("may-reverse")


def who_is_winning(facts: Facts) -> Reason | None:
    if not facts.trick:
        return None
    (seat, winner), later = facts.winning(), facts.still_to_play()
    is_unbeaten = not facts.above(winner, (*facts.outstanding, *facts.own))
    if seat is facts.seat.partner:
        if not later:
            return reason("partner-has-trick", winner=winner)
        return reason("partner-unbeaten" if is_unbeaten else "partner-winning", winner=winner)
    if facts.seat.partner not in later and not facts.view.soloist:
        return reason("partner-has-played", opponent=seat, winner=winner)
    if is_unbeaten:
        return reason("opponent-unbeaten", opponent=seat, winner=winner)
    return at_stake(facts)


def at_stake(facts: Facts) -> Reason | None:
    """The points that an opponent is winning."""
    if not facts.trick or facts.winning()[0].side is facts.seat.side:
        return None
    seat, winner = facts.winning()
    if not points_in(facts.trick):
        return reason("opponent-ahead", opponent=seat, winner=winner)
    return reason("opponent-winning", number=points_in(facts.trick), opponent=seat, winner=winner)


def empty_trick(facts: Facts) -> Reason | None:
    """Late in the deal, the hands still to play have few cards without points to give."""
    may_fill = len(facts.view.hand) <= _FEW and facts.still_to_play()
    is_empty = facts.trick and not points_in(facts.trick)
    return reason("empty-trick") if is_empty and not may_fill else None


def plays_last(facts: Facts) -> Reason | None:
    return None if facts.still_to_play() else reason("plays-last")


def has_enough(facts: Facts) -> Reason | None:
    needed = needs(facts.view)
    return reason("has-enough") if needed and not facts.seat.side.of(needed) else None


def equal_cards(facts: Facts, card: Card) -> Reason | None:
    """Every legal move is a card that does just what this one does."""
    legal = facts.view.legal_actions
    cards = facts.by_rank(each for each in legal if isinstance(each, Card))
    rivals = (*facts.outstanding, *([facts.winning()[1]] if facts.trick else []))
    # Points matter only to a card that can be captured.
    kinds = {
        (each.suit, above := facts.above(each, rivals), above and each.points)
        for each in (card, *cards)
    }
    return (
        reason("equal-cards", cards=cards) if len(kinds) == 1 < len(cards) == len(legal) else None
    )
