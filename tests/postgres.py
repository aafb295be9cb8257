"""A real PostgreSQL in a temporary folder, on a free loopback port."""

import itertools
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg

_PATIENCE = 60


class Postgres:
    """`url` is its first database, and stays the same across restarts."""

    def __init__(self, folder):
        self._programs, self._data, self._log = _programs(), folder / "data", folder / "log"
        self._process, self._numbers = None, itertools.count()
        # PostgreSQL refuses to run as root.
        self._account = {"cwd": folder}
        if os.geteuid() == 0:
            shutil.chown(folder, "nobody")
            self._account |= {"user": "nobody", "group": 65534, "extra_groups": []}
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = self._url_of("postgres")
        options = ["-U", "twentynine", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]
        command = [self._programs / "initdb", "-D", self._data, *options]
        made = subprocess.run(command, capture_output=True, text=True, **self._account)
        assert made.returncode == 0, made.stderr

    @property
    def log(self):
        return self._log.read_text("utf-8")

    def database(self, encoding="UTF8"):
        """The URL of a new, empty database."""
        name = f"test{next(self._numbers)}"
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} ENCODING {encoding!r} TEMPLATE template0")
        return self._url_of(name)

    def start(self):
        """Returns once it answers."""
        options = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        # Shared memory in the data folder goes with it, even after a kill.
        options += ["-c", "dynamic_shared_memory_type=mmap"]
        command = [self._programs / "postgres", "-D", self._data, *options]
        deadline = time.monotonic() + _PATIENCE
        while time.monotonic() < deadline:
            # It will not start while any process of a killed one is left.
            if self._process is None or self._process.poll() is not None:
                with self._log.open("a") as log:
                    self._process = subprocess.Popen(command, stderr=log, **self._account)
            with suppress(psycopg.OperationalError), psycopg.connect(self.url, connect_timeout=5):
                return
            time.sleep(0.05)
        raise AssertionError(self.log)

    def stop(self):
        """In good order, cutting off its clients."""
        self._end(signal.SIGINT)

    def kill(self):
        """A crash: every process quits at once, and the next start recovers from the log."""
        self._end(signal.SIGQUIT)

    def restart(self):
        self.stop()
        self.start()

    @contextmanager
    def frozen(self):
        """Its connections stay open, and nothing answers on them."""
        pid = self._process.pid
        os.kill(pid, signal.SIGSTOP)
        children = [int(n) for n in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]
        try:
            for child in children:
                os.kill(child, signal.SIGSTOP)
            yield
        finally:
            for each in (*children, pid):
                os.kill(each, signal.SIGCONT)

    def _end(self, how):
        if self._process:
            self._process.send_signal(how)
            self._process.wait(_PATIENCE)
            self._process = None

    def _url_of(self, name):
        return f"postgresql://twentynine@127.0.0.1:{self.port}/{name}"


@contextmanager
def postgres():
    with tempfile.TemporaryDirectory() as folder:
        server = Postgres(Path(folder))
        try:
            server.start()
            yield server
        finally:
            server.kill()


def _programs():
    """Debian keeps them off the PATH, in a folder for each version."""
    if found := shutil.which("initdb"):
        return Path(found).resolve().parent
    versions = list(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    assert versions, "These tests need PostgreSQL. Install it, with initdb on the PATH."
    return max(versions, key=lambda path: float(path.parts[-3])).parent
