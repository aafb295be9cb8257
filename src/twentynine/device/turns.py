"""Bots' turns at the tables on show. A bot thinks in steps, and its move lands at its pace."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from twentynine.bots.levels import choosing, create
from twentynine.bots.steps import Steps
from twentynine.device.errors import explained
from twentynine.device.logs import Logs
from twentynine.device.sockets import Sockets
from twentynine.protocol.errors import RefusalError
from twentynine.tables import Table, schedule
from twentynine.tables.bot_timing import SECONDS_TO_SEARCH, BotMove, BotTiming
from twentynine.tables.events import Acted

_SECONDS_TO_RETRY = 3.0


@dataclass
class _Turn:
    wait_number: int
    search: Steps[BotMove]
    move: BotMove | None = None


class Turns:
    def __init__(self, logs: Logs, sockets: Sockets, timer: Callable[[], float]) -> None:
        self._logs, self._sockets, self._timer = logs, sockets, timer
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
            if turn.move and turn.move.lands <= now:
                await self._land(code, turn, turn.move)
                return 0.0
        for turn in self._turns.values():
            if turn.move is None:
                try:
                    next(turn.search)
                except StopIteration as stop:
                    turn.move = stop.value
                return 0.0
        moves = [turn.move for turn in self._turns.values() if turn.move]
        return min((move.lands - now for move in moves), default=math.inf)

    def _turn_at(self, table: Table) -> _Turn:
        turn = self._turns.get(table.code)
        if turn and turn.wait_number == table.wait_number:
            return turn
        return _Turn(table.wait_number, self._searching(table, self._timer()))

    def _searching(self, table: Table, began: float) -> Steps[BotMove]:
        """The level's choice, or `basic`'s if that fails."""
        lands = began + schedule.seconds_for_bot(table, 0.0)
        if recorded := schedule.recorded_move(table):
            return BotMove(recorded, lands)
        level, view = schedule.level_for_bot(table), schedule.view_for_bot(table)
        try:
            with explained():
                if table.is_one_deal:
                    action = yield from choosing(level, view, seed=schedule.ONE_DEAL_SEED)
                    return BotMove(action, max(lands, began + SECONDS_TO_SEARCH))
                return (yield from self._timing.moving(level, view, began, lands))
        except RefusalError:
            return BotMove(create("basic").choose(view), lands, is_hurried=True)

    async def _land(self, code: str, turn: _Turn, move: BotMove) -> None:
        def if_still_due(table: Table) -> list[Acted]:
            acted = Acted(move.action, by_bot=True, hurried=move.is_hurried)
            return [acted] if table.wait_number == turn.wait_number else []

        try:
            with explained():
                self._sockets.show(await self._logs.submit(code, if_still_due))
        except RefusalError as refusal:
            turn.move = move._replace(lands=self._timer() + _SECONDS_TO_RETRY)
            self._sockets.warn(code, refusal)
            await self._sockets.catch_up(code)
