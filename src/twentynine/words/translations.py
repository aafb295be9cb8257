"""The translations: one gettext catalogue for each language.

Babel reads a .po file when it is first needed. A site has no Babel, and holds the result as JSON.
"""

import functools
import gettext
import json
import re
import string
import sys
import unicodedata
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from twentynine.words.language import ENGLISH, Language

FOLDER = Path(__file__).with_name("catalogues")
_IN_A_SITE = sys.platform == "emscripten"
_NAMES_FILE = "languages.json"
_ENGLISH_FILE = "english.json"
_NOT_IN_A_SITE = ("cli/", "server/", "terminal/")
# These pages fetch their own sentences, which keeps them out of a first visit.
PAGES_WITH_WORDS = ("club",)
_LONGEST_HEADER = 4000
_NAME_HEADER = re.compile(r'^"Language-Team: (.+?)(?:\\n)?"\s*$', re.MULTILINE)


class CatalogueError(RuntimeError):
    """A catalogue that cannot be loaded. It is a fault of the installation, and told in English."""


def languages_in(folder: Path) -> dict[str, str]:
    """Each language's own name for itself, which its Language-Team header gives."""
    names = {"en": "English"}
    for path in sorted(folder.glob("*.po")):
        with path.open(encoding="utf-8", errors="replace") as file:
            header = _NAME_HEADER.search(file.read(_LONGEST_HEADER))
        names[path.stem] = header[1].strip() if header else path.stem
    return names


LANGUAGES: Mapping[str, str] = (
    json.loads((FOLDER / _NAMES_FILE).read_bytes()) if _IN_A_SITE else languages_in(FOLDER)
)


class _Entry(NamedTuple):
    forms: list[str]
    page: str | None
    """Which of the browser's catalogues has it: a page's own, or "" for the common one."""


class Translations(gettext.NullTranslations):
    """The valid translations in one .po file, or its JSON. Other messages stay in English."""

    def __init__(self, path: Path | None = None) -> None:
        super().__init__()
        self.entries: dict[str, _Entry] = {}
        self.form_for: Callable[[int], int] = lambda number: int(number != 1)
        if path:
            plural, self.entries = _read(path)
            self.form_for = gettext.c2py(plural)

    def gettext(self, message: str) -> str:
        return self.entries[message].forms[0] if message in self.entries else message

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        forms = self.entries[msgid1].forms if msgid1 in self.entries else []
        form = self.form_for(n)
        return forms[form] if form < len(forms) else super().ngettext(msgid1, msgid2, n)


def compiled_catalogues() -> dict[str, bytes]:
    """The files that a site has in place of the .po files.

    The English is there once, which makes them a third smaller. Each language follows its order.
    """
    read = {path.stem: _read(path, _NOT_IN_A_SITE) for path in sorted(FOLDER.glob("*.po"))}
    english = {key: each.page for _, entries in read.values() for key, each in entries.items()}
    files: dict[str, object] = {_NAMES_FILE: LANGUAGES, _ENGLISH_FILE: english}
    for code, (plural, entries) in read.items():
        forms = [entries[key].forms if key in entries else None for key in english]
        files[f"{code}.json"] = plural, forms
    return {name: json.dumps(value, ensure_ascii=False).encode() for name, value in files.items()}


def _read_compiled(path: Path) -> tuple[str, dict[str, _Entry]]:
    plural, forms = json.loads(path.read_bytes())
    english = json.loads(path.with_name(_ENGLISH_FILE).read_bytes())
    pairs = zip(english, forms, strict=True)
    return plural, {key: _Entry(own, english[key]) for key, own in pairs if own}


def _read(path: Path, but_for: tuple[str, ...] = ()) -> tuple[str, dict[str, _Entry]]:
    """The plural-form expression and the entries, less those used only under `but_for`."""
    try:
        plural, entries = _read_compiled(path) if path.suffix == ".json" else _parse(path, but_for)
        gettext.c2py(plural)
    except Exception as error:  # Babel has no one error for a damaged file
        raise CatalogueError(f"The translations in {path} cannot be loaded: {error}") from error
    return plural, entries


def _parse(path: Path, but_for: tuple[str, ...]) -> tuple[str, dict[str, _Entry]]:
    from babel.messages.pofile import read_po

    with path.open("rb") as file:
        catalogue = read_po(file, abort_invalid=True)
    entries = {}
    for message in catalogue:
        english, forms = forms_of(message.id), forms_of(message.string)
        files = [file for file, _ in message.locations]
        is_wanted = not files or not all(file.startswith(but_for) for file in files)
        if english[0] and is_wanted and not message.fuzzy and _is_sound(english, forms):
            entries[english[0]] = _Entry(forms, _page_using(files))
    return catalogue.plural_expr, entries


def _page_using(files: list[str]) -> str | None:
    scripts = [file for file in files if file.endswith(".js")]
    own = (p for p in PAGES_WITH_WORDS if all(f.startswith(f"web/pages/{p}/") for f in scripts))
    return next(own, "") if scripts else None


def forms_of(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or [""])


def gaps_in(pattern: str) -> set[str] | None:
    """The names in {braces}, or None if the braces hold anything else or do not pair up."""
    try:
        gaps = [gap for _, *gap in string.Formatter().parse(pattern) if gap[0] is not None]
    except ValueError:
        return None
    if any(spec or conversion for _, spec, conversion in gaps):
        return None
    return {name or "" for name, _, _ in gaps}


def _is_sound(english: list[str], forms: list[str]) -> bool:
    """Whether every translated form uses only {gaps} that the English message has."""
    known = set[str]().union(*(gaps_in(form) or () for form in english))
    return all(
        form.strip() and (gaps := gaps_in(form)) is not None and gaps <= known for form in forms
    )


def supported(*wanted: str) -> str | None:
    """The code of the first supported language among tags like "bn-BD" or "hi_IN.UTF-8"."""
    codes = (re.split(r"[-_.@;]", tag.strip().lower())[0] for tag in wanted)
    return next((code for code in codes if code in LANGUAGES), None)


def language_for(*wanted: str) -> Language:
    """The first supported language among the tags, or else English."""
    return _language(supported(*wanted) or "en")


def letters_of(code: str) -> str:
    """Every letter that a language's sentences use."""
    forms = (form for entry in _translations(code).entries.values() for form in entry.forms)
    used = set(LANGUAGES[code]).union(*forms)
    return "".join(sorted(c for c in used if unicodedata.category(c)[0] in "LM"))


def browser_catalogue(code: str, page: str = "") -> dict[str, Any]:
    """The messages that the JavaScript uses, and which of 0 and 1 take the first form."""
    code = supported(code) or "en"
    found = _translations(code)
    return {
        "code": code,
        "messages": {key: list(e.forms) for key, e in found.entries.items() if e.page == page},
        "singular": [number for number in (0, 1) if found.form_for(number) == 0],
    }


@functools.cache
def _language(code: str) -> Language:
    return ENGLISH if code == "en" else Language(_translations(code), code=code)


@functools.cache
def _translations(code: str) -> Translations:
    suffix = ".json" if _IN_A_SITE else ".po"
    return Translations(None if code == "en" else FOLDER / f"{code}{suffix}")
