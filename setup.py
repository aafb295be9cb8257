"""Compiles the kernel. If that cannot be done, the package installs without it."""

import os
import runpy
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

sys.path.insert(0, str(Path(__file__).parent / "build_backend"))
import toolchain

KERNEL = Path("src/twentynine/kernel")
# Outside the kernel, because the offline site is given all of that.
STEPPER = Path("src/twentynine/environment/stepper.py")
BUILD = runpy.run_path(str(Path(__file__).parent / KERNEL / "build.py"))
DIRECTIVES = BUILD["DIRECTIVES"]
# One wheel then serves every Python from 3.11, but for the free-threaded ones.
STABLE_ABI = not sysconfig.get_config_var("Py_GIL_DISABLED")


def extensions() -> list[Extension]:
    BUILD["write_constants"](KERNEL)
    modules = [
        Extension(
            ".".join(path.relative_to("src").with_suffix("").parts),
            [path.as_posix()],
            include_dirs=[str(KERNEL)],
            depends=[f"{KERNEL.as_posix()}/{name}.h" for name in ("cpu", "layers")],
            define_macros=[("Py_LIMITED_API", "0x030B0000")] if STABLE_ABI else [],
            py_limited_api=STABLE_ABI,
        )
        for path in [*BUILD["compiled_sources"](KERNEL), STEPPER]
    ]
    return cythonize(
        modules, build_dir="build", include_path=["src"], compiler_directives=DIRECTIVES, quiet=True
    )


def flags() -> list[str]:
    chosen = [flag for flag in os.environ.get("CFLAGS", "").split() if flag.startswith("-O")]
    # A fused multiply-add rounds differently, and only some processors would use it.
    return ["-ffp-contract=off", *(chosen or ["-O3", "-g0"])]


class BuildKernel(build_ext):
    """Builds every module or none, since a compiled one cannot import a plain one."""

    def run(self) -> None:
        # Python would import an earlier build's module in place of this one's.
        self._remove_modules()
        self._uses_zig = not toolchain.has_compiler()
        try:
            with tempfile.TemporaryDirectory() as folder:
                self.include_dirs += toolchain.missing_headers(Path(folder))
                super().run()
        except toolchain.FAILURES as error:
            self._remove_modules()
            self.extensions = []
            self.warn(f"Installing without the kernel, which could not be compiled: {error}")

    def build_extension(self, extension: Extension) -> None:
        if self._uses_zig or self.compiler.compiler_type != "msvc":
            extension.extra_compile_args = flags()
        if not self._uses_zig:
            return super().build_extension(extension)
        target = Path(self.get_ext_fullpath(extension.name))
        target.parent.mkdir(parents=True, exist_ok=True)
        folders = [*extension.include_dirs, *self.include_dirs]
        subprocess.run(toolchain.zig_command(extension, folders, str(target)), check=True)
        return None

    def _remove_modules(self) -> None:
        for folder in [self.build_lib, *(["src"] if self.inplace else [])]:
            for pattern in ("*.so", "*.pyd"):
                for module in Path(folder).rglob(pattern):
                    module.unlink()


if __name__ == "__main__":
    setup(
        ext_modules=extensions(),
        cmdclass={"build_ext": BuildKernel},
        options={
            "build_ext": {"parallel": os.cpu_count()},
            "bdist_wheel": {"py_limited_api": "cp311" if STABLE_ABI else False},
        },
    )
