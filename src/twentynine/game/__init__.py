"""The rules of Twenty-Nine and nothing else: no I/O, and only the standard library."""

from twentynine.game._actions import Action, Bid, Move, TrumpCall, Word
from twentynine.game._cards import Card, Suit
from twentynine.game._deal import Deal
from twentynine.game._errors import DealError, NotationError, RulesError
from twentynine.game._match import Match
from twentynine.game._refusals import IllegalAction
from twentynine.game._rules import Rules
from twentynine.game._scoring import Result
from twentynine.game._seats import Seat, Side
from twentynine.game._stages import Phase
from twentynine.game._tricks import Reveal, Trick
from twentynine.game._view import View

__all__ = [
    "Action",
    "Bid",
    "Card",
    "Deal",
    "DealError",
    "IllegalAction",
    "Match",
    "Move",
    "NotationError",
    "Phase",
    "Result",
    "Reveal",
    "Rules",
    "RulesError",
    "Seat",
    "Side",
    "Suit",
    "Trick",
    "TrumpCall",
    "View",
    "Word",
]
