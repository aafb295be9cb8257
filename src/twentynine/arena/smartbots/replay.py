"""Turns a request back into a deal, by replaying it through the engine on placeholder hands."""

from twentynine.arena.smartbots.mending import mended
from twentynine.arena.smartbots.placeholder_hands import placeholder_hands
from twentynine.arena.smartbots.protocol import ROUTES, RULES, ProtocolError
from twentynine.arena.smartbots.request import Request, is_top_bid
from twentynine.game import Action, Deal, IllegalAction, Phase, Seat, Side, Suit, View, Word
from twentynine.game.dealing import seats_from
from twentynine.game.errors import N_


def deal_for(request: Request) -> Deal:
    """A deal that gives the seat its view. Only the order of its played cards is lost.

    The seat has no legal actions when it is asked to bid after the top bid has won.
    """
    try:
        return _replayed(request)
    except ProtocolError:
        return _replayed(mended(request))


def _replayed(request: Request) -> Deal:
    opener = request.calls[0].seat if request.calls else request.seat
    dealer = seats_from(opener, RULES)[-1]
    deal = Deal.from_hands(placeholder_hands(request), rules=RULES, dealer=dealer)
    deal = _after_auction(deal, request)
    if request.phase is Phase.AUCTION and _is_owed_a_pass(deal, request, request.seat):
        return deal
    if request.phase is Phase.PLAY and deal.phase is Phase.TRUMP:
        deal = _after_play(deal, request)
    if deal.phase is not request.phase:
        raise ProtocolError(
            N_("bidHistory does not lead to {route}: by it the deal's phase is {phase}"),
            route=ROUTES[request.phase],
            phase=deal.phase.value,
        )
    _check_turn(deal, request, request.seat)
    _check_summaries(deal.view(request.seat), request)
    return deal


def _after_auction(deal: Deal, request: Request) -> Deal:
    for seat, action in request.calls:
        if action is Word.PASS and _is_owed_a_pass(deal, request, seat):
            continue
        if deal.phase is not Phase.AUCTION or action is None:
            raise ProtocolError(N_("bidHistory goes on after the auction has ended"))
        deal = _after(deal, request, seat, action)
    return deal


def _is_owed_a_pass(deal: Deal, request: Request, seat: Seat) -> bool:
    """The contest still asks the other seats once the top bid has ended our auction."""
    is_sold = deal.phase is Phase.TRUMP and seat is not deal.turn
    return is_sold and any(map(is_top_bid, request.calls))


def _after_play(deal: Deal, request: Request) -> Deal:
    if request.trump is None and (request.asked or deal.turn is request.seat):
        raise ProtocolError(N_("trumpSuit must name the suit, since this player knows it"))
    # While the trump is hidden from this seat, any suit gives it the same view.
    deal = deal.apply(f"trump:{request.trump or Suit.SPADES}")
    for number, (seats, cards) in enumerate(request.plays()):
        for position, seat in enumerate(seats[: len(cards) + 1]):
            if request.asked == (seat, number):
                deal = _after(deal, request, seat, Word.REVEAL)
            if position < len(cards):
                deal = _after(deal, request, seat, cards[position])
        if number < len(request.tricks) and deal.turn is not request.tricks[number].winner:
            raise ProtocolError(
                N_("trick {number} of handsHistory was won by {winner}, not {named}"),
                number=number + 1,
                winner=request.name(deal.turn),
                named=request.name(request.tricks[number].winner),
            )
    return deal


def _after(deal: Deal, request: Request, seat: Seat, action: Action) -> Deal:
    _check_turn(deal, request, seat)
    try:
        return deal.apply(action)
    except IllegalAction as error:
        raise ProtocolError(
            N_("{action} by {name}, who sits {seat}, is illegal: {cause}"),
            action=str(action),
            name=request.name(seat),
            seat=seat,
            cause=error,
        ) from None


def _check_turn(deal: Deal, request: Request, seat: Seat) -> None:
    if deal.turn is not seat:
        raise ProtocolError(
            N_("{name} acts out of turn: after {count} actions it is the turn of {due}"),
            name=request.name(seat),
            count=len(deal.history),
            due=request.name(deal.turn),
        )


def _check_summaries(view: View, request: Request) -> None:
    """The fields that repeat what the history says must agree with it."""
    if request.phase is Phase.AUCTION and request.highest_bid != (view.bid or 0):
        raise ProtocolError(N_("bidState and bidHistory disagree on the highest bid"))
    if request.asked and view.reveal is None:
        raise ProtocolError(N_("trumpRevealed names a turn that has not come"))
    partnerships = {frozenset(seat for seat in Seat if seat.side is side) for side in Side}
    if request.teams and {frozenset(team.seats) for team in request.teams} != partnerships:
        raise ProtocolError(N_("teams must pair the players who sit opposite in playerIds"))
    for team in request.teams:
        if view.bidder in team.seats and team.bid != view.bid:
            raise ProtocolError(N_("teams and bidHistory disagree on the bid"))
