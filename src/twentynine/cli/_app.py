"""The `twentynine` command. Commands import what they need when run, so `--help` is quick."""

import io
import os
import sys
from typing import Annotated, NoReturn

import typer

from twentynine import __version__
from twentynine.cli._arena import arena
from twentynine.cli._bot import bot
from twentynine.cli._common import console_language
from twentynine.cli._play import play
from twentynine.cli._replay import replay
from twentynine.cli._rules import rules
from twentynine.cli._serve import serve
from twentynine.game._errors import ExplainedError

BAD_INPUT = 2

app = typer.Typer(
    context_settings={"help_option_names": ["-h", "--help"]},
    # Rich tracebacks print local variables, and those hold hidden cards.
    pretty_exceptions_enable=False,
)
for command in (serve, play, rules, replay, arena, bot):
    app.command()(command)


def _show_version(asked: bool) -> None:
    if asked:
        from twentynine.kernel._house import COMPILED

        print(f"twentynine {__version__} ({'compiled' if COMPILED else 'uncompiled'} kernel)")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def _twentynine(
    context: typer.Context,
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Play, learn and study Twenty-Nine, the card game with a hidden trump."""
    if context.invoked_subcommand is None:
        serve()


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="twentynine")
    except BrokenPipeError:
        # The reader has gone. Python would complain again while flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except ExplainedError as error:
        _refuse(console_language().explain(error))
    except OSError as error:
        cause = error.strerror or str(error)
        _refuse(f"{error.filename}: {cause}" if error.filename else cause)


def _refuse(message: str) -> NoReturn:
    print(f"twentynine: {message}", file=sys.stderr)
    sys.exit(BAD_INPUT)
