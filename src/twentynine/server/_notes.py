"""All that a client would otherwise need the rules for."""

from functools import lru_cache
from typing import Any

from twentynine.game import Bid, Card, Deal, IllegalAction, Phase, Seat, View, Word
from twentynine.server._outlook import is_settled, needs
from twentynine.server._scene import (
    SCENES_KEPT,
    as_json,
    knows_more_of_the_trump,
    members,
    notation,
    spectators_view,
    view_from,
)
from twentynine.server._table import Step
from twentynine.words import _narration as narration
from twentynine.words._language import Language


class Narrator:
    """Tells one viewer the latest moves, putting each into words only once."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self._seat: Seat | None = None
        self._told: dict[int, str] = {}

    def news(self, steps: tuple[Step, ...], seat: Seat | None) -> str:
        told = self._told if seat is self._seat else {}
        self._seat = seat
        self._told = {step.move: told.get(step.move) or self._tell(step) for step in steps}
        return f"[{','.join(self._told.values())}]"

    def _tell(self, step: Step) -> str:
        # Of all moves, only the trump call is told to one seat differently.
        is_call = step.before is not None and step.before.phase is Phase.TRUMP
        return _news(step, self._seat if is_call else None, self.language)


@lru_cache(maxsize=SCENES_KEPT)
def _news(step: Step, seat: Seat | None, language: Language) -> str:
    after = view_from(step, seat)
    if step.before and isinstance(after.history[-1].action, Card):
        sentences = narration.card_played(after, language)
    elif step.before:
        sentences = narration.news(step.before.view(seat), after, language)
    elif step.undone:
        sentences = [language.say("{seat} takes back a move.", seat=after.turn)]
    else:
        sentences = [language.say("{seat} deals.", seat=after.dealer)]
    return as_json({"move": step.move, "sentences": sentences})


def notes_json(view: View, steps: tuple[Step, ...], narrator: Narrator) -> str:
    step, language = steps[-1], narrator.language
    shared, trump = _shared_notes(step, language)
    if knows_more_of_the_trump(step, view):
        trump = as_json(_trump(view, language))
    why_not, hold = "{}", None
    if view.legal_actions:
        if view.phase is Phase.PLAY:
            why_not = as_json(_why_not(step.after.deal, view, language))
        elif view.phase is Phase.AUCTION and str(view.bid) in view.legal_actions:
            hold = str(view.bid)
    return (
        f'{{"why_not":{why_not},"hold":{notation(hold)},"trump":{trump},'
        f'"news":{narrator.news(steps, view.seat)},{shared}}}'
    )


@lru_cache(maxsize=SCENES_KEPT)
def _shared_notes(step: Step, language: Language) -> tuple[str, str]:
    view = spectators_view(step)
    outcome = narration.outcome(view, language)
    if outcome and (winner := step.after.winner):
        outcome.append(narration.match_won(winner, view, language))
    shared = {
        "calls": _calls(view),
        "needs": needs(view),
        "settled": is_settled(view),
        "outcome": outcome,
    }
    return members(shared), as_json(_trump(view, language))


def _trump(view: View, language: Language) -> str | None:
    is_called = view.target is not None and view.phase is not Phase.TRUMP
    return narration.trump_called(view, language) if is_called else None


def _why_not(deal: Deal, view: View, language: Language) -> dict[str, str]:
    reasons, said, sentence = {}, None, ""
    for card in view.hand:
        if card not in view.legal_actions:
            try:
                deal.apply(card)
            except IllegalAction as refusal:
                # Mostly one reason holds for the whole hand.
                if said != (refusal.pattern, refusal.facts):
                    said, sentence = (refusal.pattern, refusal.facts), language.explain(refusal)
                reasons[str(card)] = sentence
    return reasons


def _calls(view: View) -> dict[str, dict[str, Any]]:
    calls: dict[Seat, tuple[str, bool]] = {}
    highest, in_auction = None, True
    for seat, action in view.history:
        if isinstance(action, Card):
            break
        if isinstance(action, Bid):
            calls[seat] = action, action == highest
            highest = action
        elif not isinstance(action, Word):
            in_auction = False
        elif in_auction or action is not Word.PASS:
            calls[seat] = action, False
    return {str(seat): {"action": str(call), "hold": hold} for seat, (call, hold) in calls.items()}
