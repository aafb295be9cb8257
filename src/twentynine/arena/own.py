"""A programmer's own bot: finding it by name, asking it, and reporting its failures.

Loading a name runs code. That is why it is here, where the table server cannot import it, and
not in `bots.create`.
"""

import importlib
import inspect
import secrets
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from typing import Any, Protocol, cast

from twentynine import records
from twentynine.arena import importing
from twentynine.arena.importing import LONGEST_NAME, ImportFailure, bot_module
from twentynine.game import Action, Deal, IllegalAction, Match, NotationError, View
from twentynine.game.errors import N_, ExplainedError, quoted

_NO_CHOICE = "returned None. Is a return missing?"
_MACHINERY = (__file__, importing.__file__, importlib.__file__, "<frozen importlib")


class Chooser(Protocol):
    def choose(self, view: View, /) -> Action | str | int: ...


class BotFailure(Exception):  # noqa: N818 - `bots` has a BotError already
    """A bot raised, or chose what is not legal. The text has its traceback and a record.

    `deal` is the position, or None if the bot failed before it had one.
    """

    def __init__(self, message: str, deal: Deal | None = None) -> None:
        super().__init__(message)
        self.deal = deal


@dataclass(frozen=True, eq=False)
class OwnBot:
    """A bot that is `given`, or else one to import by its name: "module:Name", "file.py:Name"."""

    name: str
    given: Any = None

    @classmethod
    def of(cls, source: object) -> "OwnBot":
        kind = source if isinstance(source, type) else type(source)
        return cls(kind.__name__, source)

    def load(self) -> "OwnBot":
        """Imports it now, so that a wrong name fails now."""
        _ = self.source
        return self

    @cached_property
    def source(self) -> Any:
        """A class, which is called for each seat in each deal, or one object for all."""
        if self.given is not None:
            return self.given
        place, _, attributes = self.name.rpartition(":")
        source = module = _imported(place)
        for attribute in attributes.split("."):
            if not hasattr(source, attribute):
                found = [key for key, value in vars(module).items() if can_choose(value)]
                raise ExplainedError(
                    N_("{module} has no {name}. Its bots are: {bots}"),
                    module=quoted(getattr(module, "__file__", None) or place, LONGEST_NAME),
                    name=attributes,
                    bots=", ".join(found) or "none",
                )
            source = getattr(source, attribute)
        if not can_choose(source):
            raise ExplainedError(
                N_("{name} is not a bot: write a class with a method choose(self, view)"),
                name=self.name,
            )
        return source

    def __reduce__(self) -> tuple[Any, ...]:
        # Another process loads a name for itself, so the bot need not be picklable.
        return OwnBot, (self.name, self.given)

    @cached_property
    def _seed(self) -> inspect.Parameter | None:
        return _parameter(self.source, "seed")

    @cached_property
    def _time_limit(self) -> inspect.Parameter | None:
        return _parameter(self.source.choose, "time_limit")

    def create(self, seed: int | None) -> Chooser:
        if not isinstance(self.source, type):
            return cast(Chooser, self.source)
        if seed is None and _is_required(self._seed):
            seed = secrets.randbits(32)
        options = {"seed": seed} if self._seed and seed is not None else {}
        try:
            return cast(Chooser, self.source(**options))
        except (Exception, SystemExit) as error:
            raise BotFailure(f"{self.name} could not be created.\n\n{_traceback(error)}") from None

    def ask(self, bot: Chooser, match: Match, time_limit: float | None = None) -> Action:
        """The legal action that `bot` chooses for the seat to act. It is shown only a view."""
        view = match.view(match.turn)
        has_limit = self._time_limit and (time_limit is not None or _is_required(self._time_limit))
        try:
            choice = bot.choose(view, **({"time_limit": time_limit} if has_limit else {}))
        except (Exception, SystemExit) as error:
            what = f"raised {type(error).__name__}.\n\n{_traceback(error)}"
            raise self._failure(what, match) from None
        try:
            return match.deal.apply(choice).actions[-1]
        except (IllegalAction, NotationError) as error:
            legal = " ".join(view.legal_actions)
            what = f"chose {quoted(choice)}: {error}." if choice is not None else _NO_CHOICE
            raise self._failure(f"{what}\nThe legal actions were: {legal}", match) from None

    def _failure(self, what: str, match: Match) -> BotFailure:
        record = records.dumps(match).rstrip()
        message = f"{self.name}, sitting {match.turn}, {what}\n\n# A record of the position"
        return BotFailure(f"{message}\n{record}", match.deal)


def can_choose(source: object) -> bool:
    return callable(getattr(source, "choose", None))


def names_own_bot(name: str) -> bool:
    """Whether the name is like "mine:First", and not a level, a URL or "localhost:8001"."""
    place, _, attributes = name.rpartition(":")
    is_file = place.endswith(".py") and "://" not in place
    return _is_dotted(attributes) and (is_file or _is_dotted(place))


def _is_dotted(name: str) -> bool:
    return all(part.isidentifier() for part in name.split("."))


def _imported(place: str) -> Any:
    try:
        return bot_module(place)
    except ImportFailure as failure:
        told = _traceback(failure.error)
        raise BotFailure(f"{place} could not be imported.\n\n{told}") from None


def _parameter(function: Callable[..., object], name: str) -> inspect.Parameter | None:
    try:
        return inspect.signature(function).parameters.get(name)
    except ValueError:  # some compiled functions have no signature
        return None


def _is_required(parameter: inspect.Parameter | None) -> bool:
    return parameter is not None and parameter.default is parameter.empty


def own_frames(stack: list[traceback.FrameSummary]) -> list[traceback.FrameSummary]:
    """The part of a stack from the bot's own code on."""
    called = takewhile(lambda frame: frame.filename != __file__, reversed(stack))
    return [frame for frame in called if not frame.filename.startswith(_MACHINERY)][::-1]


def told_stack(frames: list[traceback.FrameSummary]) -> str:
    return "".join(traceback.format_list(frames)).rstrip()


def _traceback(error: BaseException) -> str:
    """The traceback from the bot's own code on, as text so that it can pass between processes."""
    told = traceback.TracebackException.from_exception(error)
    told.stack[:] = [frame for frame in told.stack if not frame.filename.startswith(_MACHINERY)]
    return "".join(told.format()).rstrip()
