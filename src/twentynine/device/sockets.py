"""The pages' sockets: commands in, snapshots out."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from twentynine.bots._steps import Steps
from twentynine.device import forms
from twentynine.device.errors import explained
from twentynine.device.logs import PLAYER, Logs
from twentynine.game import View
from twentynine.protocol import frames
from twentynine.protocol.changes import change_between
from twentynine.protocol.errors import RefusalError, busy, malformed
from twentynine.protocol.sizes import MESSAGE_BYTES
from twentynine.tables import Shuffle, Table, commands, decide, view_for_hint
from twentynine.tables.view.snapshot import Snapshots
from twentynine.words._catalogues import language_for
from twentynine.words._language import ENGLISH, Language

Post = Callable[[dict[str, Any]], None]

_SECONDS_FOR_HINT = 2.0
_TOO_LONG, _TRY_LATER, _TURNED_AWAY = 1009, 1013, 4400
_CLOSE_CODES = {"no-table": 4404, "unavailable": _TRY_LATER, "storage": _TRY_LATER}


@dataclass(eq=False)
class Socket:
    id: int
    code: str
    language: Language = ENGLISH
    wants_changes: bool = False
    wants_names: bool = False
    wants_summary: bool = False
    table: Table | None = None
    """As last shown. None until the hello."""
    shown: frames.State | None = None
    hinting: Steps[None] | None = None


class Sockets:
    def __init__(
        self, logs: Logs, post: Post, clock: Callable[[], float], shuffle: Shuffle
    ) -> None:
        self._logs, self._post, self._clock, self._shuffle = logs, post, clock, shuffle
        self._open: dict[int, Socket] = {}

    @property
    def tables(self) -> dict[str, Table]:
        """Those on show."""
        return {socket.code: socket.table for socket in self._open.values() if socket.table}

    def open(self, number: int, code: str) -> None:
        self._open[number] = Socket(number, code.upper())

    def close(self, number: int) -> None:
        self._open.pop(number, None)

    async def receive(self, number: int, text: str) -> None:
        if not (socket := self._open.get(number)):
            return
        if len(text.encode(errors="replace")) > MESSAGE_BYTES:
            self._shut(socket, _TOO_LONG)
            return
        try:
            with explained():
                message = forms.read_message(text)
                await (self._answer if socket.table else self._greet)(socket, message)
        except RefusalError as refusal:
            if socket.table is None or refusal.code in ("no-table", "damaged"):
                self._dismiss(socket, refusal)
                return
            self._refuse(socket, refusal, forms.id_in(text))
            if refusal.code == "stale":
                await self.catch_up(socket.code)

    async def catch_up(self, code: str) -> None:
        """Show what another tab may have stored."""
        if code in self.tables:
            try:
                with explained():
                    self.show(await self._logs.get(code))
            except RefusalError as refusal:
                for socket in self._at(code):
                    self._dismiss(socket, refusal)

    def show(self, table: Table) -> None:
        for socket in self._at(table.code):
            if socket.table and socket.table.number != table.number:
                self._show(socket, table)

    def warn(self, code: str, refusal: RefusalError) -> None:
        for socket in self._at(code):
            self._refuse(socket, refusal, None)

    def step_hint(self) -> bool:
        """Work a little on a hint. False if nobody is waiting for one."""
        for socket in self._open.values():
            if socket.hinting:
                try:
                    next(socket.hinting)
                except StopIteration:
                    socket.hinting = None
                return True
        return False

    async def _greet(self, socket: Socket, hello: commands.Message) -> None:
        if not isinstance(hello, commands.Hello):
            raise malformed(("type",))
        socket.language, socket.wants_changes = language_for(hello.lang or ""), hello.changes
        socket.wants_names, socket.wants_summary = hello.names, hello.summary
        table = await self._logs.get(socket.code)
        self.show(table)
        self._show(socket, table)

    async def _answer(self, socket: Socket, message: commands.Message) -> None:
        match message:
            case commands.Hello():
                raise malformed(("type",))
            case commands.Ping():
                self._send(socket, {"type": "pong"})
                # A tab that was frozen has missed the others' announcements, and pings on waking.
                await self.catch_up(socket.code)
            case commands.Lang():
                assert socket.table, "it has said hello"
                socket.language = language_for(message.lang)
                self._show(socket, socket.table)
            case commands.AskHint():
                if socket.hinting:
                    raise busy()
                view = view_for_hint(await self._logs.get(socket.code), PLAYER, message.move)
                socket.hinting = self._hinting(socket, message, view)
            case _:
                table = await self._logs.submit(
                    socket.code,
                    lambda table: decide(table, PLAYER, message, {PLAYER}, self._shuffle),
                    f"sent:{message.id}",
                )
                self._send(socket, {"type": "ack", "id": message.id})
                self.show(table)

    def _hinting(self, socket: Socket, request: commands.AskHint, view: View) -> Steps[None]:
        try:
            with explained():
                # Imported here, so that dealing does not wait for the coach.
                from twentynine.analysis._hint import describe_hint, hinting
                from twentynine.device.reviews import check_coach

                check_coach()
                found = yield from hinting(view, time_limit=_SECONDS_FOR_HINT)
                language = socket.language
                if socket.wants_names and socket.table:
                    language = Snapshots(socket.table, {PLAYER}).language_of(PLAYER, language)
                hint = describe_hint(found, view, language)
        except RefusalError as refusal:
            self._refuse(socket, refusal, request.id)
        else:
            self._send(
                socket, {"type": "hint", "id": request.id, "move": request.move, "hint": hint}
            )

    def _at(self, code: str) -> list[Socket]:
        return [socket for socket in self._open.values() if socket.table and socket.code == code]

    def _show(self, socket: Socket, table: Table) -> None:
        state = Snapshots(table, {PLAYER}).of(
            PLAYER,
            socket.language,
            round(self._clock(), 3),
            names=socket.wants_names,
            summary=socket.wants_summary,
        )
        self._send(socket, change_between(socket.shown, state) if socket.shown else state)
        socket.table, socket.shown = table, state if socket.wants_changes else None

    def _dismiss(self, socket: Socket, refusal: RefusalError) -> None:
        self._refuse(socket, refusal, None)
        self._shut(socket, _CLOSE_CODES.get(refusal.code, _TURNED_AWAY))

    def _shut(self, socket: Socket, code: int) -> None:
        self.close(socket.id)
        self._post({"type": "closed", "id": socket.id, "code": code})

    def _refuse(self, socket: Socket, refusal: RefusalError, command: str | None) -> None:
        self._send(socket, {"type": "error", "id": command, **refusal.told(socket.language)})

    def _send(self, socket: Socket, frame: object) -> None:
        self._post({"type": "frame", "id": socket.id, "text": forms.written(frame)})
