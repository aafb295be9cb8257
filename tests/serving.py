"""A real `twentynine serve` process on loopback, with a database of its own.

Run as a script, this is the launcher that fixes the cards, so the product needs no flag for it.
"""

import itertools
import json
import re
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path


class Served:
    """`url` stays the same across restarts. `errors` is what the server has logged."""

    def __init__(self, folder, fixed):
        self.database, self.url = folder / "tables.db", None
        self._log, self._fixed, self._port, self._process = folder / "log", fixed, 0, None

    @property
    def errors(self):
        return self._log.read_text("utf-8")

    def start(self):
        options = ["--no-browser", "--port", str(self._port)]
        options += ["--database", f"sqlite:///{self.database}"]
        command = [sys.executable, "-P", __file__, json.dumps(self._fixed), "serve", *options]
        with self._log.open("a") as log:
            self._process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True)
        # The port is open by the time that it is printed.
        found = re.search(r"http://127\.0\.0\.1:(\d+)", self._process.stdout.readline())
        assert found, self.errors
        self.url, self._port = found[0], int(found[1])

    def kill(self):
        """As by kill -9."""
        if self._process:
            self._process.kill()
            self._process.communicate()
            self._process = None

    def restart(self):
        self.kill()
        self.start()


@contextmanager
def serving(*, deals=(), seed=None, cover_after=None, read_for=None):
    """Each of `deals` is {"dealer": "W", "hands": {"N": "JS 9S ...", ...}}.

    They are dealt first, then shuffles that follow from `seed`; a restart begins them again.
    The dealer counts only for the first deal of a match. `cover_after` and `read_for`, the
    wait between deals, are in seconds.
    """
    with tempfile.TemporaryDirectory() as folder:
        fixed = {
            "deals": list(deals),
            "seed": seed,
            "cover_after": cover_after,
            "read_for": read_for,
        }
        server = Served(Path(folder), fixed)
        try:
            server.start()
            yield server
        finally:
            server.kill()


def stacked(deals=(), seed=None):
    """A stand-in for `Deal.shuffled`."""
    from twentynine import Deal

    shuffled, waiting = Deal.shuffled, list(deals)
    seeds = itertools.repeat(None) if seed is None else itertools.count(seed)

    def deal(*, rules, dealer=None):
        if not waiting:
            return shuffled(rules=rules, dealer=dealer, seed=next(seeds))
        fixed = waiting.pop(0)
        return Deal.from_hands(fixed["hands"], rules=rules, dealer=dealer or fixed["dealer"])

    return deal


def _launch(deals, seed, cover_after, read_for=None):
    from twentynine import Deal
    from twentynine.cli._app import main
    from twentynine.server import _duties, _table

    Deal.shuffled = stacked(deals, seed)
    if cover_after is not None:
        _duties.SECONDS_BEFORE_COVER = cover_after
    if read_for is not None:
        _table.SECONDS_TO_READ_A_RESULT = read_for
    main()


if __name__ == "__main__":
    _launch(**json.loads(sys.argv.pop(1)))
