"""A `View` as the protocol has it. `View.to_dict` gives the same, ten times as slowly.

Values are shared between snapshots, so nothing may change one.
"""

from functools import lru_cache

from twentynine.game import Move, Result, Reveal, Rules, Trick, View
from twentynine.protocol import frames


def public_view(view: View) -> frames.View:
    """The spectators' view. All viewers share it, which is safe because it holds no secret."""
    return {
        "rules": _rules(view.rules),
        "seat": None,
        "dealer": view.dealer,
        "phase": view.phase,
        "turn": view.turn,
        "legal_actions": (),
        "history": tuple(map(_made, view.history)),
        "hand": (),
        "dealt": view.dealt,
        "hand_sizes": view.hand_sizes,
        "bidder": view.bidder,
        "bid": view.bid,
        "target": view.target,
        "stake": view.stake,
        "soloist": view.soloist,
        "call": view.call,
        "trump": view.trump,
        "seventh_card": view.seventh_card,
        "reveal": _reveal(view.reveal) if view.reveal else None,
        "pair": view.pair,
        "trick": tuple([{"seat": seat, "card": card} for seat, card in view.trick]),
        "tricks": tuple(map(_trick, view.tricks)),
        "card_points": view.card_points,
        "result": _result(view.result) if view.result else None,
        "score": view.score,
        "deals_scored": view.deals_scored,
    }


def seats_view(view: View, public: frames.View) -> frames.View:
    """The public view, with what this seat alone knows."""
    own = public.copy()
    own["seat"], own["legal_actions"] = view.seat, view.legal_actions
    own["hand"], own["dealt"] = view.hand, view.dealt
    own["trump"], own["seventh_card"] = view.trump, view.seventh_card
    if view.call != public["call"]:
        # The call is the only move that the public history hides.
        shown = public["history"]
        place = next(place for place, move in enumerate(shown) if move["action"] is None)
        own["call"] = view.call
        own["history"] = (*shown[:place], _made(view.history[place]), *shown[place + 1 :])
    return own


def _reveal(reveal: Reveal) -> frames.Reveal:
    return {"seat": reveal.seat, "trick": reveal.trick, "position": reveal.position}


def _result(result: Result) -> frames.Result:
    return {
        "annulled": result.annulled,
        "card_points": result.card_points,
        "target": result.target,
        "game_points": result.game_points,
    }


@lru_cache(maxsize=1024)
def _made(move: Move) -> frames.Made:
    return {"seat": move.seat, "action": move.action}


@lru_cache(maxsize=16_384)
def _trick(trick: Trick) -> frames.Trick:
    return {"seats": trick.seats, "cards": trick.cards, "winner": trick.winner}


@lru_cache(maxsize=256)
def _rules(rules: Rules) -> dict[str, frames.OptionValue]:
    return rules.to_dict()
