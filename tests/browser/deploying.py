"""A static host on which a test can deploy versions and cut downloads."""

import hashlib
import json
import mimetypes
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.site_build import built_site
from twentynine.site.files import read_files

WASM = "engine/pyodide.asm.wasm"
CHANGED = ("static/main.js", "static/pages/review/screen.js")


def release(number, folder=None):
    """The built site's files as another version. Its page sets `window.release`."""
    files = read_files(folder or built_site())
    for name in CHANGED:
        files[name] = f"(window.release ??= []).push({number});\n".encode() + files[name]
    listing = json.loads(files["files.json"])
    files["sw.js"] = files["sw.js"].replace(listing["version"].encode(), b"v%d" % number)
    for entry in listing["files"]:
        content = files[entry["path"]]
        entry |= {"bytes": len(content), "sha256": hashlib.sha256(content).hexdigest()}
    files["files.json"] = json.dumps(listing | {"version": f"v{number}"}).encode()
    return files


class Host(ThreadingHTTPServer):
    """Files named in `cut` break off half way, and those in `held` wait for `let_go`."""

    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/games/29/"
        self.files, self.asked, self.cut, self.held = {}, [], set(), set()
        self.let_go = threading.Event()
        # As on GitHub Pages, so that stale copies wait in the browser's HTTP cache.
        self.cache_control = "max-age=600"

    def deploy(self, files, path="/games/29/"):
        self.files |= {path + name: content for name, content in files.items()}
        self.asked.clear()

    def stop(self):
        self.let_go.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host, path = self.server, self.path + "index.html" * self.path.endswith("/")
        name = path.removeprefix("/games/29/")
        host.asked.append(name)
        if name in host.held:
            host.let_go.wait(60)
        if (content := host.files.get(path)) is None:
            self.send_error(404)
            return
        self.send_response(200)
        self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "text/plain")
        self.send_header("Content-Length", len(content))
        self.send_header("Cache-Control", host.cache_control)
        with suppress(ConnectionError):
            self.end_headers()
            self.wfile.write(content[: len(content) // 2] if name in host.cut else content)

    def log_message(self, *_):
        pass


@contextmanager
def hosting(files):
    host = Host()
    host.deploy(files)
    threading.Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()
    try:
        yield host
    finally:
        host.stop()
