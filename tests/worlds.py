"""Turns the kernel's worlds back into deals of the real game."""

from twentynine import Deal
from twentynine.game.cards import PACK
from twentynine.kernel.bridge import CODE, seating

CARD = {CODE[card]: card for card in PACK}


def deal_of(world, view):
    cards, actions = world
    seats = seating(view.rules, view.dealer)
    hands = {seat: [CARD[c] for c in cards[8 * n : 8 * n + 8]] for n, seat in enumerate(seats)}
    deal = Deal.from_hands(hands, rules=view.rules, dealer=view.dealer)
    for code in actions:
        [action] = [action for action in deal.legal_actions() if CODE[action] == code]
        deal = deal.apply(action)
    return deal
