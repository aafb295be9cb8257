"""Pairs' names as people keep them: a line for each pair, from a chat or a spreadsheet."""

import csv
import re
import unicodedata
from collections.abc import Sequence
from typing import TypedDict

from twentynine.protocol.text import LONGEST_NAME, one_line
from twentynine.records.files import COLOUR_CODES

_LONGEST_LINE = 1_000
_UNSEEN = re.compile("[\ufeff\u200b\u200e\u200f\u2060]")
_DATE, _TIME = r"\d{1,4}[./-]\d{1,2}(?:[./-]\d{1,4})?", r"\d{1,2}[:.]\d\d(?::\d\d)?(?:\s?[ap]m)?"
_STAMP = rf"(?:{_DATE},? {_TIME}|{_TIME}(?:,? {_DATE})?)"
# What a chat app puts before a message that is copied: its time, and who sent it.
_SENDER = re.compile(rf"^(?:\[{_STAMP}\]|{_STAMP} -) [^:]*: ", re.IGNORECASE)
# Such as "3.", "3)", "(3)", a keycap, a bullet, "Team 3:" or "Aces:".
_MARKER = re.compile(r"^(?:[^:&+,]{1,30}:|[(#]?\d+(?:[.)।\ufe0f\u20e3]+| -| )|[-*•·▪–>]) *")
# Whoever has the tournament's link would see it.
_PHONE = re.compile(r"(?:- ?)?\(?\+?\d[\d -]{6,18}\d\)?")
# A chat's marks for bold and italics, and for a mention. A comma is left where a tab follows it.
_AROUND_A_NAME = " *_@,"
# In the order of trying, since a name may hold a later one.
_JOINS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"[&+＆]",
        r" (?:and|ও|এবং|আর|और|र|ба|болон) ",
        r"[/,،，、]",
        r" [-–—] ",
        # Many a Mongolian name has a hyphen in it.
        r"(?<![\u0400-\u04ff])-|[–—]",
    )
]
_HEADING = re.compile(
    r"(?:(?:first|second|your) ){0,2}(?:player|partner|name|খেলোয়াড়|নাম|खिलाड़ी|खेलाडी|नाम|тоглогч|нэр)"
    r"(?:['’]?s)?[ _]?(?:\d|[ab]|one|two|name)?",
    re.IGNORECASE,
)
_HEADING_OF_BOTH = re.compile("players|names|pairs?", re.IGNORECASE)


class PastedPairs(TypedDict):
    pairs: Sequence[tuple[str, str]]
    unread: Sequence[str]
    """The lines that have words, but not exactly two names."""


def pairs_in(text: str) -> PastedPairs:
    """In a chat each newcomer sends the whole list again, so a pair is taken only once."""
    pairs, unread, columns = dict[frozenset[str], tuple[str, str]](), list[str](), list[int]()
    lines = unicodedata.normalize("NFC", _UNSEEN.sub("", COLOUR_CODES.sub("", text))).splitlines()
    rows = [_cells(_SENDER.sub("", n)) if len(n) <= _LONGEST_LINE else [n] for n in lines]
    # People do call themselves "Player 1", but then others are "Player 3" and "Player 4".
    has_heading = len({tuple(cells) for cells in rows if _columns_headed(cells)}) == 1
    for typed, row in zip(lines, rows, strict=True):
        if has_heading and (headed := _columns_headed(row)):
            columns = headed
            continue
        cells = [row[at] for at in columns] if columns and len(row) > columns[-1] else row
        if (names := _two_names(cells)) and not _is_in_doubt(typed, names):
            pairs.setdefault(frozenset(map(str.casefold, names)), names)
        elif _has_letters(typed):
            unread.append(" ".join(typed[:LONGEST_NAME].split()))
    return {"pairs": list(pairs.values()), "unread": unread}


def _columns_headed(cells: list[str]) -> list[int]:
    """Two with a name in each, or one with both."""
    each = [at for at, cell in enumerate(cells) if _HEADING.fullmatch(cell)]
    both = [at for at, cell in enumerate(cells) if _HEADING_OF_BOTH.fullmatch(cell)]
    return each if len(each) == 2 else both[:1] if len(cells) > 1 else []


def _cells(line: str) -> list[str]:
    delimiter = next((mark for mark in "\t;|" if mark in line), ",")
    row = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    return [one_line(cell, _LONGEST_LINE, "text") for cell in row]


def _two_names(cells: list[str]) -> tuple[str, str] | None:
    cells = [_PHONE.sub("", cell) for cell in cells if _has_letters(cell)]
    if not cells or max(map(len, cells)) > _LONGEST_LINE:
        return None
    cells[0] = _MARKER.sub("", cells[0])
    if len(cells) == 1:
        cells = next((parts for join in _JOINS if len(parts := join.split(cells[0])) > 1), cells)
    names = [cell.strip(_AROUND_A_NAME) for cell in cells]
    return (names[0], names[1]) if len(names) == 2 and all(map(_is_name, names)) else None


def _is_in_doubt(typed: str, names: tuple[str, str]) -> bool:
    if quotes := typed.count('"'):
        # An odd quote is half of a cell that has a line break in it.
        return quotes % 2 == 1
    # Both may have the surname first. A comma in only one may be where the line really divides.
    return sum("," in name for name in names) == 1


def _is_name(text: str) -> bool:
    """Not two people, nor the date or the hour in a title."""
    is_two = any(mark in text for mark in ("&", "+", "＆", "/", " - "))
    return _has_letters(text) and len(text) <= LONGEST_NAME and not (is_two or text[0].isdigit())


def _has_letters(text: str) -> bool:
    """A spreadsheet's row may also have a serial number, or a phone number."""
    return any(map(str.isalpha, text))
