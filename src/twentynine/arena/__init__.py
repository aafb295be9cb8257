"""Duplicate matches between bots. The Smart Bots protocol in this package is internal."""

from twentynine.arena.library import Report, duplicate
from twentynine.arena.own import BotFailure

__all__ = ["BotFailure", "Report", "duplicate"]
