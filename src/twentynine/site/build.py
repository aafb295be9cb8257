"""Builds a site: the page, the answers that need no engine, the engine, and a list of them all."""

import json
from pathlib import Path

from twentynine.bots.levels import ALL_LEVELS
from twentynine.features.setup.menu import menu
from twentynine.site.cache import digest, user_cache
from twentynine.site.community import Community
from twentynine.site.engine import engine_files
from twentynine.site.files import Files, listed, under
from twentynine.site.folder import check_folder, replace_site
from twentynine.site.licences import licences
from twentynine.site.page import MANIFEST_FILE, PAGE_FILE, manifest, static_page
from twentynine.site.sources import source_hash, web_files
from twentynine.words.translations import (
    LANGUAGES,
    PAGES_WITH_WORDS,
    browser_catalogue,
    language_for,
)


def build_site(
    folder: Path, community: Community | None = None, *, cache: Path | None = None
) -> str:
    """Writes the site and returns its version. By default `cache` is the user's cache folder."""
    check_folder(folder)  # before the slow part
    community = community or Community()
    web = web_files()
    del web[PAGE_FILE], web[MANIFEST_FILE]
    worker = web.pop("sw.js")
    files = {
        PAGE_FILE: static_page(community),
        "404.html": web.pop("404.html"),
        MANIFEST_FILE: manifest(community),
        "licences.txt": licences(),
        **under("static", web),
        **under("api", _answers()),
        **under("engine", engine_files(cache or user_cache())),
    }
    source = source_hash()
    version = digest(files | {"sw.js": worker, "files.json": source.encode()})
    files["files.json"] = _json({"version": version, "source": source, "files": listed(files)})
    files["sw.js"] = worker.replace(b"__VERSION__", version.encode())
    replace_site(folder, files)
    return version


def _answers() -> Files:
    languages = [{"code": code, "name": name} for code, name in LANGUAGES.items()]
    answers = {"languages.json": _json({"languages": languages})}
    for code in LANGUAGES:
        answers[f"languages/{code}.json"] = _json(browser_catalogue(code))
        for page in PAGES_WITH_WORDS:
            answers[f"languages/{code}/{page}.json"] = _json(browser_catalogue(code, page))
        # The site has a kernel of its own, whether or not this installation has one.
        answers[f"options/{code}.json"] = _json(menu(language_for(code), ALL_LEVELS))
    return answers


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
