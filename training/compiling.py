"""Compiles the modules of training that call the kernel's C functions."""

import importlib.util
import tempfile
from pathlib import Path
from types import ModuleType

from Cython.Build import cythonize
from setuptools import Distribution, Extension

from twentynine.kernel._build import DIRECTIVES

ROOT = Path(__file__).resolve().parent.parent
KERNEL = ROOT / "src/twentynine/kernel"


def compiled(name: str) -> ModuleType:
    with tempfile.TemporaryDirectory() as folder:
        source = Extension(name, [str(ROOT / f"training/{name}.py")], [str(KERNEL)])
        modules = cythonize(
            [source],
            build_dir=folder,
            include_path=[str(ROOT / "src")],
            compiler_directives=DIRECTIVES,
            quiet=True,
        )
        build = Distribution({"ext_modules": modules}).get_command_obj("build_ext")
        build.build_lib = build.build_temp = folder
        build.ensure_finalized()
        build.run()
        spec = importlib.util.spec_from_file_location(name, build.get_outputs()[0])
        module = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
    return module
