"""Saves the match after every action, and never overwrites a file that somebody else wrote."""

import itertools
from datetime import datetime
from pathlib import Path

import platformdirs

from twentynine import records
from twentynine.game import Match
from twentynine.game.errors import N_
from twentynine.records.files import locked, read_bytes, save
from twentynine.words.language import Language

_TAKEN = N_("Something else has changed {taken}, so this match is now kept in {path}")


class SaveFile:
    """Where a match is kept: at `path`, or with no path in a fresh file in the data folder.

    `resumed` is the match that was read from `path`, if it was.
    """

    def __init__(self, path: Path | None, language: Language, resumed: Match | None = None) -> None:
        self._path = path
        self.language = language
        self._resumed = resumed
        self._spare: Path | None = None
        self._saved = resumed
        self._ours: dict[Path, tuple[bytes, ...]] = {}
        self._is_failing = False
        self.kept_in = path if resumed else None
        """The file that has the latest match, if any does."""

    def keep(self, match: Match) -> list[str]:
        """Save the match. Returns what the player should be told, which is usually nothing."""
        if match is self._saved:
            return []
        try:
            told = self._write(match, self._path or self._spare_file())
        except OSError as error:
            return self._after_failure(match, error)
        if self._is_failing:
            self._is_failing = False
            told.append(self.language.say("Saving works again."))
        return told

    def _write(self, match: Match, path: Path) -> list[str]:
        content = records.dumps(match).encode()
        with locked(path):
            found = read_bytes(path) if path.is_file() else b""
            if not found or found in self._ours.get(path, ()):
                told = []
            elif self._is_resumed_record(found):
                told = self._back_up(path, found)
            else:
                taken, path, found = path, self._move_aside(path), b""
                told = [self.language.say(_TAKEN, taken=taken, path=path)]
            # An interrupt may leave the old text or the new in the file, so both count as ours.
            self._ours[path] = (found, content)
            save(path, content)
            self._ours[path] = (content,)
        self._saved, self.kept_in = match, path
        return told

    def _is_resumed_record(self, found: bytes) -> bool:
        try:
            return records.loads(found) == self._resumed
        except records.RecordError:
            return False

    def _move_aside(self, path: Path) -> Path:
        """Another program has changed `path`, so leave it and save to a new file beside it."""
        fresh = _claim(path.parent, path.stem, path.suffix)
        if path == self._path:
            self._path = fresh
        else:
            self._spare = fresh
        return fresh

    def _after_failure(self, match: Match, error: OSError) -> list[str]:
        say, was_kept_in = self.language.say, self.kept_in
        told = []
        if not self._is_failing:
            cause = error.strerror or type(error).__name__
            told.append(say("The match could not be saved: {cause}.", cause=cause))
        self._is_failing = True
        try:
            self._write(match, self._spare_file())
        except OSError:
            self.kept_in = None
        if self.kept_in and self.kept_in != was_kept_in:
            told.append(say("For now it is kept in {path}", path=self.kept_in))
        return told

    def _spare_file(self) -> Path:
        if self._spare is None:
            folder = platformdirs.user_data_path("twentynine", appauthor=False) / "matches"
            folder.mkdir(parents=True, exist_ok=True)
            self._spare = _claim(folder, f"{datetime.now():%Y-%m-%d-%H%M}", ".29")
        return self._spare

    def _back_up(self, path: Path, typed: bytes) -> list[str]:
        """Copy a file that has more in it than the writer would put back, such as remarks."""
        rewritten = records.dumps(self._resumed).encode() if self._resumed else b""
        if typed.splitlines() == rewritten.splitlines():
            return []
        backup = _claim(path.parent, path.name, ".bak")
        backup.write_bytes(typed)
        pattern = N_("Saving rewrites the file in the standard layout. Your original is in {path}")
        return [self.language.say(pattern, path=backup)]


def _claim(folder: Path, stem: str, suffix: str) -> Path:
    """Create an empty file under a name that nothing else has, even in another process."""
    for number in itertools.count(1):
        path = folder / f"{stem}{f'-{number}' if number > 1 else ''}{suffix}"
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            continue
        break
    return path
