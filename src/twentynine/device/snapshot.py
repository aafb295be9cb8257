"""Fills the Python whose memory `web/host/device/engine.js` saves for later starts."""

import gc
import sys
from importlib import import_module
from pathlib import Path

from twentynine.kernel import weights

_PACKAGE = Path(__file__).parents[1]


def preload() -> list[str]:
    """Returns the files that need not be read again.

    Every start shares what this leaves, so no module may keep a time or a random value.
    """
    # This comes first, so that the modules reuse the memory that it frees.
    weights.shipped()
    for path in sorted([*_PACKAGE.rglob("*.pyc"), *_PACKAGE.rglob("*.so")]):
        parts = path.relative_to(_PACKAGE.parent).with_suffix("").parts
        import_module(".".join(parts).removesuffix(".__init__"))
    gc.collect()
    # Later collections then skip all of it.
    gc.freeze()
    files = [str(getattr(module, "__file__", "")) for module in sys.modules.values()]
    bytecode = [name for name in files if name.endswith(".pyc")]
    return [*bytecode, str(_PACKAGE / "kernel" / weights.WEBASSEMBLY_FILE)]
