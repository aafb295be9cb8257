"""Real servers and workers, to be killed and started again."""

import asyncio
import re
import subprocess
import sys

# Every client shares one address, and plays far faster than a person.
LIMITS = ["--limit=messages_per_second=10000", "--limit=requests_per_minute=1000000"]


class Process:
    """A server keeps its `port` across restarts."""

    def __init__(self, command, database, log):
        self.port = 0
        self._command, self._database, self._log, self._process = command, database, log, None

    async def start(self):
        command = [sys.executable, "-m", "twentynine", self._command, "--database", self._database]
        if self._command == "serve":
            command += ["--no-browser", "--port", str(self.port), *LIMITS]
        with self._log.open("a") as log:
            self._process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True)
        # Each prints a line once it has the database.
        line = await asyncio.to_thread(self._process.stdout.readline)
        assert line, self._log.read_text("utf-8")
        if self._command == "serve":
            self.port = int(re.search(r"http://127\.0\.0\.1:(\d+)", line)[1])

    @property
    def is_running(self):
        return self._process.poll() is None

    def kill(self):
        """As by kill -9."""
        if self._process:
            self._process.kill()
            self._process.wait()
            self._process.stdout.close()
