"""What every bot is."""

from typing import NamedTuple, Protocol, runtime_checkable

from twentynine.bots.steps import Steps
from twentynine.game import Action, View
from twentynine.game.arguments import checked
from twentynine.game.errors import N_, ExplainedError


class Bot(Protocol):
    """A player. It sees one seat's view, and never the deal."""

    def choose(self, view: View, *, time_limit: float | None = None) -> Action:
        """One of `view.legal_actions`, within `time_limit` seconds if that is given.

        Raises ValueError when there are no legal actions.
        """
        ...


class Thought(NamedTuple):
    action: Action
    is_hurried: bool = False
    """Whether the time limit cut the search short."""
    share_of_longest: float = 0.0
    """The work done, as a share of the most that one decision can take."""


@runtime_checkable
class SteppingBot(Protocol):
    """A bot that can pause while it thinks."""

    def thinking(self, view: View, *, time_limit: float | None = None) -> Steps[Thought]: ...


class BotError(ExplainedError):
    """A level that is not offered, or a view in which there is nothing to choose."""


def choices_in(view: View) -> tuple[Action, ...]:
    """The legal actions, or a BotError that says why there are none."""
    if checked("view", view, View).legal_actions:
        return view.legal_actions
    if view.turn is None:
        raise BotError(N_("there is nothing to choose: the deal is over"))
    raise BotError(
        N_("there is nothing to choose in this view: it is {seat}'s turn"), seat=view.turn
    )
