"""Reads a server's address as an operator types it."""

import re

from twentynine.game.errors import N_
from twentynine.site.errors import SiteError

# A name or an address, and a port. A password here would be published in the page.
_ORIGIN = re.compile(r"(https?://(?:[^\s/?#@:<>\"'\[\]]+|\[[0-9a-f:.]+\])(?::\d{1,5})?)/*")


def typed_origin(url: str, flag: str) -> str:
    found = _ORIGIN.fullmatch(url.strip().lower())
    if not found:
        raise SiteError(N_("{flag} must look like https://cards.example.org"), flag=flag)
    return found[1]
