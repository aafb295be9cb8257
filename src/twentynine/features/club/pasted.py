"""Pairs' names as people keep them: a line for each pair, from a chat or a spreadsheet."""

import csv
import re
import unicodedata
from collections.abc import Sequence
from typing import TypedDict

from twentynine.protocol.text import LONGEST_NAME, one_line

_LONGEST_LINE = 1_000
_UNSEEN = re.compile("[\ufeff\u200b\u200e\u200f\u2060]")
_DATE, _TIME = r"\d{1,4}[./-]\d{1,2}(?:[./-]\d{1,4})?", r"\d{1,2}[:.]\d\d(?::\d\d)?(?:\s?[ap]m)?"
_STAMP = rf"(?:{_DATE},? {_TIME}|{_TIME}(?:,? {_DATE})?)"
# What a chat app puts before a message that is copied: its time, and who sent it.
_SENDER = re.compile(rf"^(?:\[{_STAMP}\]|{_STAMP} -) [^:]*: ", re.IGNORECASE)
# Such as "3.", "3)", "(3)", a keycap, a bullet, or "Team 3:".
_MARKER = re.compile(
    r"^(?:(?:\w{1,12} ?)?\d{1,3} ?:|[(#]?\d+(?:[.)।\ufe0f\u20e3]+| -| )|[-*•·▪–>]) *"
)
# In the order of trying, since a name may hold a later one.
_JOINS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"[&+＆]",
        r" (?:and|ও|এবং|আর|और|र|ба|болон) ",
        r"[/،，、]",
        r" [-–—] ",
        "[-–—]",
    )
]
_HEADING = re.compile(
    r"(?:(?:first|second) )?(?:player|partner|name|খেলোয়াড়|নাম|खिलाड़ी|खेलाडी|नाम|тоглогч|нэр)"
    r"s?[ _]?(?:\d|[ab]|one|two|name)?",
    re.IGNORECASE,
)


class PastedPairs(TypedDict):
    pairs: Sequence[tuple[str, str]]
    unread: Sequence[str]
    """The lines that have words, but not exactly two names."""


def pairs_in(text: str) -> PastedPairs:
    pairs, unread, columns = list[tuple[str, str]](), list[str](), list[int]()
    for typed in unicodedata.normalize("NFC", _UNSEEN.sub("", text)).splitlines():
        cells = _cells(_SENDER.sub("", typed)) if len(typed) <= _LONGEST_LINE else [typed]
        headings = [at for at, cell in enumerate(cells) if _HEADING.fullmatch(cell)]
        # People do call themselves "Player 1", but only a heading has no pair before it.
        if len(headings) == 2 and not pairs and not columns:
            columns = headings
            continue
        if columns and len(cells) > columns[1]:
            cells = [cells[at] for at in columns]
        if names := _two_names([cell for cell in cells if _has_letters(cell)]):
            pairs.append(names)
        elif _has_letters(typed):
            unread.append(" ".join(typed[:LONGEST_NAME].split()))
    return {"pairs": pairs, "unread": unread}


def _cells(line: str) -> list[str]:
    delimiter = next((mark for mark in "\t;|" if mark in line), ",")
    row = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    return [one_line(cell, _LONGEST_LINE, "text") for cell in row]


def _two_names(cells: list[str]) -> tuple[str, str] | None:
    if not cells or max(map(len, cells)) > _LONGEST_LINE:
        return None
    cells[0] = _MARKER.sub("", cells[0])
    if len(cells) == 1:
        cells = next((parts for join in _JOINS if len(parts := join.split(cells[0])) > 1), cells)
    names = [cell.strip() for cell in cells]
    if len(names) != 2 or not all(_has_letters(n) and len(n) <= LONGEST_NAME for n in names):
        return None
    # What still has such a mark in it is two people.
    return None if any(map(_JOINS[0].search, names)) else (names[0], names[1])


def _has_letters(text: str) -> bool:
    """A spreadsheet's row may also have a serial number, or a phone number."""
    return any(map(str.isalpha, text))
