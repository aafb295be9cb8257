"""Errors for a server that cannot start, and for a caller over a limit."""

from math import ceil

from twentynine.game.errors import N_, ExplainedError
from twentynine.protocol.errors import RefusalError
from twentynine.words.language import Language

_TOO_MANY = N_("Too many requests come from your network. Try again in a little while.")
_LIMIT_SENTENCES = {
    "messages_per_second": N_("You are sending too fast. Wait a moment."),
    "sockets": N_("The server is full just now. Try again in a little while."),
    "spectators": N_("This table has no room for more spectators."),
    "guesses_per_hour": N_("Too many wrong codes come from your network. Try again later."),
    "link_tries_per_hour": N_("Too many wrong codes come from your network. Try again later."),
}


class StartError(ExplainedError):
    """A port or a database that cannot be used."""


class LimitError(ExplainedError):
    """A request over one of the `Limits`. Not a RefusalError, so that it reaches the middleware."""

    code = "too-many"

    def __init__(self, limit: str, wait: float = 5.0) -> None:
        super().__init__(_LIMIT_SENTENCES.get(limit, _TOO_MANY))
        self.limit, self.seconds = limit, ceil(wait)

    def told(self, language: Language) -> dict[str, str]:
        return {"code": self.code, "limit": self.limit, "message": language.explain(self)}


def reason_for(refusal: RefusalError | LimitError) -> str:
    """The `reason` label that the metrics count it under."""
    return refusal.limit if isinstance(refusal, LimitError) else refusal.code
