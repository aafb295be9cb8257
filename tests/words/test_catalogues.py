import re
import runpy
import subprocess
import sys
import unicodedata
from pathlib import Path
from types import SimpleNamespace

import pytest

from twentynine.words import translations
from twentynine.words.language import Language
from twentynine.words.translations import (
    FOLDER,
    LANGUAGES,
    CatalogueError,
    Translations,
    language_for,
)

tool = SimpleNamespace(**runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "catalogues")))
CODES = [code for code in LANGUAGES if code != "en"]
# Stems, since the words inflect.
GLOSSARY = {
    "Trump": {"bn": "রং|রঙ", "hi": "रंग|तुरुप", "ne": "तुरुप", "mn": "хөзө?р"},
    "Your lead: play any card.": {"bn": "তাস", "hi": "पत्त", "ne": "पत्ती", "mn": "карт|мод"},
    "Bid": {"bn": "ডাক|কল", "hi": "बोली", "ne": "बोली", "mn": "санал"},
    "show the previous trick": {"bn": "পিঠ", "hi": "हाथ", "ne": "हात", "mn": "гэр"},
    "Say Pair": {"bn": "পেয়ার", "hi": "जोड़[ाे]", "ne": "जोडी", "mn": "хос"},
    "spades": {"bn": "ইস্কাবন", "hi": "हुकुम", "ne": "हुकुम", "mn": "гил"},
}
WANTED = {("{seat} passes.",): ["a.py"], ("{n} point", "{n} points"): ["a.py", "b.js"]}
SAMPLE = """\
msgid ""
msgstr ""
"Language-Team: Ulang\\n"
"Plural-Forms: nplurals=2; plural=(n > 1);\\n"

#: a.py
msgid "{seat} passes."
msgstr "pas {seat}"

#: a.py b.js
msgid "{n} point"
msgid_plural "{n} points"
msgstr[0] "{n} un"
msgstr[1] "{n} des"
"""


def sample(folder, old="", new=""):
    path = folder / "xx.po"
    path.write_text(SAMPLE.replace(old, new), encoding="utf-8")
    return path


@pytest.mark.slow
@pytest.mark.parametrize("code", CODES)
def test_a_catalogue_is_complete_and_sound(code):
    assert tool.faults(FOLDER / f"{code}.po", tool.extract())[:20] == []


@pytest.mark.parametrize("code", GLOSSARY["Trump"])
def test_a_catalogue_uses_the_players_words(code):
    for english, stems in GLOSSARY.items():
        said = unicodedata.normalize("NFC", language_for(code).say(english).lower())
        assert re.search(unicodedata.normalize("NFC", stems[code]), said), english


def test_mongolian_has_no_trumpets_or_tenders():
    # бүрээс and бүрээр are forms of "each".
    text = (FOLDER / "mn.po").read_text(encoding="utf-8").lower()
    assert re.findall("бүрээ(?![ср])|тендер", text) == []


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("", "", []),
        ("{seat} passes.", "{seat} waits.", ["stale", "missing"]),
        ("pas {seat}", "", ["empty"]),
        ("#: a.py\n", "#: a.py\n#, fuzzy\n", ["fuzzy"]),
        ("pas {seat}", "pas", ["mismatched placeholder"]),
        ("pas {seat}", "pas {seat} {card}", ["mismatched placeholder"]),
        ("pas {seat}", "pas {seat", ["mismatched placeholder"]),
        ("{n} des", "{m} des", ["mismatched placeholder"]),
        ('msgstr[1] "{n} des"\n', "", ["wrong plural count"]),
        ('des"\n', 'des"\nmsgstr[2] "{n} trop"\n', ["unreadable"]),
        ("a.py b.js", "a.py", ["moved"]),
    ],
)
def test_each_fault_is_caught(tmp_path, old, new, expected):
    found = tool.faults(sample(tmp_path, old, new), WANTED)
    assert [fault.partition(":")[0] for fault in found] == expected


def test_an_update_keeps_translations_and_settles(tmp_path):
    path, wanted = sample(tmp_path), WANTED | {('Say "hi".',): ["a.py"]}
    tool.write(path, tool.read(path), wanted)
    first = path.read_bytes()
    tool.write(path, tool.read(path), wanted)
    assert path.read_bytes() == first
    assert tool.faults(path, wanted) == ['empty: Say "hi".']
    assert translations.languages_in(tmp_path) == {"en": "English", "xx": "Ulang"}


