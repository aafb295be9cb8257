"""Readable positions for the bots' tests. West deals, so North speaks and leads first."""

from twentynine import Deal, Rules, View, bots
from twentynine.game.cards import PACK

SPADES_BY_NORTH = "16 pass pass pass trump:S"
SPADES_BY_EAST = "pass 16 pass pass pass trump:S"


def position(actions: str = "", /, **given: object) -> View:
    """The view of the seat to act. Capitals give hands, and the rest are house rules.

    Hands are filled up from the cards that nobody was given.
    """
    hands = {seat: str(given.pop(seat, "")).split() for seat in "NESW"}
    spare = [card for card in PACK if not any(card in hand for hand in hands.values())]
    while spare:
        min(hands.values(), key=len).append(spare.pop())
    deal = Deal.from_hands(hands, rules=Rules.preset("classic", **given), dealer="W")
    for action in actions.split():
        deal = deal.apply(action)
    return deal.view(deal.turn)


def choice(actions: str = "", /, **given: object) -> str:
    """What `basic` does next."""
    return bots.create("basic").choose(position(actions, **given))
