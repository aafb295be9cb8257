"""An operator's choices, as `site` and `serve` read them."""

import subprocess
import sys

import pytest

from twentynine.cli.community import chosen_community
from twentynine.site.community import Community


def test_blank_choices_are_none_and_typed_ones_are_tidied():
    assert chosen_community(" ", "", "", "\n", False, "") == Community()
    chosen = chosen_community(" Our\n Adda ", "Dhaka", "BN", None, True, "https://Cards.org/")
    assert (chosen.title, chosen.language, chosen.server) == ("Our Adda", "bn", "https://cards.org")
    assert chosen.for_page()["rules"] == {"preset": "dhaka", "options": {}}


@pytest.mark.parametrize(
    ("command", "name", "value", "cause"),
    [
        ("site", "TITLE", "x" * 41, "--title may have at most 40 characters."),
        ("serve", "CONTACT", "a\x1b[2J", "--contact holds a character that cannot be shown."),
        ("serve", "RULES", "absent.toml", "absent.toml"),
        ("site", "LANGUAGE", "xx", "xx"),
        ("site", "SERVER", "https://mita:secret@example.org", "--server must look like https://"),
        ("site", "SERVER", "javascript:alert(1)", "--server must look like https://"),
    ],
)
def test_a_bad_choice_is_refused_in_a_line(tmp_path, monkeypatch, command, name, value, cause):
    monkeypatch.setenv(f"TWENTYNINE_{name}", value)
    rest = [tmp_path / "site"] if command == "site" else ["--no-browser", "--port", "0"]
    arguments = [sys.executable, "-m", "twentynine", command, *rest]
    done = subprocess.run(arguments, capture_output=True, text=True, timeout=60)
    [line] = done.stderr.splitlines()
    assert (done.returncode, cause in line) == (2, True), line
    assert not (tmp_path / "site").exists()
