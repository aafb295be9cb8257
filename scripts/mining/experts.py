"""Options played out by the real expert. That is too slow for a review."""

from twentynine import View
from twentynine.analysis.coach import coach
from twentynine.analysis.trials import Trial
from twentynine.bots.search import Evaluation, Steps
from twentynine.game import Action
from twentynine.game.outlook import is_settled


class AmongExperts(Trial):
    """The expert plays every seat, each on its own view. A deal costs up to 20 of its searches."""

    def __init__(self, view: View, evaluation: Evaluation, size: int, seed: int) -> None:
        super().__init__(view, evaluation, size)
        self._expert = coach(seed=seed)
        self._choices: dict[object, Action] = {}

    def _playing(self, world: int, action: Action, number: int) -> Steps[int]:
        deal = self._evaluation.possible_deal(world).apply(action)
        while deal.turn:
            yield
            deal = deal.apply((yield from self._choosing(deal.view(deal.turn))))
        assert deal.result, "nobody is left to act"
        side, points = self._seat.side, deal.result.game_points
        return side.of(points) - side.other.of(points)

    def _choosing(self, view: View) -> Steps[Action]:
        if len(view.legal_actions) == 1 or is_settled(view):
            return view.legal_actions[0]
        # In an ending, many deals give a seat the same cards.
        known = frozenset(view.hand), view.history, view.trump, view.seventh_card
        if known not in self._choices:
            self._choices[known] = (yield from self._expert.thinking(view)).action
        return self._choices[known]
