"""What is due at the tables on show: a bot's move, thought out in steps, or a new deal."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from twentynine.bots.levels import choosing, create
from twentynine.bots.steps import Steps
from twentynine.device.errors import explained
from twentynine.device.logs import Logs
from twentynine.device.sockets import Sockets
from twentynine.protocol.errors import RefusalError
from twentynine.tables import Shuffle, Table, next_deal, schedule
from twentynine.tables.bot_timing import BotMove, BotTiming
from twentynine.tables.events import Acted, Event

_SECONDS_TO_RETRY = 3.0


class _Due(NamedTuple):
    event: Event
    lands: float


@dataclass
class _Turn:
    wait_number: int
    steps: Steps[_Due]
    due: _Due | None = None


class Turns:
    def __init__(
        self, logs: Logs, sockets: Sockets, timer: Callable[[], float], shuffle: Shuffle
    ) -> None:
        self._logs, self._sockets, self._timer, self._shuffle = logs, sockets, timer, shuffle
        self._timing = BotTiming(timer)
        self._turns: dict[str, _Turn] = {}

    async def step(self) -> float:
        """Do a little of what is due. Returns the seconds until there is more, 0 if it did any."""
        # A search is dropped once its table has moved on, as by an undo, or is no longer shown.
        self._turns = {
            code: self._turn_at(table) for code, table in self._sockets.tables.items() if table.wait
        }
        now = self._timer()
        for code, turn in self._turns.items():
            if turn.due and turn.due.lands <= now:
                await self._land(code, turn, turn.due.event)
                return 0.0
        for turn in self._turns.values():
            if turn.due is None:
                try:
                    next(turn.steps)
                except StopIteration as stop:
                    turn.due = stop.value
                return 0.0
        return min((t.due.lands - now for t in self._turns.values() if t.due), default=math.inf)

    def _turn_at(self, table: Table) -> _Turn:
        turn = self._turns.get(table.code)
        if turn and turn.wait_number == table.wait_number:
            return turn
        return _Turn(table.wait_number, self._deciding(table, self._timer()))

    def _deciding(self, table: Table, began: float) -> Steps[_Due]:
        if table.wait and table.wait.then == "deal":
            return _Due(next_deal(table, self._shuffle), began + table.wait.seconds)
        move = yield from self._searching(table, began)
        return _Due(Acted(move.action, by_bot=True, hurried=move.is_hurried), move.lands)

    def _searching(self, table: Table, began: float) -> Steps[BotMove]:
        """The level's choice, or `basic`'s if that fails."""
        lands = began + schedule.seconds_for_bot(table, 0.0)
        if recorded := schedule.recorded_move(table):
            return BotMove(recorded, lands)
        level, view = schedule.level_for_bot(table), schedule.view_for_bot(table)
        try:
            with explained():
                if table.is_one_deal:
                    lands = yield from self._timing.landing(level, view, began, lands)
                    action = yield from choosing(level, view, seed=schedule.ONE_DEAL_SEED)
                    return BotMove(action, lands)
                return (yield from self._timing.moving(level, view, began, lands))
        except RefusalError:
            return BotMove(create("basic").choose(view), lands, is_hurried=True)

    async def _land(self, code: str, turn: _Turn, event: Event) -> None:
        def if_still_due(table: Table) -> list[Event]:
            return [event] if table.wait_number == turn.wait_number else []

        try:
            with explained():
                self._sockets.show(await self._logs.submit(code, if_still_due))
        except RefusalError as refusal:
            turn.due = _Due(event, self._timer() + _SECONDS_TO_RETRY)
            self._sockets.warn(code, refusal)
            await self._sockets.catch_up(code)
