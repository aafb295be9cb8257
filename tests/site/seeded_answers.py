"""Seeded questions for the bots and the coach. This file runs both natively and in Pyodide."""

from twentynine import Deal, Rules, bots
from twentynine.analysis.hint import hint_for
from twentynine.analysis.review import review_step
from twentynine.kernel.bridge import position_of
from twentynine.kernel.weights import new_policy


def played(level, preset, seed):
    """The first deal from this seed on that is not thrown in before the play."""
    bot = bots.create(level, seed=seed)
    deal = Deal.shuffled(rules=Rules.preset(preset), seed=seed)
    while deal.turn:
        deal = deal.apply(bot.choose(deal.view(deal.turn)))
    return deal if deal.view(None).tricks else played(level, preset, seed + 1000)


def choices(level, preset, deals):
    return [" ".join(map(str, played(level, preset, seed).actions)) for seed in range(deals)]


def instincts(preset, seeds):
    """The head that judged each position, and its chances to the last bit."""
    policy, found = new_policy(), []
    for seed in seeds:
        deal = played("basic" if seed % 2 else "random", preset, seed)
        for index in range(len(deal.actions)):
            chances = policy.instinct(position_of(deal.rewound(index)))
            found.append([policy.features.head, *(chance.hex() for chance in chances.values())])
    return found


def coaching(preset, seed):
    """Hints and review steps for the first bid, and for cards in the fourth and seventh tricks."""
    deal, found = played("basic", preset, seed), []
    for index in (0, len(deal.actions) - 20, len(deal.actions) - 8):
        before = deal.rewound(index)
        hint = hint_for(before.view(before.turn))
        chances = {str(action): chance.hex() for action, chance in hint.chances.items()}
        found.append({"hint": str(hint.action), "chances": chances, **review_step(deal, index)})
    return found
