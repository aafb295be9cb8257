"""Offers a built site, so that a browser can store it and play with no network."""

import hashlib
import json
import re
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twentynine.game.errors import N_
from twentynine.protocol.errors import not_found
from twentynine.server.api.page import Page
from twentynine.server.api.replies import Packed
from twentynine.server.api.static import media_type
from twentynine.server.ops.errors import StartError
from twentynine.site.cache import digest
from twentynine.site.community import Community
from twentynine.site.files import Files, listed
from twentynine.site.page import MANIFEST_FILE, PAGE_FILE, manifest, page_paths, server_page
from twentynine.site.sources import source_hash

_LISTING = "files.json"


@dataclass(frozen=True)
class OfflineSite:
    """It is kept in memory, so that rebuilding the folder cannot mix two versions."""

    files: Files
    version: str

    @classmethod
    def read(cls, folder: Path, community: Community) -> "OfflineSite":
        """Refuses anything but a whole build of this very package."""
        try:
            listing = json.loads((folder / _LISTING).read_bytes())
            version, source = listing["version"], listing["source"]
            hashes = {entry["path"]: entry["sha256"] for entry in listing["files"]}
            files = {name: (folder / name).read_bytes() for name in [*hashes, "sw.js"]}
        except (FileNotFoundError, NotADirectoryError, ValueError, LookupError, TypeError):
            pattern = N_("{folder} is not a built site. Build one with: twentynine site {folder}")
            raise StartError(pattern, folder=folder) from None
        if source != source_hash():
            pattern = N_(
                "{folder} is from another version. Rebuild it with: twentynine site {folder}"
            )
            raise StartError(pattern, folder=folder)
        for name, expected in hashes.items():
            if hashlib.sha256(files[name]).hexdigest() != expected:
                pattern = N_("{path} has changed. Rebuild the site with: twentynine site {folder}")
                raise StartError(pattern, path=folder / name, folder=folder)
        # The static page uses no server, so the server's own takes its place.
        own = {PAGE_FILE: server_page(community), MANIFEST_FILE: manifest(community)}
        # Installed apps take a new title or new rules as an update.
        served = digest(own | {_LISTING: version.encode()})
        marked = f'<html data-version="{served}"'.encode()
        own[PAGE_FILE] = own[PAGE_FILE].replace(b"<html", marked, 1)
        own["sw.js"] = files["sw.js"].replace(version.encode(), served.encode())
        return cls(files | own, served)

    def routes(self, page: Page) -> list[Route]:
        packed = cache(lambda name: Packed.of(self.files[name], media_type(name)))
        # The page names the server as it was asked for, so its hash depends on the request.
        listing = lru_cache(maxsize=16)(self._listing)

        def file(request: Request) -> Response:
            name = request.scope["path"].removeprefix("/")
            if name == PAGE_FILE:
                return page.reply(request)
            if name == _LISTING:
                return listing(page.packed(request).plain).reply(request)
            if name not in self.files:
                raise not_found()
            return packed(name).reply(request)

        others = [f"/{name}" for name in [*self.files, _LISTING] if not name.startswith("static/")]
        return [Route(path, file) for path in [*others, "/static/{name:path}"]]

    def _listing(self, page: bytes) -> Packed:
        files = self.files | {PAGE_FILE: page}
        del files["sw.js"]
        # The service worker answers these addresses with the page.
        pages = ["^" + re.sub(r"\{\w+\}", "[^/]+", path) + "$" for path in page_paths()]
        return Packed.json({"version": self.version, "files": listed(files), "pages": pages})
