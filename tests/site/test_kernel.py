"""A kernel that cannot be compiled gets one line that names the cause, and nothing is cached."""

import re
import sys
import sysconfig
from pathlib import Path

import pytest

from twentynine.site.errors import SiteError
from twentynine.site.kernel import compile_kernel


def refusal(folder, **how):
    with pytest.raises(SiteError) as raised:
        compile_kernel(folder / "target", cache=folder / "cache", **how)
    assert not (folder / "target").exists()
    assert not list(folder.glob("cache/*"))
    [line] = str(raised.value).splitlines()
    return line


def test_without_the_compiler_it_says_what_to_install(tmp_path, monkeypatch):
    packages = Path(sysconfig.get_path("platlib"))
    monkeypatch.setattr(sys, "path", [path for path in sys.path if Path(path) != packages])
    assert refusal(tmp_path) == (
        "Building the site needs ziglang. Install it with: pip install 'twentynine[site]'"
    )


def test_without_pythons_headers_it_says_where_it_looked(tmp_path):
    line = refusal(tmp_path, headers=tmp_path / "{include}")
    assert f"C headers, which are not in {tmp_path / '{include}'}." in line


@pytest.mark.slow
def test_a_failed_compile_gives_the_compilers_first_error(tmp_path):
    (tmp_path / "Python.h").write_text("#error {damaged}\n")
    line = refusal(tmp_path, headers=tmp_path)
    assert re.match(r"Could not compile \w+\.py to WebAssembly: ", line)
    assert line.endswith("error: {damaged}")
