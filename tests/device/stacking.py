"""A built site whose device deals given cards. The product has no flag for that."""

import hashlib
import inspect
import json
import os
import shutil

from tests.serving import Stacked
from tests.site_build import built_site

ENGINE = "static/host/device/engine.js"
WRAPPER = """
export async function startEngine(...given) {
  const python = await startRealEngine(...given);
  python.runPython(%s);
  return python;
}
"""
HAND_IN = """
import functools, json
from twentynine import Deal
from twentynine.device import bridge
{stacked}
bridge.Bridge = functools.partial(bridge.Bridge, shuffle=Stacked(*json.loads({cards!r})))
"""


def stacked_site(folder, deals=(), seed=None):
    """`deals` and `seed` are as for `serving`. Each page load begins them again."""
    shutil.copytree(built_site(), folder, copy_function=_link_or_copy)
    source = (folder / ENGINE).read_text("utf-8")
    source = source.replace("export async function startEngine", "async function startRealEngine")
    python = HAND_IN.format(stacked=inspect.getsource(Stacked), cards=json.dumps([deals, seed]))
    engine = (source + WRAPPER % json.dumps(python)).encode()
    listed = json.loads((folder / "files.json").read_bytes())
    [entry] = [entry for entry in listed["files"] if entry["path"] == ENGINE]
    entry |= {"bytes": len(engine), "sha256": hashlib.sha256(engine).hexdigest()}
    for name, content in {ENGINE: engine, "files.json": json.dumps(listed).encode()}.items():
        # Writing through the link would change the shared build.
        (folder / name).unlink()
        (folder / name).write_bytes(content)
    return folder


def _link_or_copy(source, target):
    try:
        os.link(source, target)
    except OSError:
        shutil.copy(source, target)
