"""Judging the first four cards: the auction, the trump call and the stake."""

from twentynine.bots.basic.match_point import raises_at_match_point
from twentynine.game import Action, Bid, Seat, Suit, TrumpCall, View, Word
from twentynine.game.cards import Cards, of_suit, pair_of, power
from twentynine.game.contract import trump_calls

# A hand's worth is the card points that its side takes about half the time with that call.
# The figures were checked against deals between four of these bots.
BARE_WORTH = 11.5
TRUMP_LENGTH_WORTH = 1.8
# By a card's place in its suit, from the top: the jack, the nine, the ace, and the rest.
TRUMP_HONOUR_WORTH = (2.6, 1.3, 0.5)
SIDE_HONOUR_WORTH = (2.0, 0.6, 0.1)
NO_TRUMP_HONOUR_WORTH = (3.2, 1.0, 0.3)
PAIR_WORTH = 1.0
# Sevens and eights win tricks only after the reveal, and bring no points with them.
REVERSED_HONOUR_SHARE = 0.7
# The seventh card is a trump itself, and on average finds one more among the first four.
SEVENTH_CARD_WORTH = 2.6

# A defender doubles if the bid plus twice their high cards' worth reaches this:
# with two jacks from a bid of 16, and with one from 20.
DOUBLE_FROM = 24.0
# How far a hand's worth must exceed the bid to redouble, and a defence the double to set.
REDOUBLE_MARGIN = 3.0
SET_MARGIN = 5.0
# The bidder's partner does not know the trump, so redoubles on high cards worth two jacks.
PARTNER_REDOUBLES_FROM = 4.0
# Above this, even a fine four cards cannot promise the bid.
STRETCHED_BID = 21


def bid_or_pass(view: View, seat: Seat, choices: tuple[Action, ...]) -> Action:
    """Bid or hold as cheaply as possible, up to what the hand is worth, but never over partner."""
    cheapest = next(action for action in choices if isinstance(action, Bid))
    if Word.PASS not in choices:
        return cheapest
    if view.bidder is seat.partner:
        return Word.PASS
    return cheapest if cheapest.points <= best_worth(view) else Word.PASS


def best_worth(view: View) -> float:
    return max(worth(view.hand, call) for call in trump_calls(view.rules))


def trump_call(hand: Cards, choices: tuple[Action, ...]) -> TrumpCall:
    calls = [action for action in choices if isinstance(action, TrumpCall)]
    return max(calls, key=lambda call: worth(hand, call))


def raises_the_stake(view: View, seat: Seat) -> bool:
    """Whether to double, redouble or set, whichever is on offer."""
    if (by_score := raises_at_match_point(view)) is not None:
        return by_score
    bid, high_cards = view.bid or 0, _honours(view.hand, SIDE_HONOUR_WORTH)
    if seat is view.bidder and view.call:
        return worth(view.hand, view.call) >= bid + REDOUBLE_MARGIN
    if seat.partner is view.bidder:
        return high_cards >= PARTNER_REDOUBLES_FROM and bid < STRETCHED_BID
    needed = DOUBLE_FROM + (SET_MARGIN if view.stake > 1 else 0)
    return bid + 2 * high_cards >= needed


def worth(hand: Cards, call: TrumpCall) -> float:
    """The highest bid that these four cards justify under `call`."""
    if call.seventh:
        return BARE_WORTH + SEVENTH_CARD_WORTH + _honours(hand, SIDE_HONOUR_WORTH)
    if call.suit is None:
        return BARE_WORTH + _honours(hand, NO_TRUMP_HONOUR_WORTH, reverse=call.reverse)
    return BARE_WORTH + _worth_with_trumps(hand, call.suit, reverse=call.reverse)


def _worth_with_trumps(hand: Cards, suit: Suit, *, reverse: bool) -> float:
    trumps = of_suit(hand, suit)
    side_cards = tuple(card for card in hand if card.suit is not suit)
    return (
        TRUMP_LENGTH_WORTH * len(trumps)
        + _honours(trumps, TRUMP_HONOUR_WORTH, reverse=reverse)
        + _honours(side_cards, SIDE_HONOUR_WORTH, reverse=reverse)
        + PAIR_WORTH * set(pair_of(suit)).issubset(trumps)
    )


def _honours(cards: Cards, worths: tuple[float, ...], *, reverse: bool = False) -> float:
    places = [7 - power(card, reverse=reverse) for card in cards]
    total = sum(worths[place] for place in places if place < len(worths))
    return total * REVERSED_HONOUR_SHARE if reverse else total
