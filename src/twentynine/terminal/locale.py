"""Which language the user wants, and whether their console can show it."""

import locale
import os
import sys
import unicodedata
from collections.abc import Callable
from dataclasses import replace
from typing import TextIO

from twentynine.game.errors import N_, ExplainedError, quoted
from twentynine.words.language import ENGLISH, SUIT_SYMBOLS, Language
from twentynine.words.translations import LANGUAGES, language_for, letters_of, supported

CANNOT_SHOW = N_("This console cannot show that language's script.")


def locale_code() -> str:
    """The language of the user's locale, looked up in the order that gettext uses."""
    names = ("LC_ALL", "LC_MESSAGES", "LANG")
    setting = next(filter(None, map(os.environ.get, names)), None) or _windows_locale()
    if setting in ("C", "POSIX"):
        return "en"
    return supported(*os.environ.get("LANGUAGE", "").split(":"), setting) or "en"


def _windows_locale() -> str:
    if sys.platform != "win32":
        return ""
    import ctypes

    return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")


def typed_code(text: str) -> str:
    """The code that a typed tag or a language's own name stands for."""
    named = [code for code, name in LANGUAGES.items() if name.casefold() == text.casefold()]
    if code := supported(*named, text):
        return code
    raise ExplainedError(
        N_("There is no language {text}. Choose one of: {choices}"),
        text=quoted(text),
        choices=", ".join(LANGUAGES),
    )


def _console_window_class() -> str:
    """The class of the Windows console's window. Elsewhere there is none."""
    if sys.platform != "win32":
        return ""
    import ctypes

    window_of_console = ctypes.WinDLL("kernel32").GetConsoleWindow
    window_of_console.restype = ctypes.c_void_p
    name = ctypes.create_unicode_buffer(256)
    ctypes.WinDLL("user32").GetClassNameW(ctypes.c_void_p(window_of_console()), name, len(name))
    return name.value


def language_on(
    display: TextIO | None, code: str, window_class: Callable[[], str] = _console_window_class
) -> Language:
    """The language if the display can show it, or else English; with suit symbols if it can."""
    language = language_for(code) if _shows(display, letters_of(code), window_class) else ENGLISH
    return replace(language, symbols=_encodes(display, "".join(SUIT_SYMBOLS.values())))


def needs_shaping(text: str) -> bool:
    """Whether letters join up, as in Bengali. Consoles disagree on how wide such text is."""
    return any(unicodedata.category(letter).startswith("M") for letter in text)


def printable(text: str) -> str:
    """Text with no control characters. The joiners stay, as Indian scripts spell with them."""
    return "".join(c if c.isprintable() or c in "\u200c\u200d" else "?" for c in text)


def _shows(display: TextIO | None, letters: str, window_class: Callable[[], str]) -> bool:
    if not _encodes(display, letters):
        return False
    if not (needs_shaping(letters) and display and display.isatty()):
        return True
    # Linux's text console and the old Windows one take any character, but cannot join letters.
    # WT_SESSION cannot tell: other consoles inherit it, and a default Windows Terminal lacks it.
    return os.environ.get("TERM") != "linux" and window_class() != "ConsoleWindowClass"


def _encodes(display: TextIO | None, text: str) -> bool:
    try:
        text.encode(getattr(display, "encoding", None) or "ascii")
    except (UnicodeEncodeError, LookupError):
        return False
    return True
