"""Reinforcement learning: a PettingZoo environment, and many deals stepped at once."""

try:
    from twentynine.environment.aec import env
except ModuleNotFoundError as error:
    if error.name not in ("gymnasium", "numpy", "pettingzoo"):
        raise
    raise ModuleNotFoundError(
        f"twentynine.environment needs {error.name}. Install it with: pip install 'twentynine[rl]'",
        name=error.name,
    ) from None
from twentynine.environment.batch import Batch
from twentynine.environment.layout import ACTIONS, FIELDS, STATE_FIELDS
from twentynine.environment.observation import observe

__all__ = ["ACTIONS", "FIELDS", "STATE_FIELDS", "Batch", "env", "observe"]
