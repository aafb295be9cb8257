"""All that a client would otherwise need the rules for."""

from typing import Any

from twentynine.game import Bid, Card, Deal, IllegalAction, Match, Phase, Seat, View, Word
from twentynine.server._outlook import is_settled, needs
from twentynine.server._table import Step
from twentynine.words import _narration as narration
from twentynine.words._language import Language


class Narrator:
    """Tells one viewer the latest moves, putting each into words only once."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self._told: dict[tuple[int, Seat | None], list[str]] = {}

    def news(self, steps: tuple[Step, ...], seat: Seat | None) -> list[dict[str, Any]]:
        self._told = {
            (step.move, seat): self._told.get((step.move, seat)) or self._tell(step, seat)
            for step in steps
        }
        return [{"move": move, "sentences": told} for (move, _), told in self._told.items()]

    def _tell(self, step: Step, seat: Seat | None) -> list[str]:
        if step.before:
            return narration.news(step.before.view(seat), step.after.view(seat), self.language)
        if step.undone:
            return [self.language.say("{seat} takes back a move.", seat=step.after.turn)]
        return [self.language.say("{seat} deals.", seat=step.after.dealer)]


def notes(match: Match, view: View, steps: tuple[Step, ...], narrator: Narrator) -> dict[str, Any]:
    language = narrator.language
    outcome = narration.outcome(view, language)
    if outcome and match.winner:
        outcome.append(narration.match_won(match.winner, view, language))
    is_called = view.target is not None and view.phase is not Phase.TRUMP
    holds = view.phase is Phase.AUCTION and str(view.bid) in view.legal_actions
    return {
        "why_not": _why_not(match.deal, view, language),
        "hold": str(view.bid) if holds else None,
        "calls": _calls(view),
        "needs": needs(view),
        "settled": is_settled(view),
        "trump": narration.trump_called(view, language) if is_called else None,
        "news": narrator.news(steps, view.seat),
        "outcome": outcome,
    }


def _why_not(deal: Deal, view: View, language: Language) -> dict[Card, str]:
    reasons = {}
    if view.phase is Phase.PLAY and view.legal_actions:
        for card in view.hand:
            if card not in view.legal_actions:
                try:
                    deal.apply(card)
                except IllegalAction as refusal:
                    reasons[card] = language.explain(refusal)
    return reasons


def _calls(view: View) -> dict[Seat, dict[str, Any]]:
    calls: dict[Seat, dict[str, Any]] = {}
    highest, in_auction = None, True
    for seat, action in view.history:
        if isinstance(action, Card):
            break
        if isinstance(action, Bid):
            calls[seat] = {"action": action, "hold": action == highest}
            highest = action
        elif not isinstance(action, Word):
            in_auction = False
        elif in_auction or action is not Word.PASS:
            calls[seat] = {"action": action, "hold": False}
    return calls
