import pytest


@pytest.fixture(autouse=True)
def plain_console(monkeypatch):
    """Rich takes its width and colours from whatever runs the tests, even for a StringIO."""
    monkeypatch.setenv("COLUMNS", "80")
    for name in ("FORCE_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)
