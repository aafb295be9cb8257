import signal

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def english_locale():
    """Commands follow the locale, and the tests read them in English."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LANGUAGE", "en")
        yield


@pytest.fixture(autouse=True, scope="session")
def ctrl_c_works():
    """A shell's background job ignores Ctrl-C, and would pass that on to every command."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def data_folder(tmp_path_factory, monkeypatch):
    """Keep tests out of the real user's saved matches."""
    folder = tmp_path_factory.mktemp("data")
    monkeypatch.setenv("XDG_DATA_HOME", str(folder))
    return folder


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Mark tests by what they use, so that none can be forgotten."""
    for item in items:
        given = item.callspec.params if hasattr(item, "callspec") else {}
        if "browser" in item.fixturenames:
            item.add_marker("browser")
        if "cluster" in item.fixturenames or "postgresql" in (
            given.get("address"),
            given.get("site"),
        ):
            item.add_marker("postgres")
