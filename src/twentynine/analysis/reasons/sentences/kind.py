"""One kind of reason."""

from typing import NamedTuple

Sentence = str | tuple[str, str]
"""With its plural, if it has a {number}."""


class Kind(NamedTuple):
    theme: str | None
    """None for a sentence that only supports another."""
    sentence: Sentence
    ours: Sentence | None = None
    """For a reader on the side that had the choice, if it differs."""
