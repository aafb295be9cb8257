"""The page's imports run one way, and each of its pages is in the table of pages."""

import posixpath
import re

from twentynine.site.page import LAYERS, pages
from twentynine.site.sources import WEB, web_files

# Static and dynamic imports, the types of JSDoc, and a worker's address.
RELATIVE = re.compile(r'"(\.\.?/[^"]+\.js)"')
TYPES = "protocol.js"


def may_import(importer, imported):
    ours, theirs = importer.split("/"), imported.split("/")
    if imported == TYPES:
        return True
    if len(theirs) == 1 or len(ours) == 1:
        return len(theirs) > 1
    if ours[0] == theirs[0] == "pages":
        return ours[1] == theirs[1]
    return LAYERS.index(theirs[0]) <= LAYERS.index(ours[0])


def test_a_module_imports_from_no_higher_layer_and_a_page_from_no_other_page():
    imports = [
        (name, posixpath.normpath(posixpath.join(posixpath.dirname(name), relative)))
        for name, source in web_files().items()
        if name.endswith(".js")
        for relative in RELATIVE.findall(source.decode())
    ]
    assert ("main.js", "lib/dom.js") in imports
    assert [pair for pair in imports if not may_import(*pair)] == []


def test_every_folder_is_a_layer_or_a_listed_page():
    names = [name.split("/") for name in web_files()]
    assert {parts[0] for parts in names if len(parts) > 1} == set(LAYERS)
    folders = {parts[1] for parts in names if parts[0] == "pages" and len(parts) > 2}
    assert folders == {page["screen"].split("/")[0] for page in pages()}


def test_each_listed_screen_is_a_modules_default_export():
    for page in pages():
        assert "\nexport default class " in (WEB / "pages" / page["screen"]).read_text("utf-8")
