"""Bots' turns at the tables on show. A bot thinks in steps, and its move lands at its pace."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from twentynine.bots.levels import choosing, create
from twentynine.bots.steps import Steps
from twentynine.device.errors import explained
from twentynine.device.logs import Logs
from twentynine.device.sockets import Sockets
from twentynine.game import Action
from twentynine.protocol.errors import RefusalError
from twentynine.tables import Shuffle, Table, next_deal, schedule
from twentynine.tables.events import Acted, Event

# A search overruns by up to a step, so it is told to stop this much early.
_RESERVE_SECONDS = 0.05
_SECONDS_TO_RETRY = 3.0


@dataclass
class _Turn:
    wait_number: int
    lands: float
    search: Steps[Event]
    event: Event | None = None


class Turns:
    def __init__(
        self, logs: Logs, sockets: Sockets, timer: Callable[[], float], shuffle: Shuffle
    ) -> None:
        self._logs, self._sockets, self._timer, self._shuffle = logs, sockets, timer, shuffle
        self._turns: dict[str, _Turn] = {}

    async def step(self) -> float:
        """Do a little of what is due. Returns the seconds until there is more, 0 if it did any."""
        # A search is dropped once its table has moved on, as by an undo, or is no longer shown.
        self._turns = {
            code: self._turn_at(table) for code, table in self._sockets.tables.items() if table.wait
        }
        now = self._timer()
        for code, turn in self._turns.items():
            if turn.event is not None and turn.lands <= now:
                await self._land(code, turn, turn.event)
                return 0.0
        for turn in self._turns.values():
            if turn.event is None:
                try:
                    next(turn.search)
                except StopIteration as stop:
                    turn.event = stop.value
                return 0.0
        return min((turn.lands - now for turn in self._turns.values()), default=math.inf)

    def _turn_at(self, table: Table) -> _Turn:
        turn = self._turns.get(table.code)
        if turn and turn.wait_number == table.wait_number:
            return turn
        if table.wait and table.wait.then == "deal":
            return _Turn(
                table.wait_number, self._timer() + table.wait.seconds, self._dealing(table)
            )
        seconds = schedule.seconds_for_bot(table, 0.0)
        return _Turn(table.wait_number, self._timer() + seconds, _moving(table, seconds))

    def _dealing(self, table: Table) -> Steps[Event]:
        """After an annulled deal."""
        yield from ()
        return next_deal(table, self._shuffle)

    async def _land(self, code: str, turn: _Turn, move: Event) -> None:
        def if_still_due(table: Table) -> list[Event]:
            return [move] if table.wait_number == turn.wait_number else []

        try:
            with explained():
                self._sockets.show(await self._logs.submit(code, if_still_due))
        except RefusalError as refusal:
            turn.lands = self._timer() + _SECONDS_TO_RETRY
            self._sockets.warn(code, refusal)
            await self._sockets.catch_up(code)


def _moving(table: Table, seconds: float) -> Steps[Event]:
    return Acted((yield from _searching(table, seconds)), by_bot=True)


def _searching(table: Table, seconds: float) -> Steps[Action]:
    """The level's choice, or `basic`'s if that fails."""
    if recorded := schedule.recorded_move(table):
        return recorded
    level, view = schedule.level_for_bot(table), schedule.view_for_bot(table)
    limit = max(0.0, seconds - _RESERVE_SECONDS)
    try:
        with explained():
            if table.is_one_deal:
                return (yield from choosing(level, view, seed=schedule.ONE_DEAL_SEED))
            return (yield from choosing(level, view, time_limit=limit))
    except RefusalError:
        return create("basic").choose(view)
