"""Twenty-Nine, the South Asian partnership card game with a hidden trump.

Importing this package loads the rules alone. The other modules load when first used.
"""

from importlib import import_module as _import_module
from types import ModuleType as _ModuleType
from typing import TYPE_CHECKING

from twentynine.game import Deal, IllegalAction, Match, Rules, View

if TYPE_CHECKING:
    from twentynine import bots, records, solver

__version__ = "0.1.0"
__all__ = ["Deal", "IllegalAction", "Match", "Rules", "View", "bots", "records", "solver"]


def __getattr__(name: str) -> _ModuleType:
    if name in __all__:
        return _import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
