"""The records that a command is given: files, folders of them, or standard input."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from twentynine.cli.common import BAD_INPUT, read_record
from twentynine.game import Match
from twentynine.game.errors import N_, ExplainedError
from twentynine.terminal.locale import language_on, locale_code, printable

PathsArgument = Annotated[
    list[str],
    typer.Argument(
        metavar="PATH", help="Match records, folders of .29 files, or - for standard input."
    ),
]


class RecordFiles:
    """Of several files, a bad one is named on standard error, and the others are still used."""

    def __init__(self, paths: list[str], lang: str | None, *, as_csv: bool) -> None:
        self._paths, self._has_failed = paths, False
        self.language = language_on(sys.stderr, lang or locale_code())
        """For what is written to standard error."""
        self.is_several = as_csv or len(paths) > 1 or _is_folder(paths[0])
        """Whether the output names its files. CSV does so even for one."""

    def __iter__(self) -> Iterator[tuple[str, Match]]:
        for path in self._paths:
            for name in self._in_folder(path) if _is_folder(path) else [path]:
                match = None
                with self.about(name):
                    match = read_record(name)
                if match is not None:
                    yield name, match

    @contextmanager
    def about(self, name: str) -> Iterator[None]:
        """Blames that file for any bad input met inside. A lone file's fault ends the command."""
        try:
            yield
        except (ExplainedError, OSError) as error:
            if not self.is_several:
                raise
            self._fail(name, error)

    def note(self, name: str, sentence: str) -> None:
        print(f"{printable(name)}: {sentence}" if self.is_several else sentence, file=sys.stderr)

    def finish(self) -> None:
        if self._has_failed:
            raise typer.Exit(BAD_INPUT)

    def _in_folder(self, folder: str) -> list[str]:
        names = []
        for parent, folders, files in os.walk(folder, onerror=self._cannot_list):
            # Hidden files are drafts, or the "._" files that macOS puts beside each record.
            folders[:] = [name for name in folders if not name.startswith(".")]
            names += [
                Path(parent, name)
                for name in files
                if name.lower().endswith(".29") and not name.startswith(".")
            ]
        if not names:
            self._fail(folder, ExplainedError(N_("The folder has no .29 files")))
        return [str(name) for name in sorted(names)]

    def _cannot_list(self, error: OSError) -> None:
        self._fail(error.filename, error)

    def _fail(self, name: str, error: ExplainedError | OSError) -> None:
        if isinstance(error, ExplainedError):
            cause = self.language.explain(error)
        else:
            cause = error.strerror or str(error)
        print(f"twentynine: {printable(name)}: {cause}", file=sys.stderr)
        self._has_failed = True


def _is_folder(path: str) -> bool:
    # Unlike Path.is_dir, this does not raise for a name that cannot be looked up.
    return path != "-" and os.path.isdir(path)  # noqa: PTH112
