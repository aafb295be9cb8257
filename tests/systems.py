"""What the quick tests need on Windows, and those of them that cannot run there."""

import sys

import pytest

IS_WINDOWS = sys.platform == "win32"

# This imports `resource`, so it cannot even be collected.
POSIX_FILES = ("server/test_fleet.py",)
POSIX_TESTS = {
    "test_a_benchmark_finds_all_that_it_imports[search]": "imports resource",
    "test_a_closed_pipe_leaves_cleanly": "needs POSIX pipes",
    "test_a_tilde_is_the_home_folder": "sets HOME, which Windows ignores",
    "test_another_programs_file_is_refused_untouched": "names a file with a question mark",
    "test_every_instruction_set_gives_the_same_sums": "runs cc",
    "test_exp_has_the_same_bits_in_c_and_in_python": "runs cc",
    "test_tables_that_a_crashed_program_left_in_its_log_are_seen": "copies a locked file",
}


def pytest_ignore_collect(collection_path):
    return (IS_WINDOWS and collection_path.as_posix().endswith(POSIX_FILES)) or None


def pytest_itemcollected(item):
    if IS_WINDOWS and (reason := POSIX_TESTS.get(item.name) or POSIX_TESTS.get(item.originalname)):
        item.add_marker(pytest.mark.skip(reason=reason))


@pytest.fixture(autouse=IS_WINDOWS)
def windows_data_folder(data_folder, monkeypatch):
    """Windows ignores XDG_DATA_HOME."""
    monkeypatch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", str(data_folder))
