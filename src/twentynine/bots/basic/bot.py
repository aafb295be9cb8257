"""The rule-based level: a decent club partner, with no search and no chance."""

from collections.abc import Iterable

from twentynine.bots.basic import bidding
from twentynine.bots.basic.following import card_to_follow, wants_the_trump
from twentynine.bots.basic.leading import card_to_lead
from twentynine.bots.basic.memory import Memory
from twentynine.bots.basic.single_hand import calls_a_single, defence_to_single, soloists_lead
from twentynine.bots.bot import BotError, choices_in
from twentynine.game import Action, Card, Phase, Seat, View, Word
from twentynine.game.errors import N_

Actions = tuple[Action, ...]


class BasicBot:
    """Always takes the natural action."""

    def choose(self, view: View, *, time_limit: float | None = None) -> Action:
        return natural_action(view)


def natural_action(view: View, among: Iterable[Action] | None = None) -> Action:
    """What a club player would do, if limited to those legal actions that are in `among`."""
    choices = choices_in(view)
    if among is not None:
        allowed = set(among)
        choices = tuple(action for action in choices if action in allowed)
    if not choices:
        raise BotError(N_("there is nothing to choose: none of the actions offered is legal"))
    if len(choices) == 1:
        return choices[0]
    seat = Seat(str(view.seat))
    match view.phase:
        case Phase.AUCTION:
            return bidding.bid_or_pass(view, seat, choices)
        case Phase.TRUMP:
            return bidding.trump_call(view.hand, choices)
        case Phase.STAKE:
            return _say_or_pass(choices, say=bidding.raises_the_stake(view, seat))
        case Phase.SINGLE:
            return _say_or_pass(choices, say=calls_a_single(view, seat))
    return _play(Memory(view), choices)


def _say_or_pass(choices: Actions, *, say: bool) -> Action:
    return next(action for action in choices if action is not Word.PASS) if say else Word.PASS


def _play(memory: Memory, choices: Actions) -> Action:
    if Word.PAIR in choices:
        return Word.PAIR
    if Word.REVEAL in choices and wants_the_trump(memory):
        return Word.REVEAL
    cards = tuple(action for action in choices if isinstance(action, Card))
    if memory.view.soloist:
        return defence_to_single(memory, cards) if memory.trick else soloists_lead(memory, cards)
    return card_to_follow(memory, cards) if memory.trick else card_to_lead(memory, cards)
