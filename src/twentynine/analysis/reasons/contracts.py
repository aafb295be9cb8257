"""Why to make one trump call and not another, to raise the stake or not, or to play alone."""

from collections.abc import Iterator

from twentynine.analysis.reasons.comparison import (
    LIKELY,
    OFTEN,
    USUALLY,
    Comparison,
    mean,
)
from twentynine.analysis.reasons.hands import jacks_in, strong_hand, trumps_under, weak_hand
from twentynine.analysis.reasons.telling import Reason, reason
from twentynine.bots.basic.match_point import raises_at_match_point
from twentynine.game import Card, TrumpCall, View, Word
from twentynine.game.cards import PACK, SUITS, Cards, of_suit, points_in, power
from twentynine.game.contract import STAKE_AFTER


def about_calling(both: Comparison, call: TrumpCall, other: TrumpCall | None) -> Iterator[Reason]:
    hand = both.view.hand
    held, longest = trumps_under(call, hand), max(len(of_suit(hand, suit)) for suit in SUITS)
    if other is None:
        rest = [len(of_suit(hand, suit)) for suit in SUITS if suit is not call.suit]
        if len(held) > max(rest) and not call.reverse:
            yield reason("longest", suit=call.suit, cards=held)
    elif call.suit and other.suit and call.suit is not other.suit:
        yield from _two_suits(call, other, hand)
    elif other.seventh and len(held) > 1:
        yield reason("not-by-luck", cards=held)
    elif held and not other.suit and not other.seventh:
        yield reason("can-trump", cards=held)
    elif other.suit and not call.suit and not call.seventh and len(of_suit(hand, other.suit)) < 3:
        yield reason("nobody-trumps", suit=other.suit)
    if call.seventh and longest == 1:
        yield reason("flat")
    elif call.seventh and other and other.suit and not of_suit(hand, other.suit):
        yield reason("no-trumps", suit=other.suit)
    elif call.seventh and longest == 2:
        yield reason("short-suit")
    if call.seventh and (jacks := jacks_in(hand)):
        yield reason("jacks-anyway", jacks=jacks)
    if call.reverse or (other and other.reverse):
        yield from _reversing(hand, call)


def _two_suits(call: TrumpCall, other: TrumpCall, hand: Cards) -> Iterator[Reason]:
    held, others = trumps_under(call, hand), trumps_under(other, hand)
    if not others:
        if held:
            yield reason("more-trumps-than-none", cards=held, suit=other.suit)
    elif len(held) > len(others):
        yield reason("more-trumps", cards=held, others=others)
    elif len(held) == len(others) and _height(call, held) > _height(other, others):
        yield reason("higher-trumps", cards=held, others=others)
    elif len(held) == len(others) and jacks_in(others) and not (call.reverse or other.reverse):
        yield reason("jack-wins-anyway", jacks=jacks_in(others), cards=held)


def _height(call: TrumpCall, cards: Cards) -> list[int]:
    return [power(card, reverse=call.reverse) for card in cards]


def _reversing(hand: Cards, call: TrumpCall) -> Iterator[Reason]:
    ranks = "78" if call.reverse else "J9"
    favoured = tuple(card for card in hand if card.rank in ranks)
    if favoured:
        yield reason("reversed-high" if call.reverse else "reversed-low", cards=favoured)
    jacks = tuple(card for card in hand if card.rank == "J" and card.suit is not call.suit)
    sinking = tuple(card for card in of_suit(hand, call.suit) if card.rank in "J9")
    if call.reverse and sinking:
        yield reason("cash-before-reversing", cards=sinking)
    elif call.reverse and favoured and jacks:
        yield reason("jacks-first", cards=jacks)


def about_the_stake(both: Comparison) -> Iterator[Reason]:
    view, is_raising = both.view, both.better is not Word.PASS
    if (by_score := raises_at_match_point(view)) is not None:
        if by_score == is_raising:
            yield reason("nothing-to-lose" if is_raising else "win-is-enough")
        return
    lines = [line for line in (both.lines if is_raising else both.other_lines) if line.gain]
    if not view.bidder or not view.bid:
        return
    is_ours, jacks = view.bidder.side is both.seat.side, jacks_in(view.hand)
    yield reason("to-beat", number=view.rules.top_bid - view.bid + 1, bid=view.bid)
    if is_raising and view.call and len(trumps_under(view.call, view.hand)) > 1:
        yield strong_hand(view.hand, view.call)
    elif is_raising and jacks:
        yield reason("jacks-worth", jacks=jacks, points=points_in(jacks))
    elif not is_raising:
        yield weak_hand(view.hand)
    won = mean(lambda line: line.gain > 0, lines)
    if is_raising and won > 0.5:
        yield reason("raise-on-made" if is_ours else "raise-on-fail")
    elif lines and not is_raising and 1 - won > LIKELY:
        yield reason("stay-on-fail" if is_ours else "stay-on-made")
    elif lines and not is_raising and won <= LIKELY:
        yield reason("stay-on-even")
    elif lines and not is_raising and _may_be_raised_again(view):
        yield reason("stay-for-the-reply")


def _may_be_raised_again(view: View) -> bool:
    return any(view.stake < after < view.rules.max_stake for after in STAKE_AFTER.values())


def about_playing_alone(both: Comparison) -> Iterator[Reason]:
    hand = both.view.dealt[both.seat]
    beatable = tuple(card for card in _in_order(hand) if _is_beatable(card, hand))
    if both.better is Word.SINGLE:
        if beatable and both.after(lambda line: line.gain > 0) >= USUALLY:
            yield reason("alone-usually", cards=beatable)
        elif beatable and both.after(lambda line: line.gain > 0) >= OFTEN:
            yield reason("alone-may-win", cards=beatable)
    elif beatable and Word.SINGLE in both.view.legal_actions:
        yield reason("beatable", cards=beatable)


def _is_beatable(card: Card, hand: Cards) -> bool:
    """Whether a higher card may be left after the hand's top cards of the suit are led."""
    outside = [other for other in of_suit(PACK, card.suit) if other not in hand]
    top = max((other.strength for other in outside), default=-1)
    masters = sum(held.strength > top for held in of_suit(hand, card.suit))
    return card.strength < top and masters < len(outside)


def _in_order(cards: Cards) -> Cards:
    return tuple(card for card in PACK if card in cards)
