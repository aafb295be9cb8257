"""The `twentynine` command. Commands import what they need when run, so `--help` is quick."""

import io
import os
import sys
from typing import Annotated, Any, NoReturn

import typer
from typer.core import TyperCommand, TyperGroup

from twentynine import __version__
from twentynine.cli.arena import arena
from twentynine.cli.backup import backup
from twentynine.cli.bot import bot
from twentynine.cli.common import BAD_INPUT, LangOption, tell_what_is_missing
from twentynine.cli.hint import hint
from twentynine.cli.play import play
from twentynine.cli.player import player
from twentynine.cli.replay import replay
from twentynine.cli.restore import restore
from twentynine.cli.review import review
from twentynine.cli.rules import rules
from twentynine.cli.serve import serve
from twentynine.cli.site import site
from twentynine.cli.worker import worker
from twentynine.game.errors import ExplainedError
from twentynine.terminal.locale import language_on, locale_code
from twentynine.words.translations import CatalogueError


class _BareFlags:
    """Typer's help shows <bool> beside a flag, as if it took a value."""

    def get_params(self, ctx: Any) -> Any:
        params = super().get_params(ctx)  # type: ignore[misc]
        for param in params:
            if getattr(param, "is_flag", False):
                param.metavar = ""
        return params


class _Command(_BareFlags, TyperCommand):
    pass


class _Group(_BareFlags, TyperGroup):
    pass


app = typer.Typer(
    cls=_Group,
    context_settings={"help_option_names": ["-h", "--help"]},
    # Rich tracebacks print local variables, and those hold hidden cards.
    pretty_exceptions_enable=False,
)
_OPERATING = (worker, backup, restore)
for command in (serve, site, play, rules, replay, hint, review, arena, bot, *_OPERATING, player):
    # What an operator sets may also come from the environment: --port is TWENTYNINE_PORT.
    is_for_operators = command in (serve, site, *_OPERATING)
    settings = {"auto_envvar_prefix": "TWENTYNINE"} if is_for_operators else None
    app.command(cls=_Command, context_settings=settings)(command)


def _show_version(asked: bool) -> None:
    if asked:
        from twentynine.bots.levels import CAN_SEARCH

        print(f"twentynine {__version__} ({'compiled' if CAN_SEARCH else 'uncompiled'} kernel)")
        tell_what_is_missing(None)
        raise typer.Exit


@app.callback(invoke_without_command=True)
def _twentynine(
    context: typer.Context,
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
    lang: LangOption = None,
) -> None:
    """Play, learn and study Twenty-Nine, the card game with a hidden trump."""
    if context.invoked_subcommand in (None, "serve", "worker"):
        tell_what_is_missing(lang)
    if context.invoked_subcommand is None:
        # By way of the parser, which is what reads the environment.
        default = typer.main.get_group(app).commands["serve"]
        with default.make_context("serve", [], parent=context) as parsed:
            default.invoke(parsed)


def main(**config: object) -> None:
    """`config` is for the server's settings that have no flag, such as the tests' cards."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        _run({"config": config})
    except CatalogueError as error:
        # Apart from the other errors, since explaining one of them loads a catalogue.
        _refuse(str(error))


def _run(given: dict[str, Any]) -> None:
    try:
        app(prog_name="twentynine", obj=given)
    except BrokenPipeError:
        # The reader has gone. Python would complain again while flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except ExplainedError as error:
        _refuse(language_on(sys.stderr, given.get("lang") or locale_code()).explain(error))
    except OSError as error:
        cause = error.strerror or str(error)
        _refuse(f"{error.filename}: {cause}" if error.filename else cause)


def _refuse(message: str) -> NoReturn:
    print(f"twentynine: {message}", file=sys.stderr)
    sys.exit(BAD_INPUT)
