"""The pages' sockets: commands in, snapshots out."""

from collections.abc import Callable
from dataclasses import dataclass, field

from twentynine.bots.steps import Steps
from twentynine.device.errors import explained
from twentynine.device.host import DeviceHost
from twentynine.device.logs import PLAYER, Logs
from twentynine.device.replies import Post, written
from twentynine.protocol.errors import RefusalError, busy
from twentynine.protocol.sizes import MESSAGE_BYTES
from twentynine.tables import Table, commands, decide, view_for_hint
from twentynine.tables.view.session import PONG, Session, ack, close_code
from twentynine.tables.view.snapshot import Snapshots
from twentynine.words.language import ENGLISH

_TOO_LONG = 1009


@dataclass(eq=False)
class Socket:
    id: int
    code: str
    session: Session = field(default_factory=lambda: Session(ENGLISH))
    table: Table | None = None
    """As last shown. None until the hello."""
    snapshots: Snapshots | None = None
    """Of that table. The next ones build on them."""
    hinting: Steps[None] | None = None


class Sockets:
    def __init__(
        self, logs: Logs, host: DeviceHost, post: Post, clock: Callable[[], float]
    ) -> None:
        self._logs, self._host, self._post, self._clock = logs, host, post, clock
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
                await self._answer(socket, socket.session.read(text))
        except RefusalError as refusal:
            if socket.table is None or refusal.code in ("no-table", "damaged"):
                self._dismiss(socket, refusal)
                return
            self._send(socket, socket.session.error(refusal, commands.id_in(text)))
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
            self._send(socket, socket.session.error(refusal))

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

    async def _answer(self, socket: Socket, message: commands.Message) -> None:
        match message:
            case commands.Hello() | commands.Lang():
                table = socket.table or await self._logs.get(socket.code)
                self.show(table)
                self._show(socket, table)
            case commands.Ping():
                self._send(socket, PONG)
                # A tab that was frozen has missed the others' announcements, and pings on waking.
                await self.catch_up(socket.code)
            case commands.AskHint():
                if socket.hinting:
                    raise busy()
                socket.hinting = self._hinting(socket, message, await self._logs.get(socket.code))
            case _:
                table = await self._logs.submit(
                    socket.code,
                    lambda table: decide(table, PLAYER, message, {PLAYER}, self._host.shuffle),
                    f"sent:{message.id}",
                )
                self._send(socket, ack(message))
                self.show(table)

    def _hinting(self, socket: Socket, request: commands.AskHint, table: Table) -> Steps[None]:
        session, seconds = socket.session, self._host.seconds_for_hint
        try:
            with explained():
                view, shown = view_for_hint(table, PLAYER, request.move), Snapshots(table, {PLAYER})
                self._send(
                    socket, (yield from session.hinting(request, view, shown, PLAYER, seconds))
                )
        except RefusalError as refusal:
            self._send(socket, session.error(refusal, request.id))

    def _at(self, code: str) -> list[Socket]:
        return [socket for socket in self._open.values() if socket.table and socket.code == code]

    def _show(self, socket: Socket, table: Table) -> None:
        snapshots = Snapshots(table, {PLAYER}, socket.snapshots)
        self._send(socket, socket.session.update(snapshots, PLAYER, self._clock()))
        socket.table, socket.snapshots = table, snapshots

    def _dismiss(self, socket: Socket, refusal: RefusalError) -> None:
        self._send(socket, socket.session.error(refusal))
        self._shut(socket, close_code(refusal.code))

    def _shut(self, socket: Socket, code: int) -> None:
        self.close(socket.id)
        self._post({"type": "closed", "id": socket.id, "code": code})

    def _send(self, socket: Socket, frame: object) -> None:
        self._post({"type": "frame", "id": socket.id, "text": written(frame)})
