"""One viewer's WebSocket: commands in, snapshots out."""

import asyncio
import logging
import re
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from twentynine.protocol.errors import RefusalError, busy
from twentynine.server.api.access import find_table, identified, players_at
from twentynine.server.api.languages import language_of
from twentynine.server.api.rate_limit import Allowance
from twentynine.server.api.replies import written
from twentynine.server.ops.errors import LimitError, reason_for
from twentynine.server.ops.metrics import SOCKET_REFUSALS
from twentynine.server.runtime.linked_seats import known_as
from twentynine.server.runtime.players import devices_changed
from twentynine.server.runtime.services import Services
from twentynine.server.runtime.sockets import Socket, make_room
from twentynine.server.runtime.table_cache import CachedTable
from twentynine.server.storage.players.credentials import Player
from twentynine.tables import Event, Table, commands, decide, view_for_hint
from twentynine.tables.view.session import PONG, TRY_LATER, TURNED_AWAY, Session, ack, close_code

_SECONDS_FOR_HELLO = 20.0
_SECONDS_AFTER_FLOOD = 0.02
_NORMAL, _FAILED = 1000, 1011
# These never stop a table's players. The rest can, so the client must keep trying.
_FINAL_LIMITS = ("spectators", "guesses_per_hour")
_logger = logging.getLogger(__name__)
_PATH = re.compile(r"/api/v1/tables/([^/]+)/socket")


class TableSockets:
    """Middleware that serves the socket. As a route, a message would cost a dozen calls more."""

    def __init__(self, app: ASGIApp, services: Services) -> None:
        self._app, self._services = app, services

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket" and (found := _PATH.fullmatch(scope["path"])):
            await Viewer(WebSocket(scope, receive, send), self._services).serve(found[1])
        else:
            await self._app(scope, receive, send)


