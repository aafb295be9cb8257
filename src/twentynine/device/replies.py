"""Answers to the page's requests, in the shape of HTTP's."""

import json
from collections import deque
from collections.abc import Callable, Generator
from dataclasses import asdict
from typing import Any

from twentynine.bots.steps import Steps
from twentynine.device.errors import explained
from twentynine.protocol.errors import RefusalError
from twentynine.protocol.routes import Document
from twentynine.words.language import Language

Post = Callable[[dict[str, Any]], None]
"""Sends a message to the page."""


def written(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=asdict)


class Replies:
    """An answer that needs a search takes its steps between messages, oldest first."""

    def __init__(self, post: Post) -> None:
        self._post = post
        self._searches: deque[tuple[int, Steps[object], Language]] = deque()

    def send(self, request: int, answer: object, language: Language, status: int = 200) -> None:
        """`answer` is whatever a route returned, or its refusal."""
        if isinstance(answer, Generator):
            self._searches.append((request, answer, language))
            return
        if isinstance(answer, RefusalError):
            status = answer.status
            answer = answer.told(language)
        if answer is None:
            reply = {"status": 204, "headers": {}, "body": None}
        else:
            if not isinstance(answer, Document):
                answer = Document(written(answer), "application/json")
            reply = {"status": status, "headers": answer.headers, "body": answer.text}
        self._post({"type": "reply", "id": request, **reply})

    def step(self) -> bool:
        """Work a little on an answer. False if nobody is waiting for one."""
        if not self._searches:
            return False
        request, steps, language = self._searches[0]
        try:
            with explained():
                try:
                    next(steps)
                    return True
                except StopIteration as stop:
                    answer = stop.value
        except RefusalError as refusal:
            answer = refusal
        self._searches.popleft()
        self.send(request, answer, language)
        return True
