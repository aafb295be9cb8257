"""The rules of Twenty-Nine and nothing else: no I/O, and only the standard library."""

from twentynine.game.actions import Action, Bid, Move, TrumpCall, Word
from twentynine.game.cards import Card, Suit
from twentynine.game.deal import Deal
from twentynine.game.errors import DealError, NotationError, RulesError
from twentynine.game.match import Match
from twentynine.game.refusals import IllegalAction
from twentynine.game.rules import Rules
from twentynine.game.scoring import Result
from twentynine.game.seats import Seat, Side
from twentynine.game.stages import Phase
from twentynine.game.tricks import Reveal, Trick
from twentynine.game.view import View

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
