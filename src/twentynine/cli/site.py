"""`twentynine site`: the game as static files, to install on a phone and play offline."""

import logging
import shlex
import sys
from pathlib import Path
from typing import Annotated

import typer


def site(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="A new or empty folder, or an earlier build.")
    ],
) -> None:
    """Write the game as static files, which install on a phone and play with no server."""
    from twentynine.site.build import build_site

    progress = logging.getLogger("twentynine.site")
    progress.setLevel(logging.INFO)
    progress.addHandler(logging.StreamHandler(sys.stdout))
    version = build_site(folder)
    print(f"Wrote version {version} of the site to {folder}")
    print("To try it, run this and open http://localhost:8000")
    print(f"  python3 -m http.server --directory {shlex.quote(str(folder))}")
