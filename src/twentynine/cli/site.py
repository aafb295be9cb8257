"""`twentynine site`: the game as static files, to install on a phone and play offline."""

import logging
import shlex
import sys
from pathlib import Path
from typing import Annotated

import typer

from twentynine.cli.community import (
    PANEL,
    ContactOption,
    HouseRulesOption,
    LanguageOption,
    NoQuickMatchesOption,
    TitleOption,
    chosen_community,
)


def site(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="A new or empty folder, or an earlier build.")
    ],
    title: TitleOption = None,
    rules: HouseRulesOption = None,
    language: LanguageOption = None,
    contact: ContactOption = None,
    no_quick_matches: NoQuickMatchesOption = False,
    server: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            help="A server to send players to, for friends, quick matches and ranked daily deals.",
            rich_help_panel=PANEL,
        ),
    ] = None,
) -> None:
    """Write the game as static files, which install on a phone and play with no server."""
    from twentynine.site.build import build_site

    community = chosen_community(title, rules, language, contact, no_quick_matches, server)
    progress = logging.getLogger("twentynine.site")
    progress.setLevel(logging.INFO)
    progress.addHandler(logging.StreamHandler(sys.stdout))
    version = build_site(folder, community)
    print(f"Wrote version {version} of the site to {folder}")
    print("To try it, run this and open http://localhost:8000")
    print(f"  python3 -m http.server --directory {shlex.quote(str(folder))}")
