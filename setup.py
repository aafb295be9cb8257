"""Compiles the kernel. Without a C compiler the package still installs, as plain Python."""

import os
import runpy
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

KERNEL = Path("src/twentynine/kernel")
# Outside the kernel, because the offline site is given all of that.
STEPPER = Path("src/twentynine/environment/stepper.py")
BUILD = runpy.run_path(str(Path(__file__).parent / KERNEL / "build.py"))
DIRECTIVES = BUILD["DIRECTIVES"]


def extensions() -> list[Extension]:
    BUILD["write_constants"](KERNEL)
    flags = []
    if os.name != "nt":
        # A fused multiply-add rounds differently, and only some processors would use it.
        flags.append("-ffp-contract=off")
        if "-O" not in os.environ.get("CFLAGS", ""):
            flags += ["-O3", "-g0"]
    modules = [
        Extension(
            ".".join(path.relative_to("src").with_suffix("").parts),
            [path.as_posix()],
            include_dirs=[str(KERNEL)],
            depends=[f"{KERNEL.as_posix()}/{name}.h" for name in ("cpu", "layers")],
            extra_compile_args=flags,
        )
        for path in [*BUILD["compiled_sources"](KERNEL), STEPPER]
    ]
    compiled = cythonize(
        modules, build_dir="build", include_path=["src"], compiler_directives=DIRECTIVES, quiet=True
    )
    for extension in compiled:
        extension.optional = True
    return compiled


if __name__ == "__main__":
    setup(ext_modules=extensions(), options={"build_ext": {"parallel": os.cpu_count()}})
