"""The device as a whole: it answers a page's messages, and works in between."""

import time
from collections.abc import Callable
from typing import Any
from urllib.parse import parse_qsl, unquote

from twentynine.device.errors import explained
from twentynine.device.host import DeviceHost
from twentynine.device.logs import Logs
from twentynine.device.replies import Post, Replies
from twentynine.device.sockets import Sockets
from twentynine.device.turns import Turns
from twentynine.features import SERVER_ONLY, routing
from twentynine.game import Deal
from twentynine.game.errors import N_
from twentynine.protocol.errors import RefusalError
from twentynine.protocol.routes import Call
from twentynine.tables import Shuffle
from twentynine.words.translations import language_for


class Device:
    """One call runs at a time, so nothing here needs a lock."""

    def __init__(
        self,
        post: Post,
        shuffle: Shuffle = Deal.shuffled,
        clock: Callable[[], float] = time.time,
        timer: Callable[[], float] = time.monotonic,
    ) -> None:
        """`clock` dates the events. `timer` paces the bots, and is never set back."""
        self._post, self._replies = post, Replies(post)
        logs = Logs(clock, self._announce)
        self._host = DeviceHost(logs, shuffle, clock)
        self._sockets = Sockets(logs, self._host, post, clock)
        self._turns = Turns(logs, self._sockets, timer, shuffle)

    async def receive(self, message: dict[str, Any]) -> None:
        match message["type"]:
            case "open":
                self._sockets.open(message["id"], message["code"])
            case "send":
                await self._sockets.receive(message["id"], message["text"])
            case "close":
                self._sockets.close(message["id"])
            case "changed":
                await self._sockets.catch_up(message["code"])
            case "request":
                await self._answer(message)
            case "import":
                await self._import(message)

    async def work(self) -> float:
        """One short step: a bot's first, then a hint's, a review's and the daily expert's.

        Returns the seconds until there is more to do, which may be infinite.
        """
        seconds = await self._turns.step()
        if not seconds or self._sockets.step_hint() or self._replies.step():
            return 0.0
        return 0.0 if await self._host.step() else seconds

    async def _answer(self, message: dict[str, Any]) -> None:
        path, _, text = message["path"].partition("?")
        path, query = unquote(path), dict(parse_qsl(text, keep_blank_values=True))
        language = language_for(query.get("lang") or message["lang"])
        body = (message["body"] or "").encode(errors="surrogatepass")
        try:
            with explained():
                if (subject := routing.subject_of(path)) in SERVER_ONLY:
                    raise RefusalError("no-server", N_("That needs a server."))
                route, parts = routing.find(routing.routes_about(subject), message["method"], path)
                answer = await routing.answer(
                    route, self._host, Call(query | parts, language), body
                )
                self._replies.send(message["id"], answer, language, route.status)
        except RefusalError as refusal:
            self._replies.send(message["id"], refusal, language)

    async def _import(self, message: dict[str, Any]) -> None:
        # Imported here, so that dealing does not wait for the records' reader.
        from twentynine.device.importing import import_document, import_reviews, import_table

        language = language_for(message["lang"])
        try:
            with explained():
                if "table" in message:
                    imported = await import_table(message["table"], message["copies"])
                elif "document" in message:
                    imported = await import_document(message["document"])
                else:
                    imported = await import_reviews(message["reviews"])
        except RefusalError as refusal:
            self._replies.send(message["id"], refusal, language)
            return
        if imported.code:
            self._announce(imported.code)
            await self._sockets.catch_up(imported.code)
        self._replies.send(message["id"], imported, language)

    def _announce(self, code: str) -> None:
        self._post({"type": "changed", "code": code})
