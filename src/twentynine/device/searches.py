"""Requests whose answer needs a search. They take their steps between messages, oldest first."""

from collections import deque
from collections.abc import Callable

from twentynine.bots._steps import Steps
from twentynine.device.errors import explained
from twentynine.device.requests import Reply
from twentynine.protocol.errors import RefusalError
from twentynine.words._language import Language


class Searches:
    def __init__(self) -> None:
        self._waiting: deque[tuple[Steps[Reply], Language, Callable[[Reply], None]]] = deque()

    def add(self, steps: Steps[Reply], language: Language, reply: Callable[[Reply], None]) -> None:
        self._waiting.append((steps, language, reply))

    def step(self) -> bool:
        """Work a little on an answer. False if nobody is waiting for one."""
        if not self._waiting:
            return False
        steps, language, reply = self._waiting[0]
        try:
            with explained():
                try:
                    next(steps)
                    return True
                except StopIteration as stop:
                    answer = stop.value
        except RefusalError as refusal:
            answer = Reply.json(refusal.told(language), refusal.status)
        self._waiting.popleft()
        reply(answer)
        return True
