"""Builds a site: the page, the answers that need no engine, the engine, and a list of them all."""

import json
from pathlib import Path

from twentynine.features.setup.menu import menu
from twentynine.site.cache import digest, user_cache
from twentynine.site.engine import engine_files
from twentynine.site.files import Files, listed, under
from twentynine.site.folder import check_folder, replace_site
from twentynine.site.licences import licences
from twentynine.site.sources import source_hash, web_files
from twentynine.words.translations import LANGUAGES, browser_catalogue, language_for

_EARLY_START = b"""<script type="module" async src="static/host/device/early.js"></script>
    <link rel="modulepreload" href="static/host/device/client.js">
    <link rel="modulepreload" href="static/host/offline/state.js">
    <link rel="modulepreload" href="static/lib/i18n.js">
    <link rel="modulepreload" href="static/lib/storage.js">
    """


def build_site(folder: Path, *, cache: Path | None = None) -> str:
    """Writes the site and returns its version. By default `cache` is the user's cache folder."""
    check_folder(folder)  # before the slow part
    web = web_files()
    page, worker = web.pop("index.html"), web.pop("sw.js")
    files = {
        "index.html": _static_page(page),
        "404.html": web.pop("404.html"),
        "manifest.webmanifest": web.pop("manifest.webmanifest"),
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


def _static_page(page: bytes) -> bytes:
    """Addresses become relative, to work under any sub-path, and the engine starts first."""
    relative = page.replace(b'="/', b'="').replace(b"<link", _EARLY_START + b"<link", 1)
    return relative.replace(b"<html", b'<html data-host="static"', 1)


def _answers() -> Files:
    languages = [{"code": code, "name": name} for code, name in LANGUAGES.items()]
    answers = {"languages.json": _json({"languages": languages})}
    for code in LANGUAGES:
        answers[f"languages/{code}.json"] = _json(browser_catalogue(code))
        answers[f"options/{code}.json"] = _json(menu(language_for(code)))
    return answers


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
