"""Names and chat as they are kept: on one line, and of a limited length."""

import re

from twentynine.protocol.errors import malformed

# In code points, of which a Bengali or Devanagari name takes about two for each letter seen.
LONGEST_NAME = 80
# Control codes, line breaks, and the marks that turn the text around them back to front.
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def one_line(text: str, longest: int, name: str) -> str:
    if len(text) > longest:
        raise malformed((name,))
    return " ".join(_CONTROLS.sub(" ", text).split())


def tidy_name(text: str | None) -> str | None:
    return text and one_line(text, LONGEST_NAME, "name")
