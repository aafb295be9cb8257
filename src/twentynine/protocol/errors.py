"""Why a request is turned down."""

from twentynine.game.errors import N_, ExplainedError, quoted
from twentynine.protocol.frames import Refusal
from twentynine.words.language import Language

_STATUSES = {
    "no-secret": 401,
    "signed-out": 401,
    "barred": 403,
    "not-organiser": 403,
    "round-on": 403,
    "withheld": 403,
    "no-table": 404,
    "no-code": 404,
    "not-found": 404,
    "busy": 429,
    "damaged": 500,
    "failed": 500,
    "no-coach": 501,
    "no-server": 501,
    "unavailable": 503,
    "storage": 507,
}


class RefusalError(ExplainedError):
    """`code` is one of the protocol's. Nothing has changed, unless it is `unavailable`."""

    def __init__(self, code: str, pattern: str, /, **facts: object) -> None:
        super().__init__(pattern, **facts)
        self.code = code

    @classmethod
    def because(cls, code: str, cause: ExplainedError) -> "RefusalError":
        return cls(code, cause.pattern, **cause.facts)

    @property
    def status(self) -> int:
        """Over HTTP."""
        return _STATUSES.get(self.code, 400)

    def told(self, language: Language) -> Refusal:
        return {"code": self.code, "message": language.explain(self)}


class _TooLongError(RefusalError):
    status = 413


def malformed(place: tuple[int | str, ...] = ()) -> RefusalError:
    """`place` is the path to the field at fault."""
    if not place:
        return RefusalError("malformed", N_("That message cannot be read."))
    pattern = N_("The field {field} is missing, too long or of the wrong kind.")
    return RefusalError("malformed", pattern, field=quoted(".".join(map(str, place))))


def too_long() -> RefusalError:
    return _TooLongError("malformed", N_("That request is too long."))


def no_table() -> RefusalError:
    return RefusalError("no-table", N_("There is no table with that code."))


def not_found() -> RefusalError:
    return RefusalError("not-found", N_("There is nothing at this address."))


def busy() -> RefusalError:
    return RefusalError("busy", N_("The coach is busy just now. Try again in a little while."))
