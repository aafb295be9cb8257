"""Refusals that only a device gives."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from twentynine.game._errors import N_
from twentynine.protocol.errors import RefusalError


def needs_server() -> RefusalError:
    pattern = N_("A table with friends needs a server. This device plays only against bots.")
    return RefusalError("no-server", pattern)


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
