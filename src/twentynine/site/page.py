"""Completes index.html, the one page that a server and a static site both give."""

import json
import posixpath
import re
from functools import cache
from typing import NotRequired, TypedDict

from twentynine.features import SERVER_ONLY
from twentynine.site.sources import WEB

PAGE_FILE = "index.html"
# A layer imports only from those before it, and its styles override theirs.
LAYERS = ("art", "lib", "host", "parts", "table", "pages")

_PLACE = "<!-- site/page.py adds the stylesheets, the preloads and the table of pages here. -->"
_STATIC_IMPORT = re.compile(r'^(?:import|(?:import|export) [^;]* from) "(.+)";', re.MULTILINE)
_EARLY_START = "host/device/early.js"


class Listed(TypedDict):
    """A line of web/pages/index.json. The first that fits an address is shown."""

    path: str
    screen: str
    """The module, under web/pages, whose default export draws it."""
    needsQuery: NotRequired[str]
    needsServer: NotRequired[bool]


def pages() -> list[Listed]:
    listed: list[Listed] = json.loads((WEB / "pages/index.json").read_bytes())
    return listed


def page_paths() -> list[str]:
    return list(dict.fromkeys(page["path"] for page in pages()))


@cache
def server_page() -> bytes:
    modules = _needed_by("main.js")
    styles = _stylesheets()
    # A page's styles come with its screen, and all the others come at once.
    later = {page["screen"]: _of_page(page, styles) for page in pages()}
    later = {screen: own for screen, own in later.items() if f"pages/{screen}" not in modules}
    at_once = [name for name in styles if not any(name in own for own in later.values())]
    table = [page | {"styles": later.get(page["screen"], [])} for page in pages()]
    lines = [
        *(f'<link rel="stylesheet" href="/static/{name}">' for name in at_once),
        *_preloads(modules),
        f'<meta name="server-only" content="{" ".join(SERVER_ONLY)}">',
        f'<script type="application/json" id="pages">{json.dumps(table)}</script>',
    ]
    return (WEB / PAGE_FILE).read_text("utf-8").replace(_PLACE, "\n".join(lines)).encode()


def static_page() -> bytes:
    """Addresses become relative, to work under any sub-path, and the engine starts first."""
    early = f'<script type="module" async src="/static/{_EARLY_START}"></script>'
    first = "\n".join([early, *_preloads(_needed_by(_EARLY_START)), "<link"])
    page = server_page().decode().replace("<link", first, 1).replace('="/', '="')
    return page.replace("<html", '<html data-host="static"', 1).encode()


def _needed_by(entry: str) -> list[str]:
    """Every module that must load before `entry` can run."""
    found = [entry]
    for name in found:
        for relative in _STATIC_IMPORT.findall((WEB / name).read_text("utf-8")):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))
            if imported not in found:
                found.append(imported)
    return found[1:]


def _preloads(modules: list[str]) -> list[str]:
    """Without these, each level of imports would cost a slow connection another round trip."""
    return [f'<link rel="modulepreload" href="/static/{name}">' for name in modules]


def _stylesheets() -> list[str]:
    """In the order of the cascade: by layer, then the outer folder first, then by name."""
    return [
        path.relative_to(WEB).as_posix()
        for layer in LAYERS
        for path in sorted((WEB / layer).rglob("[!.]*.css"), key=lambda at: (len(at.parts), at))
    ]


def _of_page(page: Listed, styles: list[str]) -> list[str]:
    folder = page["screen"].partition("/")[0]
    return [name for name in styles if name.startswith(f"pages/{folder}/")]
