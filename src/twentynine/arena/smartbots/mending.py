"""Mends a request whose details do not add up, when the choice that it asks for is clear.

The contest's own sample requests are of this kind, and they are the first that anybody sends.
"""

from dataclasses import replace

from twentynine.arena.smartbots.protocol import RULES
from twentynine.arena.smartbots.request import Duellist, Request, Team
from twentynine.game import Bid, Move, Phase, Seat, Word
from twentynine.game.cards import of_suit
from twentynine.game.dealing import seats_from


def mended(request: Request) -> Request:
    """The request with the shortest auction that leads to its choice. No card is changed."""
    if request.phase is Phase.AUCTION:
        calls, highest = _duel(request)
        return replace(request, calls=calls, defender=Duellist(bid=highest), challenger=Duellist())
    if request.phase is Phase.TRUMP:
        return replace(request, calls=_sold(request.seat, request.seat, _highest(request)))
    if _asks_though_it_can_follow(request):
        request = replace(request, asked=None)
    bid = _in_range(max(team.bid for team in request.teams) or _highest(request))
    opener = request.plays()[0][0][0]
    teams = tuple(Team(team.seats, bid) for team in request.teams)
    return replace(request, calls=_sold(opener, _bidder(request), bid), teams=teams)


def _duel(request: Request) -> tuple[tuple[Move, ...], int]:
    """The calls, and the bid to beat. Where two fields disagree, the higher bid counts."""
    seat, defender, challenger = request.seat, request.defender, request.challenger
    if max(_highest(request), request.highest_bid) <= 0:
        return (), 0
    highest = _in_range(max(_highest(request), request.highest_bid))
    rivals = [challenger.seat, defender.seat, *_bidders(request), seats_from(seat, RULES)[-1]]
    rival = next(other for other in rivals if other and other is not seat)
    opening = _in_range(defender.bid)
    if defender.seat is seat and opening < challenger.bid == highest:
        return (*_opened(seat, opening, rival), Move(rival, Bid(highest))), highest
    return _opened(rival, highest, seat), highest


def _opened(opener: Seat, bid: int, junior: Seat) -> tuple[Move, ...]:
    """A bid, and passes until it is the junior's turn."""
    order = seats_from(opener, RULES)
    passes = (Move(seat, Word.PASS) for seat in order[1 : order.index(junior)])
    return Move(opener, Bid(bid)), *passes


def _sold(opener: Seat, bidder: Seat, bid: int) -> tuple[Move, ...]:
    only_bid = Bid(_in_range(bid))
    return tuple(Move(s, only_bid if s is bidder else Word.PASS) for s in seats_from(opener, RULES))


def _bidder(request: Request) -> Seat:
    """The likeliest bidder: the latest to bid from the team that has the contract."""
    team = max(request.teams, key=lambda team: team.bid)
    seats = [*_bidders(request), *seats_from(RULES.next_seat(request.seat), RULES)]
    # Before the reveal, the bidder is told the trump.
    may_be_me = request.trump is not None
    seats = [seat for seat in seats if may_be_me or seat is not request.seat]
    return next((seat for seat in seats if team.bid > 0 and seat in team.seats), seats[0])


def _bidders(request: Request) -> list[Seat]:
    """The seats that have bid, the latest first."""
    return [seat for seat, action in reversed(request.calls) if isinstance(action, Bid)]


def _highest(request: Request) -> int:
    return max((bid.points for _, bid in request.calls if isinstance(bid, Bid)), default=0)


def _in_range(bid: int) -> int:
    return min(max(bid, RULES.min_bid), RULES.top_bid)


def _asks_though_it_can_follow(request: Request) -> bool:
    """Whether this seat asks for the trump although it holds the suit led."""
    just_asked = request.asked == (request.seat, len(request.tricks))
    return just_asked and bool(request.played and of_suit(request.hand, request.played[0].suit))
