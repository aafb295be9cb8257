"""setuptools' backend, which also asks for a C compiler where the machine has none."""

from typing import Any

from setuptools import build_meta
from setuptools.build_meta import *  # noqa: F403
from toolchain import requirements


def get_requires_for_build_wheel(config_settings: Any = None) -> list[str]:
    return [*build_meta.get_requires_for_build_wheel(config_settings), *requirements()]


def get_requires_for_build_editable(config_settings: Any = None) -> list[str]:
    return [*build_meta.get_requires_for_build_editable(config_settings), *requirements()]
