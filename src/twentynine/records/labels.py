"""The labels and trick numbers that people put before actions."""

import re

from twentynine.records.strays import gives_moves
from twentynine.records.typed import tidy

_TRICK = r"(?:trick|round|t|পিঠ|हाथ|हात)\s?"
_NAME = (
    r"bid(?:s|ding)?|auction|call(?:s|ing)?|stakes?|doubling|doubles|single[ -]hand"
    r"|play(?:s|ed|ing)?|card[ -]?play|cards|tricks?|moves|actions|ডাক|খেলা|बोली|खेल"
)
# A bare number counts only before cards: "6 pass" is a mistyped bid.
_LABEL = re.compile(
    rf"""(?<![^\s,;])(?:
        (?:{_NAME})\s?(?::|-\s|$)
      | trump\s?:\s?(?=trump:)
      | {_TRICK}[1-8](?:\s?[:.)-]|\s|$)
      | [1-8](?:st|nd|rd|th)\s(?:trick|round)\s?:?
      | [(\[]?[1-8](?:\s?[:.)\]](?!\d)|\s-\s)
    )
    | ^[1-8]\s(?=\S\S)(?!pass|p\b|\d\d\b)""",
    re.IGNORECASE | re.VERBOSE,
)
_NUMBER_SIGN = re.compile(rf"({_TRICK})?#([1-8]\b.*)", re.IGNORECASE)


def unlabelled(line: str) -> str:
    """`Play: 1. JS KS` without `Play:` and `1.`. No bid is as low as a trick's number."""
    return _LABEL.sub(" ", tidy(line)).strip()


def without_number_sign(line: str) -> str:
    """`#1 JS KS 7S QS` loses its `#`, since it is a numbered trick and not a comment."""
    numbered = _NUMBER_SIGN.fullmatch(line)
    if numbered and (numbered[1] or gives_moves(numbered[2])):
        return numbered[2]
    return line
