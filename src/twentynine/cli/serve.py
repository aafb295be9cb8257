"""`twentynine serve`: the table in a browser."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from twentynine.cli.common import LangOption, console_language
from twentynine.cli.community import (
    ContactOption,
    HouseRulesOption,
    LanguageOption,
    NoQuickMatchesOption,
    TitleOption,
    chosen_community,
)
from twentynine.cli.running import (
    BotThreadsOption,
    DatabaseOption,
    LobbyHoursOption,
    LogLevel,
    LogLevelOption,
    WorkersOption,
    unflagged,
)


def serve(
    context: typer.Context,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="0.0.0.0 lets in phones on the same Wi-Fi.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free port.")
    ] = 2929,
    database: DatabaseOption = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The server's address behind a proxy.")
    ] = None,
    site: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Offer this build of `twentynine site` for offline play."),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    workers: WorkersOption = 1,
    proxy: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ADDRESS", help="A proxy whose forwarded headers are believed. May be repeated."
        ),
    ] = None,
    limit: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=VALUE", help="Change a limit, as in spectators=50. May be repeated."
        ),
    ] = None,
    queued_reviews: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="Deals that may await review.", show_default="256"),
    ] = None,
    no_duties: Annotated[
        bool, typer.Option("--no-duties", help="Leave bots, clocks and reviews to workers.")
    ] = False,
    no_compression: Annotated[
        bool, typer.Option("--no-compression", help="Spend bandwidth to save processor time.")
    ] = False,
    bot_threads: BotThreadsOption = None,
    lobby_hours: LobbyHoursOption = 168,
    log_level: LogLevelOption = LogLevel.warning,
    title: TitleOption = None,
    rules: HouseRulesOption = None,
    language: LanguageOption = None,
    contact: ContactOption = None,
    no_quick_matches: NoQuickMatchesOption = False,
    lang: LangOption = None,
) -> None:
    """Play in a browser, against bots or with friends. This is the default command."""
    import segno

    from twentynine.server.launch.serve import Server
    from twentynine.server.ops.config import Config
    from twentynine.server.ops.limits import Limits

    config = Config(
        database=database,
        limits=Limits.typed(limit or ()),
        proxies=tuple(proxy or ()),
        site=site,
        community=chosen_community(title, rules, language, contact, no_quick_matches),
        workers=workers,
        bot_threads=bot_threads,
        duties=not no_duties,
        compress=not no_compression,
        lobby_hours=lobby_hours,
        queued_reviews=queued_reviews,
        log_level=log_level.value,
        **unflagged(context),
    )
    server, console = Server(host, port, public_url, config), console_language(lang)
    print(console.say("The table is at {url} (Ctrl-C stops it)", url=server.url))
    if shared := server.address.public_url or server.address.network_url:
        print(console.say("Phones can join at {url}", url=shared))
        segno.make_qr(shared).terminal(compact=console.symbols, border=2)
    sys.stdout.flush()
    if not no_browser:
        _open_browser(server.url)
    with suppress(KeyboardInterrupt):
        server.run()


def _open_browser(url: str) -> None:
    import threading
    import webbrowser

    # With no desktop, `webbrowser` would hand this terminal to a text browser.
    if sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & os.environ.keys():
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
