"""What is wrong with a file, and where."""

from collections.abc import Iterator
from contextlib import contextmanager

from twentynine.game.errors import N_, ExplainedError, quoted
from twentynine.words.language import ENGLISH

_LONGEST_LINE = 120


class RecordError(ExplainedError):
    """A record or rule file that cannot be read.

    `line` counts from 1, and is None when the fault is in the file as a whole.
    """

    def __init__(
        self, cause: ExplainedError, line: int | None = None, item: str | None = None
    ) -> None:
        if line is None:
            super().__init__(cause.pattern, **cause.facts)
        elif item is None:
            super().__init__(N_("line {line}: {cause}"), line=line, cause=cause)
        else:
            pattern = N_("line {line}: {cause} (at {item})")
            super().__init__(pattern, line=line, cause=cause, item=quoted(item))
        self.line = line
        self.args = (ENGLISH.explain(self),)

    def showing(self, text: str) -> "RecordError":
        """The same error, with the text of its line on a line below."""
        shown = quoted(" ".join(text.split()), _LONGEST_LINE)[1:-1]
        error = RecordError(ExplainedError("{error}\n{text}", error=self, text=shown))
        error.line = self.line
        return error


@contextmanager
def at_line(line: int | None) -> Iterator[None]:
    """Blame `line` for any bad input met inside."""
    try:
        yield
    except RecordError:
        raise
    except ExplainedError as cause:
        raise RecordError(cause, line) from cause
