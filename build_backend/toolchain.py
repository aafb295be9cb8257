"""Finds a C compiler and Python's headers, or fetches them where the machine has none."""

import platform
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

from setuptools import Distribution, Extension
from setuptools.errors import BaseError, CCompilerError

# pip gives up on a requirement that has no wheel, so ask only where this one has.
_ZIG = "ziglang~=0.17.1"
_ZIG_SYSTEMS = ("linux", "darwin", "win32")
_ZIG_MACHINES = ("x86_64", "amd64", "aarch64", "arm64", "armv7l", "i686", "ppc64le", "s390x")

FAILURES = (BaseError, CCompilerError, OSError, subprocess.SubprocessError)


def requirements() -> list[str]:
    has_wheel = sys.platform in _ZIG_SYSTEMS and platform.machine().lower() in _ZIG_MACHINES
    return [_ZIG] if has_wheel and not has_compiler() else []


def has_compiler() -> bool:
    """Builds a small library, since a compiler can be there without its linker or C library."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text("#include <stdlib.h>\nvoid *PyInit_probe(void) { return NULL; }\n")
        project = Distribution({"packages": [], "ext_modules": [Extension("probe", [str(source)])]})
        build = project.get_command_obj("build_ext")
        build.build_lib = build.build_temp = folder
        try:
            project.run_command("build_ext")
        except FAILURES:
            return False
    return True


def zig_command(extension: Extension, folders: list[str], target: str) -> list[str]:
    """Compiles and links one module. `folders` hold the headers."""
    # By default zig builds for this very processor, and a wheel may be copied to an older one.
    command = [sys.executable, "-m", "ziglang", "cc", "-shared", "-mcpu=baseline", "-s"]
    command += ["-DNDEBUG", "-fwrapv", "-fno-sanitize=undefined", *extension.extra_compile_args]
    command += [f"-D{name}={value}" for name, value in extension.define_macros]
    command += [f"-I{folder}" for folder in folders]
    command += [*extension.sources, "-o", target]
    if sys.platform == "win32":
        return [*command, str(Path(sys.base_prefix, "libs", "python3.lib"))]
    if sys.platform == "darwin":
        return [*command, "-undefined", "dynamic_lookup"]
    return command


def missing_headers(folder: Path) -> list[str]:
    """The folders of Python's headers, if this Python came without them.

    Debian and Ubuntu keep them in another package. Any user may download it, so it is unpacked
    in `folder`, and nothing is installed.
    """
    if Path(sysconfig.get_path("include"), "Python.h").exists():
        return []
    python = f"python{sysconfig.get_python_version()}"
    try:
        subprocess.run(["apt-get", "download", f"lib{python}-dev"], cwd=folder, check=True)
        subprocess.run(["dpkg-deb", "--extract", *folder.glob("*.deb"), folder], check=True)
    except FAILURES as error:
        raise FileNotFoundError("this Python has no C headers") from error
    return [str(folder / "usr/include" / python), str(folder / "usr/include")]
