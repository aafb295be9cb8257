"""What the device says of a fault of its own."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from twentynine.game.errors import N_
from twentynine.protocol.errors import RefusalError


@contextmanager
def explained() -> Iterator[None]:
    """Turn a fault into a refusal, so that nobody is left waiting. The console gets its cause."""
    try:
        yield
    except RefusalError:
        raise
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)
        raise RefusalError("failed", N_("Something went wrong. Try again.")) from None
