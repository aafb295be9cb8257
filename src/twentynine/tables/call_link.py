"""The link to a voice call that a host pins for friends."""

import re

from twentynine.game.errors import N_
from twentynine.protocol.errors import RefusalError

LONGEST_LINK = 500
# Only what every browser reads alike, so that the host name on show is the one that opens. That
# leaves out user:password@, backslashes, numeric addresses, and letters that imitate Latin ones.
_LINK = re.compile(
    r"https://(?P<host>(?=[^/?#]{4,80}(?:[/?#]|$))(?:[a-z0-9-]+\.)+[a-z][a-z0-9-]+(?::\d{1,4})?)"
    r"(?:[/?#][^\\]*)?",
    re.ASCII | re.IGNORECASE,
)


def host_of(url: str) -> str:
    """The name to show beside the link. Raises RefusalError if it cannot be pinned."""
    if len(url) > LONGEST_LINK:
        pattern = N_("A link can have at most {most} characters.")
        raise RefusalError("malformed", pattern, most=LONGEST_LINK)
    found = _LINK.fullmatch(url)
    if not found or " " in url or not url.isprintable():
        pattern = N_("Paste only the link: https:// and then a site's name in Latin letters.")
        raise RefusalError("malformed", pattern)
    return found["host"].lower()
