"""Two servers and a worker play matches on one PostgreSQL, while one fault follows another."""

import asyncio
import itertools
import random
import secrets
import tempfile
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import httpx
from sqlalchemy import make_url

from tests.faults.audit import audit, audit_quick_matches
from tests.faults.fleet import Process
from tests.faults.notices import NoticeThief
from tests.faults.players import Ledger, play_match, play_quick_matches

# No wait is a measurement. This only ends a run that is stuck.
PATIENCE = 120
SECONDS_WITHOUT_NOTICES = 3
COMMANDS_BETWEEN_FAULTS = 8
EACH_FAULT = (
    "kill a server",
    "kill the worker",
    "restart PostgreSQL",
    "kill PostgreSQL",
    "drop notices",
    "cut",
    "repeat",
)
# After one of each, the quick faults come more often.
LATER_FAULTS = (*EACH_FAULT, "kill a server", "cut", "cut", "repeat")


class Report(NamedTuple):
    faults: Counter
    matches: int
    moves: int
    acknowledged: int
    notices_dropped: int
    rated: int


def weather(cluster, *, faults, tables, strangers, seed):
    """Raises AssertionError if anything is lost, doubled, illegal or left unfinished."""
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder) / "log"
        storm = Storm(cluster, random.Random(seed), log)
        try:
            suffered = asyncio.run(storm.run(faults, tables, strangers))
        except Exception as error:
            error.add_note(log.read_text("utf-8")[-4000:])
            raise
        logged = log.read_text("utf-8")
    ledger = storm.ledger
    moves = audit(cluster.url, ledger)
    rated = audit_quick_matches(cluster.url, ledger)
    assert "Traceback" not in logged, logged[logged.index("Traceback") :][:6000]
    dropped = storm.thief.dropped
    return Report(suffered, len(ledger.winners), moves, len(ledger.acknowledged), dropped, rated)


class Storm:
    def __init__(self, cluster, chance, log):
        self.ledger = Ledger()
        self._cluster, self._chance, self._log = cluster, chance, log
        self._url = make_url(cluster.url)
        self.thief = NoticeThief(lambda: asyncio.open_connection(self._url.host, self._url.port))
        self._is_over = False

    async def run(self, faults, tables, strangers):
        await self.thief.start()
        plain = {"sslmode": "disable", "gssencmode": "disable"}
        url = self._url.set(port=self.thief.port, query=plain).render_as_string(hide_password=False)
        fleet = [Process(command, url, self._log) for command in ("serve", "serve", "worker")]
        *self._servers, self._worker = fleet
        try:
            async with asyncio.timeout(PATIENCE):
                await asyncio.gather(*(process.start() for process in fleet))
            suffered = await self._play_through(faults, tables, strangers)
            assert all(process.is_running for process in fleet)
            return suffered
        finally:
            for process in fleet:
                process.kill()
            self.thief.close()

    async def _play_through(self, faults, tables, strangers):
        suffered = Counter()
        http = httpx.AsyncClient(timeout=PATIENCE, trust_env=False)
        async with http, asyncio.timeout(None) as limit, asyncio.TaskGroup() as group:
            for _ in range(tables):
                group.create_task(self._keep_playing(http))
            for _ in range(strangers):
                given = http, self._servers, self.ledger, self._chance, secrets.token_urlsafe(32)
                group.create_task(play_quick_matches(*given, lambda: self._is_over))
            for fault in itertools.islice(self._faults(), faults):
                limit.reschedule(asyncio.get_running_loop().time() + PATIENCE)
                await self._some_play()
                await self._inflict(fault)
                suffered[fault] += 1
            self._is_over = True
        return suffered

    def _faults(self):
        faults = EACH_FAULT
        while True:
            yield from self._chance.sample(faults, len(faults))
            faults = LATER_FAULTS

    async def _keep_playing(self, http):
        while not self._is_over:
            await play_match(http, self._servers, self.ledger, self._chance)

    async def _some_play(self):
        """So that every fault lands on moves in flight, and not on the last fault's wreck."""
        enough = len(self.ledger.acknowledged) + COMMANDS_BETWEEN_FAULTS
        await _until(lambda: len(self.ledger.acknowledged) >= enough)

    async def _inflict(self, fault):
        match fault:
            case "kill a server" | "kill the worker":
                is_worker = fault == "kill the worker"
                victim = self._worker if is_worker else self._chance.choice(self._servers)
                assert victim.is_running, "it died by itself"
                victim.kill()
                await victim.start()
            case "restart PostgreSQL":
                await asyncio.to_thread(self._cluster.restart)
            case "kill PostgreSQL":
                await asyncio.to_thread(self._cluster.kill)
                await asyncio.to_thread(self._cluster.start)
            case "drop notices":
                dropped = self.thief.dropped
                self.thief.drop_for(PATIENCE)
                await _until(lambda: self.thief.dropped > dropped)
                await self._some_play()
                # The next faults strike while notices are still being lost.
                self.thief.drop_for(SECONDS_WITHOUT_NOTICES)
            case "cut" | "repeat":
                self.ledger.owed[fault] += 3
                await _until(lambda: not self.ledger.owed[fault])


async def _until(holds):
    while not holds():
        await asyncio.sleep(0.01)
