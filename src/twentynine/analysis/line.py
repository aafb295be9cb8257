"""How a deal would go on after a move, when all its cards are known."""

from collections.abc import Sequence

from twentynine.bots.search import Evaluation, Steps, finish, is_declaring
from twentynine.bots.search.lines import likeliest_action
from twentynine.game import Action, Deal, Phase, View
from twentynine.game.dealing import HAND_SIZE
from twentynine.game.tricks import Trick
from twentynine.kernel.bridge import position_of
from twentynine.kernel.solver import Solver
from twentynine.words.language import Language

_ENDING_TRICKS = 3


def is_ending(view: View) -> bool:
    return len(view.tricks) >= HAND_SIZE - _ENDING_TRICKS


def line_after(deal: Deal, better: Action) -> list[str]:
    """The move, and the network's play to the end of the auction or of the next trick.

    An ending is played to its last card, and nobody throws away a won deal in it.
    """
    start, view = len(deal.actions), deal.view(None)
    deal = deal.apply(better)
    if is_ending(view):
        deal = _played_out(deal)
    tricks = len(view.tricks) + (2 if view.phase is Phase.PLAY else 1)
    while deal.turn and len(deal.view(None).tricks) < tricks:
        if view.phase is Phase.AUCTION and deal.phase is not Phase.AUCTION:
            break
        deal = deal.apply(likeliest_action(deal))
    return [str(action) for action in deal.actions[start:]]


def winning_actions(deal: Deal) -> Steps[list[Action]]:
    """Those that win the deal for the seat to act, with all hands open."""
    solver, declaring, winners = Solver(), is_declaring(deal.view(deal.turn)), []
    for action in deal.legal_actions():
        yield
        if solver.reaches(position_of(deal.apply(action)), 0) == declaring:
            winners.append(action)
    return winners


def possible_ending(
    view: View, action: Action, other: Action | None, evaluation: Evaluation
) -> Steps[Sequence[Trick]]:
    """The last tricks of a possible deal, best of all one that `action` wins and `other` loses."""
    solver, declaring, merits = Solver(), is_declaring(view), []
    # With no difference to show, a deal that is picked for being won would only mislead.
    for world in range(evaluation.size if other else 1):
        yield
        ours, others = (
            each is not None and solver.reaches(evaluation.position(world, each), 0) == declaring
            for each in (action, other)
        )
        merits.append((ours, not others))
        if all(merits[-1]):
            break
    deal = evaluation.possible_deal(merits.index(max(merits))).apply(action)
    return _played_out(deal).view(None).tricks[len(view.tricks) :]


def tricks_told(tricks: Sequence[Trick], opening: str, language: Language) -> list[str]:
    """A line for each. `opening` is a pattern for the first."""
    lines = [
        language.count(
            "{cards}: {number} point for {side}.",
            "{cards}: {number} points for {side}.",
            trick.points,
            cards=trick.cards,
            side=trick.winner.side,
        )
        for trick in tricks
    ]
    return [language.say(opening, trick=line) for line in lines[:1]] + lines[1:]


def _played_out(deal: Deal) -> Deal:
    while deal.turn:
        legal = deal.legal_actions()
        sound = finish(winning_actions(deal)) if len(legal) > 1 else []
        deal = deal.apply(likeliest_action(deal, sound or legal))
    return deal
