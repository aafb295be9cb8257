"""Rows as CSV in which a spreadsheet takes no text for a formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from numbers import Number

ENCODING = "utf-8-sig"
"""Without this byte-order mark, Excel garbles names in other scripts."""

# Some spreadsheets also start a cell after a semicolon, a tab or a line break.
_CELL_START = re.compile(r"(?:\A|(?<=[;\t\r\n]))(?=[^\S\t\r\n]*\"*[-=+@－＝＋＠])|\A(?=[\t\r\n])")


def csv_text(rows: Iterable[Sequence[object]]) -> str:
    """Numbers stay numbers, and None is an empty cell. Save or send the result in `ENCODING`.

    Text that could start a formula gets an apostrophe before it.
    """
    text = io.StringIO()
    csv.writer(text).writerows(map(_cell, row) for row in rows)
    return text.getvalue()


def _cell(value: object) -> object:
    if value is None or isinstance(value, Number):
        return value
    return _CELL_START.sub("'", str(value))
