"""Players: a view goes in, an action comes out."""

from twentynine.bots._bot import Bot
from twentynine.bots._levels import LEVELS, create

__all__ = ["LEVELS", "Bot", "create"]
