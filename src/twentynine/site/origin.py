"""Reads a server's address as an operator types it."""

from urllib.parse import urlsplit

from twentynine.game.errors import N_
from twentynine.site.errors import SiteError


def typed_origin(url: str, flag: str) -> str:
    wrong = SiteError(N_("{flag} must look like https://cards.example.org"), flag=flag)
    try:
        parts = urlsplit(url.strip())
    except ValueError:
        raise wrong from None
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.path.strip("/"):
        raise wrong
    return f"{parts.scheme}://{parts.netloc.lower()}"
