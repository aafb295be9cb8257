"""The weakest level, and the yardstick for the others."""

from dataclasses import dataclass

from twentynine.bots.bot import choices_in
from twentynine.bots.chance import chance_for
from twentynine.game import Action, View


@dataclass(frozen=True)
class RandomBot:
    """Takes any legal action, each as likely as the next."""

    seed: int | None = None

    def choose(self, view: View, *, time_limit: float | None = None) -> Action:
        choices = choices_in(view)
        return chance_for(self.seed, view).choice(choices)
