"""Why a request is turned down, or the server cannot start."""

from twentynine.game._errors import N_, ExplainedError
from twentynine.words._language import Language


class StartError(ExplainedError):
    """A port or a database that cannot be used."""


class RefusalError(ExplainedError):
    """A request that changed nothing. `code` is one of the protocol's error codes."""

    def __init__(self, code: str, pattern: str, /, **facts: object) -> None:
        super().__init__(pattern, **facts)
        self.code = code

    @classmethod
    def because(cls, code: str, cause: ExplainedError) -> "RefusalError":
        return cls(code, cause.pattern, **cause.facts)

    def told(self, language: Language) -> dict[str, str]:
        return {"code": self.code, "message": language.explain(self)}


def no_table() -> RefusalError:
    return RefusalError("no-table", N_("There is no table with that code."))


def not_found() -> RefusalError:
    return RefusalError("not-found", N_("There is nothing at this address."))


def busy() -> RefusalError:
    return RefusalError("busy", N_("The coach is busy just now. Try again in a little while."))
