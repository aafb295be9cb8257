"""Completes index.html, the one page that a server and a static site both give."""

import html
import json
import posixpath
import re
from functools import cache
from string import Template
from typing import NotRequired, TypedDict

from twentynine.bots.levels import CAN_SEARCH
from twentynine.features import SERVER_ONLY
from twentynine.site.community import Community
from twentynine.site.sources import WEB

PAGE_FILE = "index.html"
MANIFEST_FILE = "manifest.webmanifest"
# A layer imports only from those before it, and its styles override theirs.
LAYERS = ("art", "lib", "host", "parts", "table", "pages")

_PLACE = "<!-- site/page.py adds the stylesheets, the preloads and the table of pages here. -->"
_STATIC_IMPORT = re.compile(r'^(?:import|(?:import|export) [^;]* from) "(.+)";', re.MULTILINE)
_PICTURE = "static/art/preview.jpg"
_EARLY_START = "host/device/early.js"


class Listed(TypedDict):
    """A line of web/pages/index.json. The first that fits an address is shown."""

    path: str
    screen: str
    """The module, under web/pages, whose default export draws it."""
    styles: NotRequired[list[str]]
    """Stylesheets outside its folder that no first visit needs."""
    needsQuery: NotRequired[str]
    needsServer: NotRequired[bool]


def pages() -> list[Listed]:
    listed: list[Listed] = json.loads((WEB / "pages/index.json").read_bytes())
    return listed


def page_paths() -> list[str]:
    return list(dict.fromkeys(page["path"] for page in pages()))


def server_page(community: Community) -> bytes:
    page = _template() if CAN_SEARCH else _template().replace("<html", "<html data-no-search", 1)
    return _named(page, community)


def static_page(community: Community) -> bytes:
    """Addresses become relative, to work under any sub-path, and the engine starts first."""
    early = f'<script type="module" async src="/static/{_EARLY_START}"></script>'
    first = "\n".join([early, *_preloads(_needed_by(_EARLY_START)), "<link"])
    page = _template().replace("<link", first, 1).replace('="/', '="')
    if community.server:
        # Chat apps show a link's picture only if its address is absolute.
        page = page.replace(_PICTURE, f"$server/{_PICTURE}")
    return _named(page.replace("<html", '<html data-host="static"', 1), community)


def manifest(community: Community) -> bytes:
    """What a phone puts on its home screen."""
    fields = json.loads((WEB / MANIFEST_FILE).read_bytes()) | {
        "name": community.name,
        "short_name": community.title or "29",
        "description": community.tagline,
        "lang": community.language or "en",
    }
    return json.dumps(fields).encode()


def _named(page: str, community: Community) -> bytes:
    """This comes last, and in one pass, so that nothing rewrites the operator's text."""
    texts = {"name": community.name, "tagline": community.tagline, "server": community.server}
    escaped = {gap: html.escape(text or "") for gap, text in texts.items()}
    chosen = json.dumps(community.for_page()).replace("<", "\\u003c")
    return Template(page).substitute(escaped, community=chosen).encode()


@cache
def _template() -> str:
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
    return (WEB / PAGE_FILE).read_text("utf-8").replace(_PLACE, "\n".join(lines))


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
    return page.get("styles", []) + [name for name in styles if name.startswith(f"pages/{folder}/")]