def test_nested_javascript_calls_are_found():
    source = """// _("no")
    `${f(`${_("a")}`)}`; _("b {x}", { x: _('c "d"') }); [..._("e" +
    "f")]; ngettext("g", "h", n, { y: _(`i`) });"""
    found = list(tool.in_javascript(source))
    assert found == [("a",), ("b {x}",), ('c "d"',), ("ef",), ("g", "h"), ("i",)]


def test_python_calls_are_found():
    source = 'x.say("a" if b else "c", d=N_("e")); x.count("f", "g", 2); text.count("h")'
    assert list(tool.in_python(source)) == [("a",), ("c",), ("e",), ("f", "g")]


def test_text_built_at_run_time_is_refused():
    with pytest.raises(ValueError, match="literal"):
        list(tool.in_javascript("_(`a ${b}`)"))
    with pytest.raises(ValueError, match="f-string"):
        list(tool.in_python('say(f"a {b}")'))


@pytest.mark.parametrize("broken", ["{who}", "{seat", "{seat.x}", "{seat:d}", "{}"])
def test_a_broken_translation_is_said_in_english(tmp_path, broken):
    language = Language(Translations(sample(tmp_path, "pas {seat}", broken)))
    assert language.say("{seat} passes.", seat="Ann") == "Ann passes."


@pytest.mark.parametrize(("old", "new"), [("pas {seat}", 'a"\nnonsense'), ("(n > 1)", "(n >)")])
def test_a_damaged_catalogue_is_an_error(tmp_path, old, new):
    with pytest.raises(CatalogueError, match=r"xx\.po cannot be loaded"):
        Translations(sample(tmp_path, old, new))


def test_a_missing_compiled_catalogue_is_an_error(tmp_path):
    with pytest.raises(CatalogueError, match=r"xx\.json cannot be loaded"):
        Translations(tmp_path / "xx.json")


def test_a_compiled_catalogue_says_the_same_of_all_that_a_site_uses(tmp_path):
    for name, content in translations.compiled_catalogues().items():
        (tmp_path / name).write_bytes(content)
    compiled, read = Translations(tmp_path / "bn.json"), Translations(FOLDER / "bn.po")
    assert all(read.entries[english] == entry for english, entry in compiled.entries.items())
    of_a_table, of_both, of_a_server = (
        "The game has moved on.",
        "That request is too long.",
        "Your devices have changed.",
    )
    assert {of_a_table, of_both, "Play now"} <= compiled.entries.keys()
    assert of_a_server in read.entries.keys() - compiled.entries.keys()
    assert [compiled.form_for(n) for n in range(3)] == [read.form_for(n) for n in range(3)]


@pytest.mark.parametrize("arguments", [["rules"], ["rules", "--rules", "nonsense"]])
def test_without_babel_a_command_says_so_in_one_line(arguments):
    program = "import sys; sys.modules['babel'] = None; import twentynine.cli.app as a; a.main()"
    command = [sys.executable, "-c", program, "--lang", "bn", *arguments]
    finished = subprocess.run(command, capture_output=True, text=True)
    assert finished.returncode == 2
    assert re.fullmatch(r"twentynine: .*bn\.po cannot be loaded: .*babel.*\n", finished.stderr)


def test_plurals_follow_the_catalogue(tmp_path):
    found = Translations(sample(tmp_path))
    forms = [found.ngettext("{n} point", "{n} points", n) for n in range(3)]
    assert forms == ["{n} un", "{n} un", "{n} des"]


def test_the_browser_gets_only_its_own_messages(tmp_path, monkeypatch):
    monkeypatch.setattr(translations, "_translations", lambda _: Translations(sample(tmp_path)))
    assert translations.browser_catalogue("bn") == {
        "code": "bn",
        "messages": {"{n} point": ["{n} un", "{n} des"]},
        "singular": [0, 1],
    }


@pytest.mark.parametrize(
    ("tags", "code"),
    [(["bn-BD"], "bn"), (["fr", "hi_IN.UTF-8", "ne"], "hi"), (["../mn"], "en"), ([], "en")],
)
def test_the_first_supported_tag_wins(tags, code):
    assert language_for(*tags).code == code


def test_english_does_not_load_babel():
    program = (
        "import sys, twentynine.cli.app, twentynine.cli.common as c; "
        "c.console_language('en').say('Bid'); print('babel' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"
