"""Random rules, random play and set positions, for tests of every layer."""

import random

import pytest
from hypothesis import strategies as st

from twentynine import Deal, IllegalAction, Match, Rules
from twentynine.game import Bid, Word
from twentynine.game.cards import PACK
from twentynine.game.presets import PRESETS
from twentynine.game.rules import OPTIONS


def random_rules(chance):
    options = {
        name: [choice for choice in option.choices if chance.random() < 0.25]
        if option.many
        else chance.choice(option.choices)
        for name, option in OPTIONS.items()
    }
    return Rules.preset(chance.choice(list(PRESETS)), **options)


seeds = st.integers(0, 2**32)
any_rules = st.one_of(
    seeds.map(lambda seed: random_rules(random.Random(seed))),
    st.sampled_from(list(PRESETS)).map(Rules.preset),
)


def random_action(deal, chance):
    """Uniform play bids 28 and goes single almost every deal, so lean toward ordinary deals."""
    legal = deal.legal_actions()
    if Word.SINGLE in legal and chance.random() < 0.92:
        return Word.PASS
    if isinstance(legal[-1], Bid) and chance.random() < 0.85:
        return chance.choice(legal[:3])
    return chance.choice(legal)


def positions(deal, chance):
    """Every position of a randomly played deal, the finished one last."""
    yield deal
    while deal.result is None:
        deal = deal.apply(random_action(deal, chance))
        yield deal


def random_positions(rules, seed):
    return list(positions(Deal.shuffled(rules=rules, seed=seed), random.Random(seed)))


def random_deal(rules, seed):
    return random_positions(rules, seed)[-1]


def random_match(rules, seed, deals=5):
    chance, match = random.Random(seed), Match(rules)
    while len(match.deals) < deals and not match.winner:
        match = match.deal_next(seed=chance.getrandbits(32))
        while match.turn:
            match = match.apply(random_action(match.deal, chance))
    return match


def after(deal, actions):
    for action in actions.split():
        deal = deal.apply(action)
    return deal


def dealt(actions="", preset="classic", *, dealer="W", **hands_and_options):
    """A deal with the named hands, `N="JS 9S"`, filled up from the rest of the pack."""
    hands = {seat: hands_and_options.pop(seat, "").split() for seat in "NESW"}
    spare = [card for card in PACK if all(card not in hand for hand in hands.values())]
    while spare:
        for hand in hands.values():
            if len(hand) < 8:
                hand.append(spare.pop(0))
    rules = Rules.preset(preset, **hands_and_options)
    return after(Deal.from_hands(hands, rules=rules, dealer=dealer), actions)


def legal(deal):
    return set(map(str, deal.legal_actions()))


def refusal(deal, action):
    with pytest.raises(IllegalAction) as refused:
        deal.apply(action)
    return refused.value.reason
