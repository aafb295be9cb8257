"""One seat's time for a whole deal, and how a level spends it. Times are in seconds."""

from twentynine import bots
from twentynine.game import Action, Deal, Phase, Rules, View, Word

CONTEST_CLOCK = 1.5
RESERVE = 0.15
"""Held back from the search, since network and scheduling delays count against the same clock."""

# Early tricks have the most unseen cards and the most choice. The last card plays itself.
_TRICK_WEIGHTS = (5.0, 5.0, 4.5, 4.0, 2.0, 1.0, 0.5, 0.0)
_CONTRACT_WEIGHT = 0.5
# Following suit often leaves one card, and time saved up for such a turn would go unused.
_CHANCE_OF_A_CHOICE = 0.7
_SHORTEST_SEARCH = 0.003


def allowance(view: View, remaining: float, reserve: float = RESERVE) -> float:
    """This decision's part of the time left, by its weight among the decisions still to come."""
    if len(view.legal_actions) < 2:
        return 0.0
    if view.phase is Phase.PLAY:
        weight, *later = _TRICK_WEIGHTS[len(view.tricks) :]
        if Word.REVEAL in view.legal_actions:
            # A seat that asks for the trump has still to choose its card.
            weight = weight or _TRICK_WEIGHTS[-2]
            later.append(weight)
    else:
        weight, later = _CONTRACT_WEIGHT, list(_TRICK_WEIGHTS)
    if not weight:
        return 0.0
    return max(0.0, remaining - reserve) * weight / (weight + _CHANCE_OF_A_CHOICE * sum(later))


def choose_on_clock(
    bot: bots.Bot, view: View, remaining: float, reserve: float = RESERVE
) -> Action:
    """The bot's choice within its allowance, or `basic`'s when that is too short to search."""
    seconds = allowance(view, remaining, reserve)
    if seconds < _SHORTEST_SEARCH:
        return bots.create("basic").choose(view)
    return bot.choose(view, time_limit=seconds)


def warm_up(level: str, rules: Rules) -> None:
    """Plays one quick deal, so that imports and table building are done before any timed move."""
    bot, basic = bots.create(level, seed=0), bots.create("basic")
    deal = Deal.shuffled(rules=rules.replace(redeals=(), all_pass="dealer"), seed=0)
    while deal.turn:
        view = deal.view(deal.turn)
        bot.choose(view, time_limit=_SHORTEST_SEARCH)
        deal = deal.apply(basic.choose(view))
