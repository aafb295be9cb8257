"""The device as a whole: it answers a page's messages, and works in between."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

from twentynine.bots._steps import Steps
from twentynine.device.errors import explained
from twentynine.device.logs import Logs
from twentynine.device.requests import Reply, Request
from twentynine.device.routes import Routes
from twentynine.device.searches import Searches
from twentynine.device.sockets import Post, Sockets
from twentynine.device.turns import Turns
from twentynine.game import Deal
from twentynine.protocol.errors import RefusalError
from twentynine.tables import Shuffle
from twentynine.words._catalogues import language_for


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
        self._post = post
        logs = Logs(clock, self._announce)
        self._sockets = Sockets(logs, post, clock, shuffle)
        self._routes, self._turns = Routes(logs, shuffle), Turns(logs, self._sockets, timer)
        self._searches = Searches()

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
        """One short step: a bot's first, then a hint's, and a review's.

        Returns the seconds until there is more to do, which may be infinite.
        """
        seconds = await self._turns.step()
        if not seconds or self._sockets.step_hint() or self._searches.step():
            return 0.0
        coach = self._routes.coach
        return 0.0 if coach and await coach.reviews.step() else seconds

    async def _answer(self, message: dict[str, Any]) -> None:
        answer: Reply | Steps[Reply]
        language = language_for(message["lang"])
        try:
            with explained():
                request = Request(message["method"], message["path"], message["body"], language)
                language = request.language
                answer = await self._routes.answer(request)
        except RefusalError as refusal:
            answer = Reply.json(refusal.told(language), refusal.status)
        if isinstance(answer, Reply):
            self._reply(message, answer)
        else:
            self._searches.add(answer, language, partial(self._reply, message))

    async def _import(self, message: dict[str, Any]) -> None:
        # Imported here, so that dealing does not wait for the records' reader.
        from twentynine.device.importing import import_reviews, import_table

        try:
            with explained():
                if "table" in message:
                    imported = await import_table(message["table"], message["copies"])
                else:
                    imported = await import_reviews(message["reviews"])
        except RefusalError as refusal:
            reply = Reply.json(refusal.told(language_for(message["lang"])), refusal.status)
        else:
            reply = Reply.json(imported)
            if imported.code:
                self._announce(imported.code)
                await self._sockets.catch_up(imported.code)
        self._reply(message, reply)

    def _reply(self, message: dict[str, Any], reply: Reply) -> None:
        self._post({"type": "reply", "id": message["id"], **reply._asdict()})

    def _announce(self, code: str) -> None:
        self._post({"type": "changed", "code": code})
