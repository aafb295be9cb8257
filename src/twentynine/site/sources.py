"""The parts of this package that go into a site."""

from pathlib import Path

from twentynine.kernel.build import GENERATED
from twentynine.site.cache import digest
from twentynine.site.files import Files, read_files, under

PACKAGE = Path(__file__).parents[1]
WEB = PACKAGE / "web"
_ON_THE_DEVICE = (
    "game", "words", "records", "kernel", "bots", "analysis", "protocol", "tables", "features",
    "device",
)  # fmt: skip
_LEFT_OUT = (
    "kernel/build.py",
    "game/diagram.py",
    "game/svg.py",
)


def python_files() -> Files:
    """The modules that a device can import, by their path inside the package."""
    files = {name: (PACKAGE / name).read_bytes() for name in ("__init__.py", "solver.py")}
    for name in _ON_THE_DEVICE:
        files |= under(name, read_files(PACKAGE / name, "**/*.py"))
    for name in _LEFT_OUT:
        del files[name]
    return files


def web_files() -> Files:
    """What a browser loads. Type declarations and editors' hidden files are left out."""
    found = read_files(WEB).items()
    return {
        name: text for name, text in found if not name.endswith(".d.ts") and "/." not in f"/{name}"
    }


def source_hash() -> str:
    """Tells whether a site was built from this very package."""
    others = ("words/catalogues/*.po", "kernel/**/*.h", "kernel/**/*.pxd", "kernel/*.xz")
    files = python_files() | under("web", web_files())
    for pattern in others:
        files |= read_files(PACKAGE, pattern)
    for name in GENERATED:
        files.pop(f"kernel/{name}", None)  # only a native build writes it
    return digest(files)
