"""`twentynine serve`: the table in a browser."""

import os
import sys
from contextlib import suppress
from typing import Annotated

import typer

from twentynine.cli._common import LangOption, console_language


def serve(
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="0.0.0.0 lets in phones on the same Wi-Fi.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free port.")
    ] = 2929,
    database: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            help="Where tables are kept, as in sqlite:///tables.db.",
            show_default="in your data folder",
        ),
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The server's address behind a proxy.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    lang: LangOption = None,
) -> None:
    """Play in a browser, against bots or with friends. This is the default command."""
    import segno

    from twentynine.server._running import Server

    server, language = Server(host, port, database, public_url), console_language(lang)
    print(language.say("The table is at {url} (Ctrl-C stops it)", url=server.url))
    if shared := server.address.public_url or server.address.network_url:
        print(language.say("Phones can join at {url}", url=shared))
        segno.make_qr(shared).terminal(compact=language.symbols, border=2)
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
