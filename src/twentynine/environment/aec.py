"""The PettingZoo environment, on the engine itself."""

import random
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from twentynine.environment.layout import ACTIONS, SIZE, STATE_SIZE
from twentynine.environment.observation import Observation, observe
from twentynine.environment.state import state_of, unfinished
from twentynine.game import Deal, Rules
from twentynine.game.arguments import as_count, as_rules, as_seed, checked
from twentynine.game.rules import CLASSIC
from twentynine.game.scoring import lead
from twentynine.game.seats import SEATS

_AGENT_AT = {seat: f"player_{number}" for number, seat in enumerate(SEATS)}
_SEAT_OF = {agent: seat for seat, agent in _AGENT_AT.items()}


def env(
    rules: Rules | str = CLASSIC, render_mode: str | None = None
) -> AECEnv[str, Observation, int | None]:
    """One deal an episode. "player_0" to "player_3" are North, East, South and West."""
    return OrderEnforcingWrapper(_Environment(as_rules(rules), render_mode))


def _known(agent: str) -> str:
    if agent not in _SEAT_OF:
        raise ValueError(f"There is no agent {agent!r}. The agents are: {', '.join(_SEAT_OF)}")
    return agent


class _Environment(AECEnv[str, Observation, int | None]):  # type: ignore[misc]
    metadata: ClassVar[dict[str, Any]] = {
        "name": "twentynine_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }
    deal: Deal

    def __init__(self, rules: Rules, render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f'render_mode must be "ansi", "human" or None, not {render_mode!r}')
        self.render_mode, self._rules, self._chance = render_mode, rules, random.Random()
        self.possible_agents = list(_SEAT_OF)
        self.action_spaces = {agent: spaces.Discrete(len(ACTIONS)) for agent in _SEAT_OF}
        sizes = {"observation": SIZE, "action_mask": len(ACTIONS)}
        self.observation_spaces = {
            agent: spaces.Dict({key: spaces.Box(0, 1, (n,), np.int8) for key, n in sizes.items()})
            for agent in _SEAT_OF
        }
        self.state_space = spaces.Box(0, 1, (STATE_SIZE,), np.int8)

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[_known(agent)]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[_known(agent)]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """`options={"deal": deal}` starts from that deal as it stands, under its own rules."""
        # PettingZoo requires that unknown options are ignored.
        given = checked("options", {} if options is None else options, dict, '{"deal": deal}')
        deal = unfinished("deal", given["deal"]) if "deal" in given else None
        if seed is not None:
            self._chance.seed(as_seed(seed))
        self.agents = list(_SEAT_OF)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        # Some rules throw a deal in before anybody acts, and an episode needs a first step.
        while deal is None or deal.result:
            deal = Deal.shuffled(self._rules, seed=self._chance.getrandbits(64))
        self._move_to(deal)

    def state(self) -> NDArray[np.int8]:
        """The deal with its secrets, for a critic in training. No agent may act on it."""
        return state_of(self.deal)

    def observe(self, agent: str) -> Observation:
        return observe(self.deal.view(_SEAT_OF[_known(agent)]))

    def step(self, action: int | None) -> None:
        if self.deal.result:
            self._was_dead_step(action)
            return
        number = as_count("action (a place in ACTIONS)", action, 0, len(ACTIONS) - 1)
        self._move_to(self.deal.apply(ACTIONS[number]))

    def _move_to(self, deal: Deal) -> None:
        self.deal = deal
        if deal.turn:
            self.agent_selection = _AGENT_AT[deal.turn]
        elif deal.result:
            for agent, seat in _SEAT_OF.items():
                self.rewards[agent] = lead(seat.side, deal.result.game_points)
                self.terminations[agent] = True
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The deal with all hands open, for a person who is watching."""
        if self.render_mode == "human":
            print(self.deal, end="\n\n")
            return None
        return str(self.deal)

    def close(self) -> None:
        """There is nothing to release."""
