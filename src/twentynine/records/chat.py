"""Removes the times, senders and formatting that chat apps add to copied text."""

import re

from twentynine.records.headers import is_player, uncommented
from twentynine.records.strays import gives_moves, gives_rules, is_hand, is_remark
from twentynine.records.typed import seat_named, tidy

_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_FENCE = re.compile(r"```(?:(?:text|txt|plain|plaintext|toml|ini|yaml|md|markdown)(?!\S))?")
_MARKS = re.compile(r"(?<![^\W_])[*_`]{1,3}|[*_`]{1,3}(?![^\W_])")
_QUOTE = re.compile(r"(?:>\s?){0,4}(?:[-•]\s)?")
_EDITED = re.compile(r"(?:<This message was edited>|\(edited\))$")

_CLOCK = r"\d{1,2}[:.]\d\d(?:[:.]\d\d)?"
_HALF_DAY = r"(?:\s?[AaPp]\.?\s?[Mm]\.?|\s[^\x00-\x7f\d]{1,12})?"
_DATE = r"\d{1,4}[./-]\d{1,2}(?:[./-]\d{1,4})?"
# "[25/12/2026, 10:31:05] " from WhatsApp, Viber, Signal and Discord, and "Mita, [25.12.26 10:31]"
# from Telegram.
_BRACKETED = re.compile(rf"([^:#\[]{{0,64}})\[[^\]]{{0,48}}?{_CLOCK}[^\]]{{0,32}}\]:?")
# "25/12/2026, 10:31 pm - " from WhatsApp on Android.
_DASHED = re.compile(rf"()(?:{_DATE}[^:]{{1,20}}?)?{_CLOCK}{_HALF_DAY}\s[-–]\s")
# A line of its own: "Mita — Today at 10:31 AM" from Discord, a time from Messenger or Signal,
# "Mita:" from Telegram on a phone, and Messenger's words for a screen reader.
_HEADING = re.compile(
    rf"([^:]{{0,80}}?)(?:\d{{1,2}}:\d\d(?::\d\d)?{_HALF_DAY}|:|\bsent(?: [^:]{{1,24}})?)|Enter"
)
_SENDER = re.compile(r"([^:]{1,64}):(?:\s|$)")
_KEYS = ("format", "rules", "dealer")


def unfenced(text: str) -> str:
    return _FENCE.sub("", text)


def undirected(text: str) -> str:
    """Without the invisible marks that set the direction of writing."""
    return _DIRECTION_MARKS.sub("", text)


def unmarked(text: str) -> str:
    """Without the marks for bold, italics and code."""
    return _MARKS.sub("", text)


class Chat:
    """Gives back each line as it was typed, remembering who has sent the earlier ones."""

    def __init__(self) -> None:
        self._senders: set[str] = set()

    def typed(self, line: str) -> str:
        line = _unquoted(_EDITED.sub("", unfenced(undirected(line)).strip()))
        stamp = _BRACKETED.match(line) or _DASHED.match(line)
        if stamp and is_remark(stamp[1]):
            line = line[stamp.end() :].strip()
            line = line if stamp[1] else self._without_sender(line, is_expected=True)
        else:
            line = self._without_sender(line, is_expected=False)
        return "" if _is_heading(line) else line

    def _without_sender(self, line: str, *, is_expected: bool) -> str:
        sender = _SENDER.match(line)
        if not sender or line.startswith("#") or _starts_with_key(line):
            return line
        name, rest = sender[1], _unquoted(line[sender.end() :])
        if name.startswith("X-") or gives_rules(name) or gives_moves(name):
            return line
        if is_expected or name in self._senders or _starts_with_key(rest):
            self._senders.add(name)
            return rest
        return line


def _unquoted(line: str) -> str:
    return _QUOTE.sub("", line.strip(), count=1).strip()


def _starts_with_key(line: str) -> bool:
    key, colon, value = tidy(unmarked(line)).casefold().partition(":")
    if seat_named(key):
        # A sender may be called S or North, so this is a hand only if cards follow.
        return is_hand(uncommented(value))
    return bool(colon) and (key.strip() in (*_KEYS, "trump") or is_player(key))


def _is_heading(line: str) -> bool:
    heading = _HEADING.fullmatch(line)
    if not heading or line.startswith("#") or _starts_with_key(line):
        return False
    return is_remark(line if "sent" in line else heading[1] or "")
