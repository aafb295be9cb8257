"""Endings in which one card wins and another loses, whatever the unseen cards are."""

import itertools
import random
from functools import cache

from tests.playing import after
from twentynine import Deal, IllegalAction, Rules, bots, solver
from twentynine.game import Card


def every_world(deal):
    """Every way to share out the other seats' remaining cards that leaves the view the same."""
    seat, view = deal.turn, deal.view(deal.turn)
    holders = {other: deal.view(other).hand for other in "NESW" if other != seat}
    places = [(other, deal.dealt[other].index(c)) for other in holders for c in holders[other]]
    unseen, tried = [card for hand in holders.values() for card in hand], set()
    for cards in itertools.permutations(unseen):
        sharing = frozenset((other, card) for (other, _), card in zip(places, cards, strict=True))
        if sharing in tried:
            continue
        tried.add(sharing)
        hands = {other: list(hand) for other, hand in deal.dealt.items()}
        for (other, slot), card in zip(places, cards, strict=True):
            hands[other][slot] = card
        try:
            world = Deal.from_hands(hands, rules=deal.rules, dealer=deal.dealer)
            world = after(world, " ".join(deal.actions))
        except IllegalAction:
            continue
        if world.view(seat) == view:
            yield world


def winners(deal):
    declaring = deal.view(None).bidder.side is deal.turn.side
    return {a for a, value in solver.solve_actions(deal).items() if (value >= 0) == declaring}


def certain_outcomes(deal):
    """The cards that win in every world, and those that lose in every world."""
    legal = set(deal.legal_actions())
    always, never = winners(deal), legal - winners(deal)
    if always and never:
        for world in every_world(deal):
            always, never = always & winners(world), never - winners(world)
            if not always or not never:
                break
    return always, never


@cache
def decisive_endings(count, seed=1):
    """(deal, winning cards, losing cards), with two or three cards left in the hand."""
    chance, basic, found = random.Random(seed), bots.create("basic"), []
    while len(found) < count:
        rules = Rules.preset(chance.choice(["classic", "smartbots", "bangladesh"]))
        deal = Deal.shuffled(rules=rules, seed=chance.getrandbits(32))
        while deal.turn:
            view = deal.view(deal.turn)
            is_late = sum(view.hand_sizes.values()) - len(view.hand) <= 7 and view.reveal
            if is_late and all(isinstance(action, Card) for action in view.legal_actions):
                always, never = certain_outcomes(deal)
                if always and never:
                    found.append((deal, always, never))
            deal = deal.apply(basic.choose(view))
    return found[:count]
