"""The questions before the first lead: a double, a redouble, a set and a single hand.

Nearly always the answer is a pass, so against bots a page asks only when the call is plausible.
"""

from twentynine.bots.basic.bidding import worth
from twentynine.bots.basic.match_point import match_winner_if, needs_a_single
from twentynine.game import Phase, Seat, View, Word
from twentynine.game.cards import PACK, SUITS, Cards, of_suit
from twentynine.game.scoring import lead
from twentynine.tables.state import Table

QUESTIONS = (Phase.STAKE, Phase.SINGLE)

# What each high card counts for in a hand that does not know the trump.
_HIGH_CARDS = {"J": 4.0, "9": 1.2, "A": 0.2}
# These are set just below where `expert` begins to call, so that a bold player is still asked.
# A defender is asked with two jacks, with one against a bid of 18, and with none against 22.
_DOUBLE_FROM = 22
# A side within three game points of losing the match gains by a gamble, so one jack will do.
_NEAR_DEFEAT, _DOUBLE_FROM_NEAR_DEFEAT = 3, 20
_REDOUBLE_MARGIN = -1
_MOST_LOSERS, _MOST_LOSERS_IN_NEED = 2, 3


def is_skippable(table: Table, view: View) -> bool:
    """Whether a page may pass for this viewer without asking."""
    if view.phase not in QUESTIONS or not view.legal_actions or not table.has_one_person:
        return False
    # Whoever plays on from a review may have come for this very question.
    has_just_come = table.played_on and not table.endings and not table.own_moves
    return not has_just_come and nobody_would_call(view)


def nobody_would_call(view: View) -> bool:
    """For the view of the seat that is being asked."""
    seat = Seat(str(view.seat))
    if view.phase is Phase.SINGLE:
        most = _MOST_LOSERS_IN_NEED if needs_a_single(view) else _MOST_LOSERS
        return Word.SINGLE not in view.legal_actions or _losers(view.hand) > most
    # A raise costs nothing, on any cards, if losing the deal already loses the match.
    is_free = match_winner_if(view, seat.side.other) is seat.side.other
    return not (is_free or _might_raise(view, seat))


def _might_raise(view: View, seat: Seat) -> bool:
    bid, high_cards = view.bid or 0, sum(_HIGH_CARDS.get(card.rank, 0) for card in view.hand)
    if seat is view.bidder and view.call:
        # `worth` is too low for two jacks, and for a reversed order.
        is_underrated = view.call.reverse or high_cards >= 2 * _HIGH_CARDS["J"]
        return is_underrated or worth(view.hand, view.call) >= bid + _REDOUBLE_MARGIN
    if seat.partner is view.bidder:
        return high_cards >= _HIGH_CARDS["J"]
    worst = max(seat.side.other.of(view.score), -seat.side.of(view.score))
    is_near_defeat = view.rules.match_points - worst <= _NEAR_DEFEAT
    is_behind_in_short_match = view.rules.match_deals and lead(seat.side, view.score) < 0
    is_pressed = is_near_defeat or is_behind_in_short_match
    return bid + high_cards >= (_DOUBLE_FROM_NEAR_DEFEAT if is_pressed else _DOUBLE_FROM)


def _losers(hand: Cards) -> int:
    """The cards that could be beaten when led from the top, if each suit splits evenly."""
    count = 0
    for suit in SUITS:
        held = sorted((card.strength for card in of_suit(hand, suit)), reverse=True)
        outside = [card.strength for card in of_suit(PACK, suit) if card not in hand]
        count += sum(strength < max(outside) for strength in held[: (len(outside) + 1) // 2])
    return count


def skipped_single(table: Table, player: str) -> int | None:
    """The place of the single hand that was declined for the player, while they may go back to it.

    It is offered as the last four cards arrive, so they could not have asked for it sooner.
    """
    if not (table.unasked and table.match and table.is_practice_for(player)):
        return None
    deal, place = table.match.deal, table.unasked[-1]
    if player in table.movers[place:] or player in table.autoplay:
        return None
    return place if Word.SINGLE in deal.rewound(place).legal_actions() else None