class Viewer:
    def __init__(self, websocket: WebSocket, services: Services) -> None:
        self._websocket, self._services = websocket, services
        self._cache, self._tracker, self._coach = services.cache, services.tracker, services.coach
        self._session = Session(language_of(websocket))
        self._allowance = Allowance.of(websocket)
        self._hinting: asyncio.Task[None] | None = None

    async def serve(self, code: str) -> None:
        await self._websocket.accept()
        await self._run(self._visit, code)

    async def _run(self, work: Callable[..., Awaitable[None]], *arguments: object) -> None:
        """Every task of a socket runs in this, so that none can fail and leave it open."""
        with suppress(WebSocketDisconnect):
            try:
                await work(*arguments)
            except WebSocketDisconnect:
                raise
            except RefusalError as refusal:
                await self._refuse(refusal, None)
                await self._close(close_code(refusal.code))
            except LimitError as error:
                await self._refuse(error, None)
                await self._close(TURNED_AWAY if error.limit in _FINAL_LIMITS else TRY_LATER)
            except Exception:
                # The log's formatter leaves out the error's text, which could name a card.
                _logger.exception("A socket failed")
                await self._close(_FAILED)

    async def _visit(self, code: str) -> None:
        with self._allowance.socket():
            try:
                player = await self._hello()
            except TimeoutError:
                await self._close(_NORMAL)
                return
            cached = await find_table(self._services, self._websocket, code, player)
            await self._services.players.keep_one_seat(cached, player.ids)
            known = known_as(cached.table, player.ids, player.id)
            if known in {*cached.table.names, *players_at(cached.table)}:
                await self._services.players.bring_name(cached, player, known)
            socket = Socket(cached.table.code, known, self._allowance.address, player)
            most = self._allowance.limiter.limits.spectators
            make_room(socket, cached.sockets, players_at(cached.table), most)
            async with self._tracker.visit(cached, socket):
                showing = asyncio.create_task(self._run(self._show, cached, socket))
                try:
                    # In a task of its own, a message does not resume the middleware above it.
                    await asyncio.create_task(self._run(self._listen, cached, socket))
                finally:
                    showing.cancel()
                    if self._hinting:
                        self._hinting.cancel()

    async def _hello(self) -> Player:
        async with asyncio.timeout(_SECONDS_FOR_HELLO):
            hello = self._session.read(await self._receive())
        assert isinstance(hello, commands.Hello), "the session takes no other first message"
        return await identified(self._services, hello.secret)

    async def _listen(self, cached: CachedTable, socket: Socket) -> None:
        too_early = self._allowance.message_pace()
        while True:
            text = await self._receive()
            if too_early():
                await self._refuse(LimitError("messages_per_second"), commands.id_in(text))
                # Reading slowly leaves a flood waiting in its sender's own buffers.
                await asyncio.sleep(_SECONDS_AFTER_FLOOD)
                continue
            try:
                await self._answer(self._session.read(text), cached, socket)
            except RefusalError as refusal:
                await self._refuse(refusal, commands.id_in(text))

    async def _answer(self, message: commands.Message, cached: CachedTable, socket: Socket) -> None:
        match message:
            case commands.Ping():
                await self._send(PONG)
            case commands.Hello() | commands.Lang():
                socket.changed.set()
            case commands.AskHint():
                if self._hinting:
                    raise busy()
                # A task of its own, so that the player can move without waiting for it.
                self._hinting = asyncio.create_task(self._run(self._hint, message, cached, socket))
            case _:
                await self._carry_out(message, cached, socket)
                # The table's sockets are woken, but none runs before this is on its way.
                await self._send(ack(message))

    async def _carry_out(
        self, command: commands.Command, cached: CachedTable, socket: Socket
    ) -> None:
        players, player, new_name = self._services.players, socket.identity, None
        is_talk = isinstance(command, commands.Talk | commands.PinCall)
        if player and isinstance(command, commands.Rename):
            await players.check_name(player, new_name := command.name)
        elif player and isinstance(command, commands.Sit) and command.seat:
            # A device that was just linked on another server must not take a second seat.
            await players.check_sockets()
            new_name = command.name or None
            command.name = await players.name_for(player, new_name) or command.name
        elif player and is_talk and socket.player not in cached.table.names:
            await players.bring_name(cached, player, socket.player)
        if socket.dismissal:
            raise socket.dismissal
        # Ids are the client's to choose, so each player has their own.
        key = f"{socket.player[:16]}:{command.id}"
        await self._cache.submit(cached, partial(self._decide, command, cached, socket), key)
        if player and new_name is not None:
            await players.rename(player, new_name)
            # The new state may have gone out meanwhile, and a client waits for one after the ack.
            socket.changed.set()

    def _decide(
        self, command: commands.Command, cached: CachedTable, socket: Socket, table: Table
    ) -> list[Event]:
        # Another of the player's devices may have taken a seat, under another of their ids.
        if socket.identity and known_as(table, socket.identity.ids, socket.player) != socket.player:
            socket.dismiss(devices_changed())
            raise devices_changed()
        return decide(table, socket.player, command, cached.present, self._cache.config.shuffle)

    async def _hint(self, request: commands.AskHint, cached: CachedTable, socket: Socket) -> None:
        try:
            await self._cache.catch_up(cached)
            view = view_for_hint(cached.table, socket.player, request.move)
            seconds = partial(self._coach.seconds_for_hint, socket.address)
            steps = self._session.hinting(request, view, cached.snapshots, socket.player, seconds)
            answer: object = await self._coach.search(steps, socket.address)
        except RefusalError as refusal:
            answer = self._error(refusal, request.id)
        finally:
            self._hinting = None
        await self._send(answer)

    async def _show(self, cached: CachedTable, socket: Socket) -> None:
        """A snapshot is made only when it can be sent, so nothing queues for a slow reader."""
        while await socket.changed.wait():
            socket.changed.clear()
            if socket.dismissal:
                raise socket.dismissal
            await self._send(self._session.update(cached.snapshots, socket.player, time.time()))

    async def _receive(self) -> str:
        frame = await self._websocket.receive()
        if frame["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return frame.get("text") or ""

    async def _refuse(self, refusal: RefusalError | LimitError, command: str | None) -> None:
        await self._send(self._error(refusal, command))

    def _error(self, refusal: RefusalError | LimitError, command: str | None) -> dict[str, Any]:
        SOCKET_REFUSALS.labels(reason_for(refusal)).inc()
        return self._session.error(refusal, command)

    async def _send(self, message: object) -> None:
        text = written(message).decode()
        try:
            await self._websocket.send_text(text)
        except RuntimeError:
            # How Starlette and uvicorn report a send that comes after the close.
            raise WebSocketDisconnect from None

    async def _close(self, code: int) -> None:
        # Another of this socket's tasks may have closed it already.
        with suppress(RuntimeError):
            await self._websocket.close(code)
