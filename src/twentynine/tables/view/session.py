"""One viewer's conversation with a table. A host carries its frames, and stores its commands."""

from collections.abc import Callable, Mapping
from typing import Protocol

from twentynine.bots.steps import Steps
from twentynine.game import View
from twentynine.protocol.changes import change_between
from twentynine.protocol.errors import malformed
from twentynine.protocol.frames import Ack, Change, HintAnswer, Pong, State
from twentynine.tables import commands
from twentynine.tables.view.snapshot import Snapshots
from twentynine.words.language import Language
from twentynine.words.translations import language_for

PONG: Pong = {"type": "pong"}
TRY_LATER, TURNED_AWAY = 1013, 4400
_CLOSE_CODES = {"no-table": 4404, "unavailable": TRY_LATER, "storage": TRY_LATER}


class Reason(Protocol):
    def told(self, language: Language) -> Mapping[str, object]: ...


def close_code(refusal: str) -> int:
    """For a socket that ends with a refusal of this code."""
    return _CLOSE_CODES.get(refusal, TURNED_AWAY)


def ack(command: commands.Command) -> Ack:
    return {"type": "ack", "id": command.id}


class Session:
    def __init__(self, language: Language) -> None:
        self._language = language
        self._hello: commands.Hello | None = None
        self._shown: State | None = None

    def read(self, text: str) -> commands.Message:
        """The first message, and no other, is a hello. Raises RefusalError."""
        message = commands.read_message(text)
        if isinstance(message, commands.Hello) != (self._hello is None):
            raise malformed(("type",))
        if isinstance(message, commands.Hello):
            self._hello = message
        if isinstance(message, commands.Hello | commands.Lang) and message.lang:
            self._language = language_for(message.lang)
        return message

    def update(self, snapshots: Snapshots, player: str, now: float) -> State | Change:
        """The frame that shows the table as it is now. It must be sent."""
        state = snapshots.of(player, self._language, round(now, 3), is_live=True)
        before = self._shown
        if self._hello and self._hello.changes:
            self._shown = state
        return change_between(before, state) if before else state

    def error(self, reason: Reason, command: str | None = None) -> dict[str, object]:
        return {"type": "error", "id": command, **reason.told(self._language)}

    def hinting(
        self,
        request: commands.AskHint,
        view: View,
        snapshots: Snapshots,
        player: str,
        seconds: Callable[[], float],
    ) -> Steps[HintAnswer]:
        """`seconds` says how long to think, once the search has its turn."""
        # Imported here, so that a phone deals without waiting for the coach.
        from twentynine.analysis.hint import describe_hint, hinting

        found = yield from hinting(view, time_limit=seconds())
        hint = describe_hint(found, view, snapshots.language_of(player, self._language))
        return {"type": "hint", "id": request.id, "move": request.move, "hint": hint}
