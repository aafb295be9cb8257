"""Where the tests find Chromium."""

import os
import shutil

# The headless shell opens a page in a fraction of the whole browser's time.
# With none of these installed, Playwright takes its own. Set CHROMIUM to a path to choose one.
CHROMIUM = os.environ.get("CHROMIUM") or next(
    filter(None, map(shutil.which, ["chromium-headless-shell", "chromium", "chromium-browser"])),
    None,
)
# Most pages close within seconds, before optimised WebAssembly would repay its compiling.
ARGUMENTS = ["--js-flags=--liftoff-only"]
