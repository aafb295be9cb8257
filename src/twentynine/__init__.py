"""Twenty-Nine, the South Asian partnership card game with a hidden trump.

Each name loads when it is first used, so the command can take charge of Ctrl-C before any does.
"""

__version__ = "0.3.0"
__all__ = [
    "Deal",
    "IllegalAction",
    "Match",
    "Rules",
    "View",
    "arena",
    "bots",
    "coach",
    "records",
    "solver",
]

TYPE_CHECKING = False  # importing `typing` would take longer than all the rest
if TYPE_CHECKING:
    from twentynine import arena, bots, coach, records, solver
    from twentynine import environment as environment
    from twentynine import game as game
    from twentynine.game import Deal, IllegalAction, Match, Rules, View
else:

    def __getattr__(name: str) -> object:
        from importlib import import_module

        if name not in (*__all__, "environment", "game"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        if name.islower():
            return import_module(f"{__name__}.{name}")
        globals()[name] = getattr(import_module(f"{__name__}.game"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__, "game"})
