"""Reads text in the encodings that editors use, and saves files atomically."""

import errno
import os
import re
import secrets
import stat
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from twentynine.game.arguments import wrong_type
from twentynine.game.errors import N_, ExplainedError
from twentynine.records.errors import RecordError

FilePath = str | os.PathLike[str]
MAX_MEGABYTES = 5
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
COLOUR_CODES = re.compile(r"\x1b\[[0-9;]*[mK]")


def read_bytes(path: FilePath) -> bytes:
    """Just enough of a file for `decoded` to see whether it is too large."""
    _check_path(path, "records.loads(text) reads a record from text.")
    with Path(path).open("rb") as file:
        return file.read(MAX_BYTES + 1)


def _check_path(path: object, advice: str) -> None:
    if not isinstance(path, str | os.PathLike):
        raise wrong_type("path", "the name of a file", path, advice)


def decoded(content: str | bytes) -> str:
    if not isinstance(content, str | bytes | bytearray):
        raise wrong_type("text", "a str or bytes", content, "records.read(path) reads a file.")
    if len(content) > MAX_BYTES:
        pattern = N_("The file is larger than {limit} MB, so it was not read")
        raise RecordError(ExplainedError(pattern, limit=MAX_MEGABYTES))
    text = content if isinstance(content, str) else _text_in(content)
    if "\0" in text:
        raise _not_text(len((text.partition("\0")[0] + ".").splitlines()))
    # Joined files have byte-order marks in the middle. DOS tools end a file with Ctrl-Z.
    return COLOUR_CODES.sub("", text.replace("\ufeff", "")).removesuffix("\x1a")


def _text_in(content: bytes) -> str:
    from charset_normalizer import from_bytes

    # The detector takes cards and names for noise, so its noise threshold is switched off.
    texts = from_bytes(content, cp_isolation=_ENCODINGS, threshold=100)
    if not texts:
        raise _not_text(None)
    # Its own `best()` takes some well-formed UTF-8 with a few foreign letters for Windows-1252.
    return str(min(texts, key=lambda text: text.encoding == "cp1252"))


def _not_text(line: int | None) -> RecordError:
    cause = ExplainedError(N_("This is not readable text. Save the file as plain text, in UTF-8"))
    return RecordError(cause, line)


@contextmanager
def locked(path: FilePath) -> Iterator[None]:
    """Keep other savers waiting while `path` is checked and replaced, where the system can."""
    with ExitStack() as held:
        if sys.platform != "win32":
            import fcntl

            # Each save replaces the file, so the lock is on its folder.
            with suppress(OSError):
                folder = os.open(Path(os.path.realpath(path)).parent, os.O_RDONLY)
                held.callback(os.close, folder)
                fcntl.flock(folder, fcntl.LOCK_EX)
        yield


def save(path: FilePath, content: bytes) -> None:
    """After a crash at any moment, `path` holds either all it held before or all of `content`."""
    _check_path(path, "records.dumps(match) gives the text.")
    try:
        if Path(path).exists() and not Path(path).is_file():
            # A pipe or a device is written to, never replaced.
            Path(path).write_bytes(content)
        else:
            _replace(Path(os.path.realpath(path)), content)
    except OSError as error:
        # Name the file that was asked for, not the draft beside it.
        raise OSError(error.errno, error.strerror, os.fspath(path)) from error


def _replace(target: Path, content: bytes) -> None:
    try:
        mode = stat.S_IMODE(target.stat().st_mode)
    except FileNotFoundError:
        mode = None
    if mode is not None and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    draft = target.with_name(f".twentynine-{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("xb") as file:
            if mode is not None:
                draft.chmod(mode)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
