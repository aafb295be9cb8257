"""`twentynine player` with input that it cannot use. tests/server/test_quick.py has the rest."""

import pytest

from tests.running import run


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ((), "There is no database at"),
        (("--rename", "n" * 81), "at most 80 characters"),
        (("--rename", "\udcff"), "must be in UTF-8"),
    ],
    ids=["database", "length", "bytes"],
)
def test_a_refusal_names_its_cause_and_makes_no_database(tmp_path, options, cause):
    done = run("player", "Mita", "--database", str(tmp_path / "mistyped.db"), *options)
    assert done.returncode != 0
    assert cause in done.stderr
    assert list(tmp_path.iterdir()) == []
