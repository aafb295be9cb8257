"""What importing and installing the package does."""

import ast
import os
import runpy
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.site_build import built_site
from twentynine.site.bytecode import imports_in
from twentynine.site.files import read_files, write_files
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


@pytest.mark.slow
def test_built_with_no_compiler_a_wheel_plays_the_same_deal_and_packs_the_same_site(tmp_path):
    source, folder = tmp_path / "source", tmp_path / "installed"
    built = shutil.ignore_patterns("__pycache__", "*.egg-info", "*.so", "codes.pxd", "inputs.pxd")
    for name in ("src", "build_backend"):
        shutil.copytree(ROOT / name, source / name, ignore=built)
    for name in ("pyproject.toml", "setup.py", "MANIFEST.in", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    bare = os.environ | {"PATH": str(tmp_path), "CC": "no-such-compiler"}
    output(sys.executable, "-m", "build", source, env=bare)
    [wheel] = source.glob("dist/*-cp311-abi3-*.whl")
    output(sys.executable, "-m", "pip", "install", "--no-deps", "--target", folder, wheel)
    assert (folder / "twentynine/py.typed").exists()
    assert (folder / "twentynine/environment/stepper.abi3.so").exists()

    installed = {"PYTHONPATH": str(folder)}
    where = "import twentynine; print(twentynine.__file__)"
    assert output(sys.executable, "-c", where, env=bare | installed).startswith(str(folder))
    assert "(compiled kernel)" in output(
        folder / "bin/twentynine", "--version", env=bare | installed
    )
    play = (sys.executable, ROOT / "scripts/play-a-deal")
    assert output(*play, env=bare | installed) == output(*play)

    site = built_site()
    pack = (sys.executable, ROOT / "scripts/pack-site", "dist/site")
    output(*pack, env=os.environ | installed, cwd=tmp_path)
    with zipfile.ZipFile(tmp_path / "dist/site.zip") as packed:
        packed.extractall(tmp_path / "unpacked")
    assert read_files(tmp_path / "unpacked") == read_files(site)


def built_by(tmp_path, *sources):
    """The modules that setup.py's command makes of these C files, in place."""
    (tmp_path / "src").mkdir(exist_ok=True)
    for number, source in enumerate(sources):
        (tmp_path / f"m{number}.c").write_text(f"#include <Python.h>\n{source}\n")
    code = f"""
import runpy
from setuptools import Extension, setup
modules = [Extension(f"m{{n}}", [f"m{{n}}.c"], py_limited_api=True) for n in range({len(sources)})]
command = runpy.run_path({str(ROOT / "setup.py")!r})["BuildKernel"]
setup(ext_modules=modules, package_dir={{"": "src"}}, cmdclass={{"build_ext": command}})
"""
    output(sys.executable, "-c", code, "build_ext", "--inplace", cwd=tmp_path)
    return sorted(path.name for path in (tmp_path / "src").glob("*.so"))


@pytest.mark.slow
def test_a_build_leaves_every_module_or_none_and_no_earlier_one(tmp_path):
    (tmp_path / "src").mkdir()
    (tmp_path / "src/m0.cpython-311-x86_64-linux-gnu.so").touch()
    assert built_by(tmp_path, "", "") == ["m0.abi3.so", "m1.abi3.so"]
    assert built_by(tmp_path, "", "#error") == []


@pytest.fixture
def toolchain():
    return SimpleNamespace(**runpy.run_path(str(ROOT / "build_backend/toolchain.py")))


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("cc"), reason="needs the machine's own compiler")
def test_only_a_machine_whose_compiler_does_not_work_downloads_one(toolchain, monkeypatch):
    assert toolchain.requirements() == []
    monkeypatch.setenv("CC", "false")
    [asked] = toolchain.requirements()
    assert asked.replace("~=", "==") in (ROOT / "constraints.txt").read_text().split()


@pytest.mark.skipif(not shutil.which("dpkg-deb"), reason="needs Debian's tools")
def test_a_python_without_headers_gets_them_from_its_package(toolchain, tmp_path, monkeypatch):
    python = f"python{sysconfig.get_python_version()}"
    control = "Package: headers\nVersion: 1\nArchitecture: all\n"
    package = {"DEBIAN/control": control.encode(), f"usr/include/{python}/Python.h": b""}
    write_files(tmp_path / "package", package)
    apt = tmp_path / "apt-get"
    apt.write_text(f'#!/bin/sh\n[ "$2" = lib{python}-dev ] && dpkg-deb -b ../package headers.deb\n')
    apt.chmod(0o755)
    (folder := tmp_path / "build").mkdir()
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    assert toolchain.missing_headers(folder) == []

    monkeypatch.setattr(sysconfig, "get_path", lambda name: str(tmp_path))
    assert Path(toolchain.missing_headers(folder)[0], "Python.h").exists()
    apt.write_text("#!/bin/sh\nexit 100\n")
    with pytest.raises(toolchain.FAILURES, match="no C headers"):
        toolchain.missing_headers(folder)
