"""Stored reviews. One is worked on from when it is asked for or read, so it resumes by itself."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from twentynine import records
from twentynine.analysis.review import Step, by_move, moves_to_judge, reviewing
from twentynine.analysis.standing import Standing, standings
from twentynine.bots.steps import Steps
from twentynine.device import storage
from twentynine.device.errors import explained
from twentynine.device.logs import PREFIX
from twentynine.device.storage import Row
from twentynine.features.review.page import (
    Review,
    alone,
    deal_digest,
    finished_in,
)
from twentynine.game import Deal, Match, Seat
from twentynine.protocol.codes import CODE_LETTERS
from twentynine.protocol.errors import RefusalError, not_found
from twentynine.tables import Table

_ID_LENGTH = 11
_SECONDS_FOR_MOVES = 0.7


def review_row(record: str, deal: int) -> Row:
    """Its id follows from what is reviewed, so it is the same on every device."""
    digest = hashlib.sha256(f"{deal}:{record}".encode()).digest()
    letters = "".join(CODE_LETTERS[byte % len(CODE_LETTERS)] for byte in digest[:_ID_LENGTH])
    return {"id": PREFIX + letters, "record": record, "deal": deal}


async def find(review: str) -> Row:
    if row := await storage.find_review(review):
        return row
    raise not_found()


def _deal_in(review: Row) -> tuple[Deal, Standing]:
    match, place = finished_in(review["record"]), review["deal"] - 1
    return match.deals[place], standings(match)[place]


@dataclass
class _Job:
    deal: Deal
    standing: Standing
    left: list[int]
    """The moves still to judge, in order."""
    search: Steps[Step] | None = None


class Reviews:
    def __init__(self) -> None:
        # By the digest of the deal. The last is the one that was wanted last, and goes first.
        self._jobs: dict[str, _Job] = {}
        self._stopped: dict[str, RefusalError] = {}

    async def add(
        self, match: Match, deal: int, origin: Table | str | None, reader: Seat | None
    ) -> str:
        row = review_row(records.dumps(match), deal)
        await storage.add_reviews([row])
        played, standing = _deal_in(row)
        digest = await _kept_under(played, standing)
        self._stopped.pop(digest, None)
        await self._resume(digest, played, standing, reader)
        return str(row["id"])

    async def judge_if_idle(
        self, match: Match, deal: int, origin: Table | str | None, moves: Sequence[int]
    ) -> float:
        played, standing = match.deals[deal - 1], standings(match)[deal - 1]
        digest = await _kept_under(played, standing)
        if digest in self._stopped:
            raise self._stopped.pop(digest)
        if digest not in self._jobs:
            self._jobs = {digest: _Job(played, standing, list(moves))} | self._jobs
        return _SECONDS_FOR_MOVES

    async def find(self, review: str, *, resume: bool = False) -> Review:
        deal, standing = _deal_in(row := await find(review))
        digest = await _kept_under(deal, standing)
        if resume and digest in self._stopped and self._stopped[digest].code == "storage":
            # Said once. The next reading tries again, in case there is room by then.
            raise self._stopped.pop(digest)
        steps = await (self._resume(digest, deal, standing) if resume else _stored_steps(digest))
        return self._review(row["record"], row["deal"], digest, deal, steps)

    async def steps_of(self, digests: Iterable[str]) -> dict[str, dict[int, Step]]:
        return {digest: by_move(await _stored_steps(digest)) for digest in digests}

    async def begun(self, match: Match, deals: Iterable[int]) -> dict[int, Review]:
        played, found = list(zip(match.deals, standings(match), strict=True)), {}
        for number in deals:
            deal, standing = played[number - 1]
            steps = await _stored_steps(digest := await _kept_under(deal, standing))
            found[number] = self._review(alone(deal, standing), 1, digest, deal, steps)
        return found

    def _review(
        self, record: str, number: int, digest: str, deal: Deal, steps: list[Step]
    ) -> Review:
        progress = len(steps), len(deal.actions), digest in self._jobs
        return Review(record, number, json.dumps(steps), *progress)

    async def step(self) -> bool:
        """Work a little on a review. False if none is waiting."""
        if not self._jobs:
            return False
        digest, job = next(reversed(self._jobs.items()))
        try:
            with explained():
                await self._advance(digest, job)
        except RefusalError as refusal:
            self._stopped[digest] = refusal
        if digest in self._stopped or not job.left:
            del self._jobs[digest]
        return True

    async def _advance(self, digest: str, job: _Job) -> None:
        job.search = job.search or reviewing(job.deal, job.left[0], job.standing)
        try:
            next(job.search)
        except StopIteration as stop:
            # The coach is seeded, so two tabs that work on one deal store the same rows.
            row = {
                "digest": digest,
                "index": job.left[0],
                "step": stop.value,
                "standing": str(job.standing),
            }
            await storage.write([("put", "steps", row)])
            job.left, job.search = job.left[1:], None

    async def _resume(
        self, digest: str, deal: Deal, standing: Standing, reader: Seat | None = None
    ) -> list[Step]:
        """The steps so far. Any that are left become the next work."""
        steps = await _stored_steps(digest)
        job = self._jobs.pop(digest, None)
        left = moves_to_judge(deal, by_move(steps), reader)
        if left and digest not in self._stopped:
            goes_on = job and not reader and (job.standing, sorted(job.left)) == (standing, left)
            self._jobs[digest] = job if job and goes_on else _Job(deal, standing, left)
        return steps


async def _kept_under(deal: Deal, standing: Standing) -> str:
    """The deal's digest, unless it was first judged at another score. Old steps name no score."""
    rows = await storage.read("steps", digest := deal_digest(deal))
    is_same = all(row.get("standing") in (None, str(standing)) for row in rows)
    return digest if is_same else f"{digest} {standing}"


async def _stored_steps(digest: str) -> list[Step]:
    return [row["step"] | {"move": row["index"]} for row in await storage.read("steps", digest)]
