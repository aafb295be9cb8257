"""`twentynine bot`: a bot as a Smart Bots server."""

from contextlib import suppress
from typing import Annotated

import typer

from twentynine.cli.common import console_language, tell_what_is_missing
from twentynine.cli.own_bots import bot_failures_told


def bot(
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free port.")
    ] = 8001,
    level: Annotated[
        str | None, typer.Option(metavar="NAME", help="A level, or your own bot as module:Class.")
    ] = None,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="0.0.0.0 lets other machines call.")
    ] = "127.0.0.1",
    seed: Annotated[int | None, typer.Option(help="Fix the bot's own randomness.")] = None,
) -> None:
    """Serve a bot over the Smart Bots protocol, until Ctrl-C."""
    from twentynine.arena.plan import read_bot
    from twentynine.arena.smartbots import BotServer
    from twentynine.bots.levels import DEFAULT_LEVEL

    chosen, language = DEFAULT_LEVEL if level is None else level, console_language("en")
    with bot_failures_told():
        server = BotServer(host, port, read_bot(chosen), seed)
    tell_what_is_missing("en")
    with server, suppress(KeyboardInterrupt):
        print(language.say("Serving {level} at {url}", level=chosen, url=server.url), flush=True)
        server.serve_forever()
