"""`--csv`: rows on standard output, as they are ready."""

import sys
from collections.abc import Iterable, Sequence
from itertools import count
from typing import Annotated

import typer

CsvOption = Annotated[bool, typer.Option("--csv", help="Print a table for a spreadsheet.")]


def check_one_format(*, as_json: bool, as_csv: bool) -> None:
    if as_json and as_csv:
        raise typer.BadParameter("give --json or --csv, not both")


class CsvOutput:
    """Writes UTF-8, whatever the console's encoding. The header comes with the first write."""

    def __init__(self, columns: Sequence[str]) -> None:
        from codecs import getincrementalencoder

        from twentynine.records.csv_text import ENCODING

        # A reader that does not expect a byte-order mark takes it for part of the first column's
        # name, so that column is only a count.
        self._header, self._numbers = [("row", *columns)], count(1)
        self._encoder = getincrementalencoder(ENCODING)("backslashreplace")

    def write(self, rows: Iterable[Sequence[object]]) -> None:
        from twentynine.records.csv_text import csv_text

        text = csv_text([*self._header, *((next(self._numbers), *row) for row in rows)])
        self._header = []
        sys.stdout.buffer.write(self._encoder.encode(text))
        sys.stdout.buffer.flush()
