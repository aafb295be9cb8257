"""Real `twentynine serve` and `twentynine worker` processes on loopback.

Run as a script, this is the launcher that hands in cards and timings, which have no flags.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from twentynine import Deal

_FIXED = "FIXED_FOR_TESTS"


class Served:
    """`url` stays the same across restarts. `errors` is what the process has logged."""

    def __init__(self, folder, fixed, database=None, options=(), command="serve"):
        self.database, self.url = database or folder / "tables.db", None
        self._log, self._fixed, self._port, self._process = folder / "log", fixed, 0, None
        self._command, self._options = command, list(options)

    @property
    def errors(self):
        return self._log.read_text("utf-8")

    @property
    def pid(self):
        return self._process.pid

    def start(self):
        listen = ["--no-browser", "--port"] if self._command == "serve" else ["--metrics-port"]
        options = [*listen, str(self._port), "--database", str(self.database), *self._options]
        command = [sys.executable, "-P", __file__, self._command, *options]
        environment = os.environ | {_FIXED: json.dumps(self._fixed)}
        with self._log.open("a") as log:
            self._process = subprocess.Popen(
                command, stdout=subprocess.PIPE, stderr=log, text=True, env=environment
            )
        # The port is open by the time that it is printed.
        found = re.search(r"(?:127\.0\.0\.1:|port )(\d+)", self._process.stdout.readline())
        assert found, self.errors
        self.url, self._port = f"http://127.0.0.1:{found[1]}", int(found[1])

    def stop(self):
        """As by SIGTERM. Returns its exit status."""
        self._process.terminate()
        return self._ended()

    def kill(self):
        """As by kill -9."""
        if self._process:
            self._process.kill()
            self._ended()

    def restart(self):
        self.kill()
        self.start()

    def _ended(self):
        # Its children share the pipe, so this waits for them too.
        self._process.communicate(timeout=60)
        status, self._process = self._process.returncode, None
        return status


@contextmanager
def serving(*, database=None, options=(), command="serve", **fixed):
    """A server, or with `command="worker"` a worker. By default it has an SQLite file of its own.

    Each of `deals` is {"dealer": "W", "hands": {"N": "JS 9S ...", ...}}. They are dealt first,
    then shuffles that follow from `seed`; a restart begins them again. The dealer counts only for
    the first deal of a match. With `mute`, it sends other processes no notices. `days_on` moves the
    day of the daily deals. Any other argument is a field of the server's `Timings`.
    """
    with tempfile.TemporaryDirectory() as folder:
        server = Served(Path(folder), fixed, database, options, command)
        try:
            server.start()
            yield server
        finally:
            server.kill()


class Stacked:
    """A shuffle that gives these deals first, and then follows the seed."""

    def __init__(self, deals=(), seed=None):
        self._waiting, self._seed = list(deals), seed

    def __call__(self, *, rules, dealer=None):
        if self._waiting:
            fixed = self._waiting.pop(0)
            return Deal.from_hands(fixed["hands"], rules=rules, dealer=dealer or fixed["dealer"])
        seed, self._seed = self._seed, None if self._seed is None else self._seed + 1
        return Deal.shuffled(rules=rules, dealer=dealer, seed=seed)


def _later(days):
    return time.time() + days * 86_400


def _launch(deals=(), seed=None, mute=False, days_on=0, **timings):
    from twentynine.cli.app import main
    from twentynine.server.ops.config import Timings
    from twentynine.server.storage.database import pubsub

    if mute:
        pubsub.send = lambda *_: None
    main(
        shuffle=Stacked(deals, seed), timings=Timings(**timings), calendar=partial(_later, days_on)
    )


if __name__ == "__main__":
    _launch(**json.loads(os.environ[_FIXED]))
