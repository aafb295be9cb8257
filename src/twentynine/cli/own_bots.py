"""What the commands that take a programmer's own bot share."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

import typer

BOT_FAILED = 1


@contextmanager
def bot_failures_told() -> Iterator[None]:
    """Ends the command with the bot's traceback and the position, and none of our own frames."""
    from twentynine.arena import BotFailure

    try:
        yield
    except BotFailure as failure:
        print(f"twentynine: {failure}", file=sys.stderr)
        raise typer.Exit(BOT_FAILED) from None
