"""The site's engine/ folder: Pyodide, and three archives that web/host/device/engine.js unpacks.

The standard library, the kernel and the rest of the package are apart so that they download
together, and so that an update fetches only what has changed.
"""

import ast
import io
import json
import logging
import sys
import tarfile
import tempfile
import zipfile
from pathlib import Path

from twentynine.site import bytecode
from twentynine.site.cache import cached, digest
from twentynine.site.files import Files, read_files, under
from twentynine.site.kernel import compile_kernel, installed, kernel_data
from twentynine.site.pyodide import VERSION, run_in_pyodide, stock_pyodide
from twentynine.site.sources import python_files
from twentynine.words.translations import compiled_catalogues

# A download resumes file by file, so each must fit between two breaks of a poor link.
# web/host/device/engine.js has these two as well.
_WASM_PARTS = 8
_EMPTY_WASM = b"\0asm\1\0\0\0"
_TIGHTEST = 12

_log = logging.getLogger(__name__)


def engine_files(cache: Path) -> Files:
    installed("deflate")  # before the slow part
    pyodide = stock_pyodide(cache)
    _log.info("Compiling the game for browsers. The first time takes a few minutes.")
    kernel = _kernel(cache)
    modules = under("twentynine", python_files())
    imports = {"imports.json": json.dumps(_library_imports(modules)).encode()}
    plain = {
        name: source
        for name, source in modules.items()
        if name.removesuffix(".py") + ".so" not in kernel
    }
    package = _compiled(pyodide, under("source", plain), cache)
    catalogues = under("twentynine/words/catalogues", compiled_catalogues())
    return {
        # Some hosts do not know that .mjs is JavaScript, and a browser then refuses to run it.
        "pyodide.js": pyodide["pyodide.mjs"],
        "pyodide.asm.js": pyodide["pyodide.asm.js"],
        **_in_parts(pyodide["pyodide.asm.wasm"]),
        # Pyodide insists on these: its WebAssembly, its list of packages, and a zipped library.
        "pyodide.asm.wasm": _EMPTY_WASM,
        "pyodide-lock.json": _without_packages(pyodide["pyodide-lock.json"]),
        "python_stdlib.zip": _empty_zip(),
        # A host may unzip a file that is named .gz, which would change its hash.
        "library.data": _archive(_compiled(pyodide, imports, cache)),
        "kernel.data": _archive(kernel),
        "package.data": _archive(package | catalogues),
    }


def _kernel(cache: Path) -> Files:
    with tempfile.TemporaryDirectory() as folder:
        compile_kernel(Path(folder), cache=cache)
        return read_files(Path(folder)) | under("twentynine", kernel_data())


def _library_imports(modules: Files) -> list[str]:
    found = {
        name
        for path, source in modules.items()
        for name in bytecode.imports_in(ast.parse(source, path), "")
    }
    return sorted(name for name in found if name.partition(".")[0] in sys.stdlib_module_names)


def _compiled(pyodide: Files, job: Files, cache: Path) -> Files:
    script = Path(bytecode.__file__)
    job = job | {"main.py": script.read_bytes()} | read_files(script.parent, "runner.mjs")

    def make(target: Path) -> None:
        run_in_pyodide(pyodide, job, target.with_name("job"))
        (target.with_name("job") / "compiled").rename(target)

    return read_files(cached(cache / f"bytecode-{VERSION}-{digest(job)}", make))


def _archive(files: Files) -> bytes:
    """A gzipped tar with no dates or owners, so that the same files give the same bytes."""
    import deflate  # It packs a twentieth smaller than zlib.

    plain = io.BytesIO()
    with tarfile.open(fileobj=plain, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name in sorted(files):
            entry = tarfile.TarInfo(name)
            entry.size = len(files[name])
            archive.addfile(entry, io.BytesIO(files[name]))
    return bytes(deflate.gzip_compress(plain.getvalue(), _TIGHTEST))


def _in_parts(wasm: bytes) -> Files:
    """Not gzipped, since unzipping would slow every start. Named .wasm, so hosts compress them."""
    size = len(wasm) // _WASM_PARTS + 1
    return {f"pyodide-{n + 1}.wasm": wasm[n * size : (n + 1) * size] for n in range(_WASM_PARTS)}


def _without_packages(lock: bytes) -> bytes:
    return json.dumps({"info": json.loads(lock)["info"], "packages": {}}).encode()


def _empty_zip() -> bytes:
    file = io.BytesIO()
    zipfile.ZipFile(file, "w").close()
    return file.getvalue()
