"""Compiles the kernel to WebAssembly modules that Pyodide imports like any other extension.

Cython's C is compiled against Python's stable ABI, so the headers of whichever Python runs the
build will do. The compiler, the linker and the C library's headers come from the ziglang package.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from importlib import metadata
from pathlib import Path

from twentynine.kernel import build, weights
from twentynine.site.cache import cached, digest, user_cache
from twentynine.site.errors import SiteError
from twentynine.site.files import Files, read_files, write_files

_KERNEL = Path(build.__file__).parent

_COMPILE_FLAGS = (
    "--target=wasm32-unknown-emscripten",
    "-nostdinc",
    "-D__wasi__",  # zig has musl's headers for WASI, and none for Emscripten
    "-DPy_LIMITED_API=0x030B0000",
    "-DNDEBUG",
    "-O3",
    "-msimd128",
    "-fPIC",
    "-fvisibility=default",
)
_SYSTEM_HEADERS = ("include", "libc/include/wasm-wasi-musl", "libc/include/generic-musl")
_LINK_FLAGS = (
    "-shared",
    "--experimental-pic",
    "--unresolved-symbols=import-dynamic",
    "-Bsymbolic",
    "--strip-all",
    "--no-export-dynamic",
    "--export-if-defined=__wasm_call_ctors",
    "--export-if-defined=__wasm_apply_data_relocs",
)


def compile_kernel(target: Path, *, cache: Path | None = None, headers: Path | None = None) -> None:
    """Writes each compiled module as `target/twentynine/kernel/.../NAME.so`.

    By default `cache` is the user's cache folder, and `headers` holds this Python's C headers.
    """
    make = partial(_compile_all, headers or Path(sysconfig.get_path("include")))
    built = cached((cache or user_cache()) / f"kernel-{_fingerprint()}", make)
    shutil.copytree(built, target, dirs_exist_ok=True)


def kernel_data() -> Files:
    """The other files that the kernel needs in a browser, by their path inside the package."""
    return {f"kernel/{weights.WEBASSEMBLY_FILE}": weights.shipped().to_bytes()}


def _sources() -> Files:
    files: Files = {}
    for pattern in ("**/*.py", "**/*.pxd", "**/*.h"):
        files |= read_files(_KERNEL, pattern)
    for name in build.GENERATED:
        files.pop(name, None)  # each build writes its own
    return files


def _fingerprint() -> str:
    versions = [sys.version, *(installed(name).version for name in ("ziglang", "cython"))]
    recipe = {"versions": repr(versions).encode(), "recipe": Path(__file__).read_bytes()}
    return digest(_sources() | recipe)


def installed(name: str) -> metadata.Distribution:
    try:
        return metadata.distribution(name)
    except metadata.PackageNotFoundError:
        raise SiteError(
            "Building the site needs {tool}. Install it with: pip install 'twentynine[site]'",
            tool=name,
        ) from None


def _compile_all(headers: Path, target: Path) -> None:
    """Builds from a copy, since an installed package may be read-only."""
    if not (headers / "Python.h").exists():
        raise SiteError(
            "Building the site needs Python's C headers, which are not in {folder}. "
            "On Debian and Ubuntu they are in the python3-dev package.",
            folder=str(headers),
        )
    sources = _sources()
    # Python.h includes the pyconfig.h beside it, whatever the search path says.
    includes = read_files(headers, "**/*.h") | {"pyconfig.h": sources["wasm_pyconfig.h"]}
    with tempfile.TemporaryDirectory() as name, ThreadPoolExecutor(os.cpu_count()) as pool:
        folder, kernel = Path(name), Path(name, "twentynine/kernel")
        write_files(folder / "include", includes)
        write_files(kernel, sources)
        (kernel.parent / "__init__.py").touch()
        build.write_constants(kernel)
        modules = [path.relative_to(folder) for path in build.compiled_sources(kernel)]
        list(pool.map(partial(_compile_one, folder), modules))
        write_files(target, read_files(folder, "**/*.so"))


def _compile_one(folder: Path, source: Path) -> None:
    """Paths are relative to `folder`, so that its name does not end up in the module."""
    c_file, object_file, module = (source.with_suffix(suffix) for suffix in (".c", ".o", ".so"))
    zig = Path(str(installed("ziglang").locate_file("ziglang")))
    # Without binding, no module carries its own copy of Cython's function type.
    settings = build.DIRECTIVES | {"binding": False}
    directives = [f"-X{name}={value}" for name, value in settings.items()]
    includes = ["-Iinclude", "-Itwentynine/kernel"]
    includes += [f"-isystem{zig / 'lib' / name}" for name in _SYSTEM_HEADERS]
    entry_point = f"--export=PyInit_{source.stem}"

    commands: list[list[str | Path]] = [
        [sys.executable, "-m", "cython", "-I.", *directives, source],
        [zig / "zig", "clang", *_COMPILE_FLAGS, *includes, "-c", c_file, "-o", object_file],
        [zig / "zig", "wasm-ld", *_LINK_FLAGS, entry_point, object_file, "-o", module],
    ]
    for command in commands:
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
        if done.returncode:
            lines = done.stderr.splitlines() or [f"exit status {done.returncode}"]
            cause = next((line for line in lines if "error:" in line), lines[-1])
            raise SiteError(
                "Could not compile {file} to WebAssembly: {cause}", file=source.name, cause=cause
            )
