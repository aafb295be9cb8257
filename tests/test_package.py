"""What importing and installing the package does."""

import ast
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.site_build import built_site
from twentynine.site.bytecode import imports_in
from twentynine.site.sources import python_files

ROOT = Path(__file__).parent.parent


def output(*command, **how):
    finished = subprocess.run(command, capture_output=True, encoding="utf-8", **how)
    assert finished.returncode == 0, finished.stdout + finished.stderr
    return finished.stdout


def modules_loaded_by(code):
    report = "import atexit, sys; old = set(sys.modules)\n"
    report += "atexit.register(lambda: print('\\n', *set(sys.modules) - old))\n"
    return output(sys.executable, "-c", report + code).splitlines()[-1].split()


def test_importing_the_package_loads_the_game_and_the_standard_library_alone():
    loaded = modules_loaded_by("from twentynine import Deal")
    foreign = {name for name in loaded if name.split(".")[0] not in sys.stdlib_module_names}
    assert {name for name in foreign if not name.startswith("twentynine.game")} == {"twentynine"}


def test_help_loads_neither_the_server_nor_the_kernel():
    code = "sys.argv[1:] = ['--help']; from twentynine.cli.app import main; main()"
    layers = {name.split(".")[1] for name in modules_loaded_by(code) if "twentynine." in name}
    assert "cli" in layers
    assert layers <= {"cli", "game", "words", "terminal"}


def test_what_runs_on_a_device_imports_the_standard_library_alone():
    allowed = {*sys.stdlib_module_names, "twentynine", "cython"}
    foreign = {
        (path, name.partition(".")[0])
        for path, source in python_files().items()
        for name in imports_in(ast.parse(source), "")
        if name.partition(".")[0] not in allowed
    }
    # Babel is imported only to read a .po file, and a site has none. The other is imported only
    # to decode bytes, and a page gives text.
    assert foreign == {
        ("words/translations.py", "babel"),
        ("records/files.py", "charset_normalizer"),
    }


def test_the_tools_for_programmers_stay_off_the_device():
    tools = ("arena/", "coach.py", "environment/", "game/diagram.py", "game/svg.py")
    assert not [path for path in python_files() if path.startswith(tools)]


@pytest.fixture
def source(tmp_path):
    """A copy of what a clone holds, without anything built in this checkout."""
    copy = tmp_path / "source"
    built = shutil.ignore_patterns("__pycache__", "*.egg-info", "*.so", "codes.pxd", "inputs.pxd")
    shutil.copytree(ROOT / "src", copy / "src", ignore=built)
    for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, copy)
    return copy


def installed(requirement, folder, **building):
    """Installs outside the checkout, and returns a way to run that copy."""
    pip = (sys.executable, "-m", "pip", "install", "--no-deps", "--target", folder)
    output(*pip, requirement, env=os.environ | building)
    env = os.environ | {"PYTHONPATH": str(folder), "PYTHONIOENCODING": "utf-8"}
    where = output(sys.executable, "-c", "import twentynine as t; print(t.__file__)", env=env)
    assert Path(where.strip()).is_relative_to(folder)
    assert (folder / "twentynine" / "py.typed").exists()

    def twentynine(*arguments):
        command = [folder / "bin/twentynine", *arguments]
        return subprocess.run(
            command, env=env, cwd=folder, capture_output=True, encoding="utf-8", check=True
        )

    return twentynine


def notices_from_a_match(twentynine):
    short_match = ("--seed", "1", "--rule", "match_points=2", "--level", "strong")
    played = twentynine("play", "--watch", *short_match, "--save", "match.29")
    assert json.loads(twentynine("replay", "match.29", "--json").stdout)["winner"] in ("NS", "EW")
    return played.stderr.splitlines()


@pytest.mark.slow
def test_installed_from_a_wheel_it_plays_a_match_compiled_and_builds_the_same_site(
    source, tmp_path
):
    # Optimising would take most of this test's time.
    output(sys.executable, "-m", "build", source, env=os.environ | {"CFLAGS": "-O0"})
    [wheel] = source.glob("dist/*.whl")
    twentynine = installed(wheel, tmp_path / "site")
    assert "(compiled kernel)" in twentynine("--version").stdout
    assert notices_from_a_match(twentynine) == []
    assert any((tmp_path / "site/twentynine/environment").glob("stepper.*.so"))
    version = json.loads((built_site() / "files.json").read_bytes())["version"]
    assert version in twentynine("site", tmp_path / "static").stdout


@pytest.mark.slow
def test_installed_from_git_with_no_compiler_it_plays_with_one_notice(source, tmp_path):
    git = ("git", "-C", source, "-c", "user.name=test", "-c", "user.email=test@example.invalid")
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message", "copy"]):
        output(*git, *step)
    twentynine = installed(f"git+{source.as_uri()}", tmp_path / "site", CC="no-such-compiler")
    assert "(uncompiled kernel)" in twentynine("--version").stdout
    [notice] = notices_from_a_match(twentynine)
    assert "without a C compiler" in notice
