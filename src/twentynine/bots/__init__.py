"""Players: a view goes in, an action comes out."""

from twentynine.bots.bot import Bot
from twentynine.bots.levels import LEVELS, create

__all__ = ["LEVELS", "Bot", "create"]
