"""The bots by name."""

from collections.abc import Callable, Mapping

from twentynine.bots.basic import BasicBot
from twentynine.bots.bot import Bot, BotError, SteppingBot
from twentynine.bots.random import RandomBot
from twentynine.bots.steps import Steps
from twentynine.game import Action, View
from twentynine.game.errors import N_, quoted
from twentynine.game.options import nearest

# Weakest first. Each is called with the seed.
_MAKERS: Mapping[str, Callable[[int | None], Bot]] = {
    "random": RandomBot,
    "basic": lambda seed: BasicBot(),
    "strong": lambda seed: _searcher("strong", seed),
    "expert": lambda seed: _searcher("expert", seed),
}
LEVELS = tuple(_MAKERS)
DEFAULT_LEVEL = "expert"


def create(level: str, seed: int | None = None) -> Bot:
    """A bot of one of the `LEVELS`. With a seed, the same view always gets the same action."""
    if level not in LEVELS:
        raise BotError(
            N_("There is no level {text}. Did you mean {nearest}? The levels are: {choices}"),
            text=quoted(level),
            nearest=nearest(str(level), LEVELS),
            choices=", ".join(LEVELS),
        )
    return _MAKERS[level](seed)


def choosing(
    level: str, view: View, *, seed: int | None = None, time_limit: float | None = None
) -> Steps[Action]:
    """The level's choice, in steps. A level that does not search answers without a pause."""
    bot = create(level, seed=seed)
    if isinstance(bot, SteppingBot):
        return (yield from bot.choosing(view, time_limit=time_limit))
    return bot.choose(view, time_limit=time_limit)


def _searcher(level: str, seed: int | None) -> Bot:
    # Imported here, so that the other levels never load the kernel.
    from twentynine.bots.search import EFFORTS, Searcher

    return Searcher(EFFORTS[level], seed)
