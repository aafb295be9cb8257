"""Hints and the steps of reviews, worked out whenever the bots can spare a thread."""

import asyncio
import hmac
import json
import logging
import math
import secrets
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import TypeVar

from twentynine import records
from twentynine.analysis.coach import CoachError, coach
from twentynine.analysis.review import Step, by_move, moves_to_judge, review_step
from twentynine.analysis.standing import standings
from twentynine.bots.steps import Steps, finish
from twentynine.features.review.page import READER
from twentynine.game import Match, Seat
from twentynine.protocol.errors import RefusalError, busy
from twentynine.server.runtime.bot_pool import BotPool
from twentynine.server.storage.store import Store
from twentynine.server.storage.tables import reviews
from twentynine.tables import Table

T = TypeVar("T")
_SECONDS_FOR_HINT = 1.0
# The hints that one address is waiting for share this much, so that a class all get theirs.
_SECONDS_FOR_ADDRESS = 2.0
_SECONDS_OF_PATIENCE = 20.0
# A review keeps its thread for this long, and then to the end of the step.
_SECONDS_FOR_TURN = 0.5
_LOOK_SECONDS = 1.0
# Judging that nobody has asked for rests this many times as long as it has worked.
_REST = 3
_SECONDS_WHEN_BUSY = 5.0
_logger = logging.getLogger(__name__)


class CoachService:
    def __init__(self, store: Store, pool: BotPool, most_queued: int | None = None) -> None:
        self._store, self._pool = store, pool
        self._most_queued = reviews.MOST_QUEUED if most_queued is None else most_queued
        self._asked = asyncio.Event()
        self._hints_for: Counter[str] = Counter()
        self._rests_until = 0.0
        # Never stored, so that nobody can work out an address from the database.
        self._key = secrets.token_bytes(32)

    def seconds_for_hint(self, address: str) -> float:
        return min(_SECONDS_FOR_HINT, _SECONDS_FOR_ADDRESS / max(1, self._hints_for[address]))

    async def search(self, steps: Steps[T], address: str) -> T:
        """Runs a short search that somebody is waiting for, such as a hint."""
        self._hints_for[address] += 1
        try:
            async with asyncio.timeout(_SECONDS_OF_PATIENCE):
                return await self._pool.run_hint(lambda: finish(steps), address)
        except CoachError as error:
            raise RefusalError.because("no-coach", error) from None
        except TimeoutError:
            raise busy() from None
        except Exception as error:
            # Only the kind of error: its text could name a card.
            _logger.error("A hint failed with %s", type(error).__name__)
            raise busy() from None
        finally:
            self._hints_for -= Counter([address])

    async def review(self, wanted: reviews.Wanted, address: str) -> str:
        """Queue whatever work a review needs, and return its id."""
        await _check_coach()
        asker = hmac.digest(self._key, address.encode(), "sha256")[:12].hex()
        review = await self._store.write(reviews.add, wanted, asker, self._most_queued)
        if review is None:
            raise busy()
        self._asked.set()
        return review

    async def judge_if_idle(
        self, match: Match, deal: int, origin: Table | str | None, moves: Sequence[int]
    ) -> float:
        """Judge and store these moves if nothing else wants the time. Gives the seconds to wait."""
        await _check_coach()
        if not self._pool.can_review or await self._store.read(reviews.any_due):
            return _SECONDS_WHEN_BUSY
        if (began := time.monotonic()) < self._rests_until:
            return _SECONDS_WHEN_BUSY

        def judge() -> tuple[reviews.Wanted, list[Step]]:
            wanted, played = reviews.Wanted.of(match, deal, origin), match.deals[deal - 1]
            return wanted, [review_step(played, move, wanted.judged.standing) for move in moves]

        self._rests_until = math.inf
        try:
            await self._store.write(reviews.keep, *await self._pool.run_review(judge))
        finally:
            rest = _REST * (time.monotonic() - began)
            self._rests_until = time.monotonic() + rest
        return rest

    async def take_step(self) -> None:
        """Judge the next few moves of one review, or wait a while for a review to be queued."""
        self._asked.clear()
        # A process whose bots are busy leaves the review to another process.
        due = self._pool.can_review and await self._store.read(reviews.any_due)
        step = await self._store.write(reviews.lease) if due else None
        if step is None:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._asked.wait(), _LOOK_SECONDS)
        else:
            steps = await self._pool.run_review(lambda: _steps(step))
            await self._store.write(reviews.finish, step, steps)


async def _check_coach() -> None:
    try:
        await asyncio.to_thread(coach)
    except CoachError as error:
        raise RefusalError.because("no-coach", error) from None


def _steps(step: reviews.NextStep) -> list[Step]:
    """At least one step, or none if the review has failed."""
    stop, steps = time.monotonic() + _SECONDS_FOR_TURN, []
    try:
        match = records.loads(step.record)
        [standing] = standings(match)
        reader = Seat(match.headers[READER]) if READER in match.headers else None
        left = moves_to_judge(match.deal, by_move(json.loads(step.steps)), reader)
        # The reader's own are stored before the rest are begun.
        for move in [n for n in left if match.deal.history[n].seat is reader] or left:
            steps.append(review_step(match.deal, move, standing))
            if time.monotonic() >= stop:
                break
    except Exception:
        # Taking it again would fail again, and hold up the queue.
        _logger.exception("A review failed")
        return []
    return steps
