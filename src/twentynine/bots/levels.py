"""The bots by name, and which of them this installation offers."""

from collections.abc import Callable, Mapping

from twentynine.bots.basic import BasicBot
from twentynine.bots.bot import Bot, BotError, SteppingBot, Thought
from twentynine.bots.random import RandomBot
from twentynine.bots.steps import Steps
from twentynine.game import Action, View
from twentynine.game.errors import N_, ExplainedError, quoted
from twentynine.game.options import nearest
from twentynine.kernel.house import COMPILED

# Weakest first. Each is called with the seed.
_MAKERS: Mapping[str, Callable[[int | None], Bot]] = {
    "random": RandomBot,
    "basic": lambda seed: BasicBot(),
    "strong": lambda seed: _searcher("strong", seed),
    "expert": lambda seed: _searcher("expert", seed),
}
ALL_LEVELS = tuple(_MAKERS)
SEARCHING_LEVELS = ("strong", "expert")

CAN_SEARCH = COMPILED
"""Whether the searching levels and the coach are offered. As plain Python they are too slow."""
NO_SEARCH = N_(
    "The strong and expert bots, hints and reviews need the kernel, which could not be compiled. "
    "Install a C compiler and Python's headers, then reinstall."
)

LEVELS = tuple(level for level in ALL_LEVELS if CAN_SEARCH or level not in SEARCHING_LEVELS)
DEFAULT_LEVEL = LEVELS[-1]


def require_search(refusal: Callable[[str], ExplainedError] = BotError) -> None:
    if not CAN_SEARCH:
        raise refusal(NO_SEARCH)


def create(level: str, seed: int | None = None) -> Bot:
    """A bot of one of the `LEVELS`. With a seed, the same view always gets the same action."""
    if level in SEARCHING_LEVELS:
        require_search()
    if level not in LEVELS:
        raise BotError(
            N_("There is no level {text}. Did you mean {nearest}? The levels are: {choices}"),
            text=quoted(level),
            nearest=nearest(str(level), LEVELS),
            choices=", ".join(LEVELS),
        )
    return _MAKERS[level](seed)


def thinking(bot: Bot, view: View, time_limit: float | None = None) -> Steps[Thought]:
    """The bot's choice, in steps. A level that does not search answers without a pause."""
    if isinstance(bot, SteppingBot):
        return (yield from bot.thinking(view, time_limit=time_limit))
    return Thought(bot.choose(view, time_limit=time_limit))


def choosing(level: str, view: View, *, seed: int) -> Steps[Action]:
    """With no time limit, so the same on every machine."""
    return (yield from thinking(create(level, seed=seed), view)).action


def _searcher(level: str, seed: int | None) -> Bot:
    # Imported here, so that the other levels never load the search.
    from twentynine.bots.search import EFFORTS, Searcher

    return Searcher(EFFORTS[level], seed)
