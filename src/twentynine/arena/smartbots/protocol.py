"""The Smart Bots protocol: a view as a request, and an action as an answer."""

from typing import Any

from twentynine.game import Action, Bid, Card, Phase, Rules, Seat, Side, Suit, TrumpCall, View, Word
from twentynine.game.cards import PACK
from twentynine.game.dealing import seats_from
from twentynine.game.errors import N_, ExplainedError, quoted
from twentynine.game.options import Topic
from twentynine.game.rules import OPTIONS

Json = dict[str, Any]

RULES = Rules.preset("smartbots")
ROUTES = {Phase.AUCTION: "/bid", Phase.TRUMP: "/chooseTrump", Phase.PLAY: "/play"}
LARGEST_MESSAGE = 64 * 1024

_SPELLING = {card: card.replace("A", "1") for card in PACK}
_CARDS = {spelling: card for card, spelling in _SPELLING.items()}


class ProtocolError(ExplainedError):
    """A message that is malformed or contradicts itself, or rules that no message can carry."""


def check_rules(rules: Rules) -> None:
    """A request names no rules, so the bot at the other end can only assume the contest's."""
    wanted, contest = rules.to_dict(), RULES.to_dict()
    # A bot is asked about one deal at a time, so the length of the match is nothing to it.
    about_a_deal = [name for name, option in OPTIONS.items() if option.topic is not Topic.MATCH]
    changed = [name for name in about_a_deal if wanted[name] != contest[name]]
    if changed:
        raise ProtocolError(
            N_("A bot URL plays by the smartbots rules, and cannot be told of changes to {names}"),
            names=", ".join(changed),
        )


def read_card(text: object) -> Card:
    if not isinstance(text, str) or text not in _CARDS:
        raise ProtocolError(
            N_("{text} is not a card: write a rank from J 9 1 T K Q 8 7 and a suit, as in 1S"),
            text=quoted(text),
        )
    return _CARDS[text]


def read_suit(text: object) -> Suit:
    if text not in tuple(Suit):
        raise ProtocolError(N_("{text} is not a suit: write S, H, D or C"), text=quoted(text))
    return Suit(str(text))


def read_bid(number: object) -> Bid | Word:
    if type(number) is not int or not 0 <= number < 100:
        raise ProtocolError(N_("{text} is not a bid, or 0 to pass"), text=quoted(number))
    return Bid(number) if number else Word.PASS


def request_for(view: View, remaining: float) -> Json:
    """What to post to `ROUTES[view.phase]`. Players are named by their seats."""
    request = {
        "playerId": view.seat,
        "playerIds": list(Seat),
        "cards": [_SPELLING[card] for card in view.hand],
        "timeRemaining": round(remaining * 1000, 3),
        "bidHistory": _bid_history(view),
    }
    if view.phase is Phase.AUCTION:
        return request | {"bidState": _bid_state(view)}
    return request | _play_state(view) if view.phase is Phase.PLAY else request


def answer_for(action: Action) -> Json:
    match action:
        case Card():
            return {"card": _SPELLING[action]}
        case Bid():
            return {"bid": action.points}
        case TrumpCall():
            return {"suit": action.suit}
    return {"revealTrump": True} if action is Word.REVEAL else {"bid": 0}


def actions_in(answer: object, phase: Phase) -> tuple[Action, ...]:
    """What an answer does: one action, or a reveal and then a card."""
    if not isinstance(answer, dict):
        raise ProtocolError(N_("the answer is not a JSON object"))
    if phase is Phase.AUCTION:
        return (read_bid(answer.get("bid")),)
    if phase is Phase.TRUMP:
        return (TrumpCall(f"trump:{read_suit(answer.get('suit'))}"),)
    card = answer.get("card")
    if answer.get("revealTrump") is not True:
        return (read_card(card),)
    return (Word.REVEAL, read_card(card)) if card else (Word.REVEAL,)


def _calls(view: View) -> list[tuple[Seat, int]]:
    return [
        (seat, action.points if isinstance(action, Bid) else 0)
        for seat, action in view.history
        if isinstance(action, Bid) or action is Word.PASS
    ]


def _bid_history(view: View) -> list[list[object]]:
    calls = _calls(view)
    if view.phase is not Phase.AUCTION:
        # The top bid ends our auction at once. The contest's goes on until the others have passed.
        out = {seat for seat, bid in calls if not bid} | {view.bidder}
        calls += [(seat, 0) for seat in seats_from(calls[0][0], view.rules) if seat not in out]
    return [list(call) for call in calls]


def _bid_state(view: View) -> Json:
    seat, calls = Seat(str(view.seat)), _calls(view)
    latest = dict(calls)
    # Seats enter the duel in order, so the first that has not passed is the senior.
    senior = next((speaker for speaker, bid in latest.items() if bid), seat)
    junior = seat if seat is not senior else view.bidder or view.rules.next_seat(seat)
    return {
        "defenderId": senior,
        "challengerId": junior,
        "defenderBid": latest.get(senior, 0),
        "challengerBid": latest.get(junior, 0),
    }


def _play_state(view: View) -> Json:
    reveal = view.reveal
    return {
        "played": [_SPELLING[card] for _, card in view.trick],
        "handsHistory": [
            [trick.seats[0], [_SPELLING[card] for card in trick.cards], trick.winner]
            for trick in view.tricks
        ],
        "teams": [
            {
                "players": [seat for seat in Seat if seat.side is side],
                "bid": view.bid if view.bidder and view.bidder.side is side else 0,
                "won": side.of(view.card_points),
            }
            for side in Side
        ],
        "trumpSuit": view.trump or False,
        "trumpRevealed": {"hand": reveal.trick + 1, "playerId": reveal.seat} if reveal else False,
    }
