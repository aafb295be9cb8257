"""What every build of the kernel shares: setup.py's, training's and the WebAssembly one.

setup.py runs this file before the package is installed, so it imports nothing from the package.
"""

import runpy
from pathlib import Path

DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # annotations are for mypy; C types are in the .pxd files
    "infer_types": True,
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
    "cdivision": True,
    "auto_pickle": False,
}


GENERATED = ("codes.pxd", "inputs.pxd")
"""Every build writes these from the Python files of the same names."""


def write_constants(kernel: Path) -> None:
    """Gives C the numbers as compile-time constants, and the network's facts as inline code."""
    for target in (kernel / name for name in GENERATED):
        constants, functions = "cdef enum:\n", ""
        for name, value in runpy.run_path(str(target.with_suffix(".py"))).items():
            if name.isupper() and isinstance(value, int):
                constants += f"    {name} = {value}\n"
            elif name.isupper():
                functions += _row_function(name, *value)
        if not target.exists() or target.read_text() != constants + functions:
            target.write_text(constants + functions)


def _row_function(name: str, first_row: int, sizes: dict[str, int]) -> str:
    """`Fact.__call__` in Cython."""
    row = "0"
    for part, size in sizes.items():
        row = f"({row} * {size} + {part})"
    parts = ", ".join(f"int {part}" for part in sizes)
    return f"\ncdef inline int {name}({parts}) noexcept nogil:\n    return {first_row} + {row}\n"


def compiled_sources(kernel: Path) -> list[Path]:
    """A module is compiled if it has C types. The other .pxd files only declare what C provides."""
    typed = (path for path in kernel.rglob("*.pxd") if path.name not in (*GENERATED, "cpu.pxd"))
    return sorted(path.with_suffix(".py") for path in typed)
