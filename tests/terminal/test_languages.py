import io

import pytest
from rich.cells import cell_len

from tests.terminal.sitting import Display, match_after, played, seated
from twentynine.terminal.locale import language_on, locale_code
from twentynine.words.translations import LANGUAGES, language_for


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ({"LANG": "bn_BD.UTF-8"}, "bn"),
        ({"LANG": "bn_BD", "LC_MESSAGES": "ne_NP"}, "ne"),
        ({"LANG": "bn_BD", "LC_ALL": "fr_FR"}, "en"),
        ({"LANG": "en_GB", "LANGUAGE": "fr:mn:hi"}, "mn"),
        ({"LC_ALL": "C", "LANGUAGE": "hi"}, "en"),
    ],
)
def test_the_locale_chooses_the_language(monkeypatch, settings, code):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, settings.get(name, ""))
    assert locale_code() == code


@pytest.mark.parametrize(("encoding", "code"), [("utf-8", "bn"), ("cp1252", "en")])
def test_a_console_without_the_script_gets_english(encoding, code):
    assert language_on(io.TextIOWrapper(io.BytesIO(), encoding), "bn").code == code


def test_lang_lists_refuses_and_switches():
    sitting, display = seated(match_after(), ["lang", "lang xx", "LANG mn"])
    sitting.play()
    assert "বাংলা" in display.getvalue()
    assert 'There is no language "xx"' in display.getvalue()
    assert sitting.language.code == "mn"


@pytest.mark.parametrize("code", LANGUAGES)
def test_boxes_are_square_or_have_no_sides(code):
    _, shown = played(match_after(), language=language_for(code))
    widths = {cell_len(line) for line in shown.splitlines() if line.startswith("│")}
    assert len(widths) == (0 if code in ("bn", "hi", "ne") else 1)


def test_a_hint_gives_a_chance_for_each_option_and_makes_no_move():
    before = match_after("20 pass pass pass trump:H")
    after, shown = played(before, "hint")
    hint = shown.partition("The expert's choice: ")[2]
    assert after == before
    assert "Our chance of making it" in hint
    assert hint.count("% ") >= len(before.deal.legal_actions())


@pytest.mark.parametrize("session", [None, "inherited"])
@pytest.mark.parametrize(
    ("window", "code", "shown"),
    [
        ("ConsoleWindowClass", "bn", "en"),
        ("ConsoleWindowClass", "mn", "mn"),
        ("PseudoConsoleWindow", "bn", "bn"),
    ],
)
def test_on_windows_the_consoles_window_decides_the_script(
    monkeypatch, session, window, code, shown
):
    monkeypatch.delenv("TERM", raising=False)
    monkeypatch.delenv("WT_SESSION", raising=False)
    if session:
        monkeypatch.setenv("WT_SESSION", session)
    display = Display()
    display.terminal = True
    assert language_on(display, code, lambda: window).code == shown
