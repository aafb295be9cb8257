"""Runs the command line as a user would."""

import os
import subprocess
import sys


def run(*arguments, input="", env=None, cwd=None):
    return subprocess.run(
        [sys.executable, "-m", "twentynine", *map(str, arguments)],
        input=input,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        env=os.environ | {"PYTHONIOENCODING": "utf-8"} | (env or {}),
        cwd=cwd,
        timeout=300,
    )
