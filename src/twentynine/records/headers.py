"""`Key: value` lines. The reader and the writer share one idea of what a header is."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence

from twentynine.records.typed import seat_named, tidy

FORMAT = 1
_HEADER = re.compile(r"\s*([^\s:：#,;]+)\s*[:：](.*)")
_WRITTEN = re.compile(r"([^\s:：#,;]+):(?: .*)?")
_RESERVED = {"format", "rules", "dealer", "trump"}


def split_header(line: str) -> tuple[str, str] | None:
    """The key and value of a header line, without any comment."""
    header = _HEADER.fullmatch(line)
    if header is None or (key := _usual_key(header[1])).casefold() in ("trump", ""):
        return None
    return key, (header[2] if is_player(key) else uncommented(header[2])).strip()


def uncommented(text: str) -> str:
    return text.partition("#")[0]


def is_player(key: str) -> bool:
    return key.casefold().startswith("player-")


def joined(values: Mapping[str, list[str]]) -> dict[str, str]:
    """One value for each key. A repeated key keeps a line for each time that it was given."""
    return {key: (", " if is_player(key) else "\n").join(given) for key, given in values.items()}


def header_lines(headers: Mapping[str, str]) -> Iterator[str]:
    """Lines that read back as headers and nothing else, whatever the keys and values hold."""
    for given, value in headers.items():
        key = _safe_key(given)
        lines = [_printable(line) for line in value.splitlines()]
        if is_player(key):
            lines = [" ".join(filter(None, lines))]
        else:
            # A look-alike, since a real "#" would turn the rest into a comment.
            lines = [line.replace("#", "＃") for line in lines or [""]]
        for line in lines:
            yield f"{key}: {line}".rstrip()


def comment_lines(comment: str) -> Iterator[str]:
    for line in map(_printable, comment.splitlines()):
        yield f"#{line}" if line.startswith("#") else f"# {line}".rstrip()


def written_head(lines: Sequence[str]) -> int:
    """The number of opening comment and header lines, if laid out as `dumps` does, or else 0.

    The writer lets a comment or a header say anything, so these are taken as they stand.
    """
    start = end = next((n for n, line in enumerate(lines) if not line.startswith("#")), 0)
    while end < len(lines) and _WRITTEN.fullmatch(lines[end]):
        end += 1
    keys = [line.partition(":")[0] for line in lines[start:end]]
    if keys[:2] != ["Format", "Rules"] or any(map(is_reserved, keys[2:])):
        return 0
    following = next((line for line in lines[end:] if line.strip()), None)
    return end if following is None or following.startswith("Dealer: ") else 0


def is_reserved(key: str) -> bool:
    """Whether the key is part of the record format, such as Rules, Dealer or a seat."""
    return key.casefold() in _RESERVED or seat_named(key) is not None


def _usual_key(key: str) -> str:
    """`player-north` is `Player-N`. Other keys keep their spelling."""
    plain = tidy(key)
    if is_player(plain) and (seat := seat_named(plain.partition("-")[2])):
        return f"Player-{seat}"
    return plain if plain.isascii() and re.fullmatch(r"[\w-]*", plain) else key


def _safe_key(key: str) -> str:
    word = _usual_key(re.sub(r"[\s:：#,;]+", "-", _printable(key)))
    return f"X-{word}" if not word or is_reserved(word) else word


def _printable(text: str) -> str:
    """Without control codes, or the lone surrogates that UTF-8 cannot encode."""
    spaced = text.replace("\t", " ").replace("\ufeff", "")
    return "".join(c for c in spaced if unicodedata.category(c) not in ("Cc", "Cs")).strip()
