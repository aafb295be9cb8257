"""What a move looks like from the rail, worked out once for all of a table's viewers.

It is made from the spectators' view alone, so sharing it can give nothing away.
"""

from functools import lru_cache
from typing import Any

from twentynine.game import Move, Trick, View
from twentynine.server._table import Step

# A table's viewers are woken together, so what they share need not be kept for long.
SCENES_KEPT = 64


@lru_cache(maxsize=SCENES_KEPT)
def spectators_view(step: Step) -> View:
    return step.after.view(None)


def plain_view(step: Step, view: View) -> dict[str, Any]:
    """Equal to `view.to_dict()`, but its parts are shared and must not be changed."""
    shared = _shared_fields(step)
    if view.seat is None:
        return shared
    own = shared | {
        "seat": str(view.seat),
        "legal_actions": list(map(str, view.legal_actions)),
        "hand": list(map(str, view.hand)),
        "dealt": {str(seat): list(map(str, cards)) for seat, cards in view.dealt.items()},
    }
    if knows_more_of_the_trump(step, view):
        own["history"] = list(map(_plain_move, view.history))
        own["call"], own["trump"] = _text(view.call), _text(view.trump)
        own["seventh_card"] = _text(view.seventh_card)
    return own


def knows_more_of_the_trump(step: Step, view: View) -> bool:
    public = spectators_view(step)
    return view.call is not public.call or view.seventh_card is not public.seventh_card


@lru_cache(maxsize=SCENES_KEPT)
def _shared_fields(step: Step) -> dict[str, Any]:
    view = spectators_view(step)
    reveal = view.reveal
    return {
        "rules": view.rules.to_dict(),
        "seat": None,
        "dealer": str(view.dealer),
        "phase": str(view.phase),
        "turn": _text(view.turn),
        "legal_actions": [],
        "history": list(map(_plain_move, view.history)),
        "hand": [],
        "dealt": {str(seat): list(map(str, cards)) for seat, cards in view.dealt.items()},
        "hand_sizes": {str(seat): size for seat, size in view.hand_sizes.items()},
        "bidder": _text(view.bidder),
        "bid": view.bid,
        "target": view.target,
        "stake": view.stake,
        "soloist": _text(view.soloist),
        "call": _text(view.call),
        "trump": _text(view.trump),
        "seventh_card": _text(view.seventh_card),
        "reveal": reveal._asdict() | {"seat": str(reveal.seat)} if reveal else None,
        "pair": _text(view.pair),
        "trick": [{"seat": str(seat), "card": str(card)} for seat, card in view.trick],
        "tricks": list(map(_plain_trick, view.tricks)),
        "card_points": list(view.card_points),
        "result": view.result.to_dict() if view.result else None,
        "score": list(view.score),
    }


@lru_cache(maxsize=1024)
def _plain_move(move: Move) -> dict[str, Any]:
    return {"seat": str(move.seat), "action": _text(move.action)}


@lru_cache(maxsize=8192)
def _plain_trick(trick: Trick) -> dict[str, Any]:
    seats, cards = list(map(str, trick.seats)), list(map(str, trick.cards))
    return {"seats": seats, "cards": cards, "winner": str(trick.winner)}


def _text(value: str | None) -> str | None:
    """The JSON writer is several times quicker with exact strings than with their subclasses."""
    return None if value is None else str(value)
