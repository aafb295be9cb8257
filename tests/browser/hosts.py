"""The static site as a host for the tests, beside the server."""

import functools
import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest

from tests.device.stacking import stacked_site

on_both_hosts = pytest.mark.parametrize("host", ["server", "static"])
on_static_site = pytest.mark.parametrize("host", ["static"])


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def static_site(root, **cards):
    """Under a sub-path of a plain file server. `cards` are as for `serving`."""
    stacked_site(root / "games/29", **cards)
    with ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Quiet, directory=root)) as files:
        threading.Thread(target=files.serve_forever, daemon=True).start()
        try:
            yield SimpleNamespace(url=f"http://127.0.0.1:{files.server_port}/games/29/")
        finally:
            files.shutdown()
