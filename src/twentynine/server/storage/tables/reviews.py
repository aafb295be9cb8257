"""Stored reviews: their links, and the queue of steps that are still to be taken."""

import hashlib
import json
import secrets
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, case, delete, func, select, update

from twentynine import records
from twentynine.analysis.review import Step, by_move
from twentynine.analysis.standing import HEADER, Standing, standings
from twentynine.features.review.page import Review, alone, deal_digest, match_in
from twentynine.game import Match, Seat
from twentynine.protocol.errors import not_found
from twentynine.server.storage.database.dialects import (
    NOW,
    Upsert,
    among,
    batch,
    each,
    lock_words,
    rows,
)
from twentynine.server.storage.database.duties import LEASE_SECONDS
from twentynine.server.storage.database.schema import ANALYSES, REVIEWED_MATCHES, REVIEWS
from twentynine.server.storage.tables import event_log, reviewed_matches
from twentynine.tables import Table

# One address can fill half of the queue, which is room for sixty readers with two deals each.
MOST_QUEUED = 256

_LINK = Upsert(REVIEWS, select(*batch(*REVIEWS.c)))
_SAME = REVIEWS.alias("same")
_RECORD = REVIEWS.c.heading + func.substr(REVIEWED_MATCHES.c.deals, 1, REVIEWS.c.length)
_ANALYSIS = batch(*ANALYSES.c["digest", "record", "steps", "done", "total"])
# A deal that is annulled as it is dealt has no step to take.
_FIRST_STEP = case((_ANALYSIS[-1] > 0, NOW)).label("free_at")
_QUEUE = Upsert(
    ANALYSES, select(*_ANALYSIS, NOW.label("asked"), _FIRST_STEP), changing=("asked", "free_at")
)
_BEGIN = Upsert(ANALYSES, select(*_ANALYSIS, NOW.label("asked")))
_PROGRESS = *ANALYSES.c["steps", "done", "total"], ANALYSES.c.free_at.is_not(None)
_OUT_OF_QUEUE = {"free_at": None, "asker": "", "turn": 0}
_FREE = select(ANALYSES.c.digest).where(ANALYSES.c.free_at <= NOW)
_ANY_FREE = select(_FREE.exists())
# SQLite uses the index for a comparison, but not for IS NOT NULL.
_QUEUED = select(ANALYSES.c.asker, func.count().label("deals")).where(ANALYSES.c.free_at >= 0)
_QUEUED_BY = _QUEUED.group_by(ANALYSES.c.asker)
_OTHERS = ANALYSES.alias("others")
_LAST_TURN = select(func.max(_OTHERS.c.turn))
_ASKERS_LAST_TURN = _LAST_TURN.where(_OTHERS.c.asker == ANALYSES.c.asker).scalar_subquery()
_NEW_TURN = _LAST_TURN.where(_OTHERS.c.free_at >= 0).scalar_subquery() + 1


class _Deal(NamedTuple):
    """A deal at its score. Its analysis is kept under `digest`, unless the same deal at another
    score was there first. Then it is kept under `longer_digest`."""

    digest: str
    standing: Standing

    @property
    def longer_digest(self) -> str:
        return self.digest + _digest(str(self.standing))[:16]

    def is_judged_in(self, record: str) -> bool:
        """A record that names no score serves for any."""
        return f"\n{HEADER}: {self.standing}\n" in record or f"\n{HEADER}:" not in record


class Wanted(NamedTuple):
    record: str
    deal: int
    judged: _Deal
    alone: str
    total: int
    origin: Table | str | None
    """Where the record came from: a table, another review's id, or None if it was pasted."""

    @classmethod
    def of(
        cls,
        match: Match,
        number: int,
        origin: Table | str | None = None,
        reader: Seat | None = None,
    ) -> "Wanted":
        deal, [judged] = match.deals[number - 1], _deals_in(match, [number])
        # A pasted header can hold a NUL, which PostgreSQL's text cannot.
        record = records.dumps(match).replace("\0", "\ufffd")
        return cls(
            record, number, judged, alone(deal, judged.standing, reader), len(deal.actions), origin
        )


class NextStep(NamedTuple):
    digest: str
    record: str
    steps: str
    done: int
    total: int
    asker: str
    turn: int


def add(connection: Connection, wanted: Wanted, asker: str, most: int) -> str | None:
    """The review's id, or None if it needs work and the asker has no room in the queue."""
    return _linked(connection, wanted, lambda at: _queued(connection, at, wanted, asker, most))


def keep(connection: Connection, wanted: Wanted, steps: Sequence[Step]) -> None:
    """Store steps that were taken outside the queue. Their link lets an erasure find them."""
    _linked(connection, wanted, lambda at: _merged(connection, at, wanted, steps))


def _linked(connection: Connection, wanted: Wanted, prepare: Callable[[str], bool]) -> str | None:
    """`prepare` is given the digest of the analysis. If it answers False, no link is made."""
    heading, deals = reviewed_matches.split(wanted.record)
    code: str | None = ""
    if isinstance(wanted.origin, Table):
        event_log.check_names(connection, wanted.origin)
        code = wanted.origin.code
    elif wanted.origin:
        # Read again, since a name may have been erased from it meanwhile.
        lock_words(connection, to_erase=False)
        other = select(*REVIEWS.c["heading", "code"]).where(REVIEWS.c.id == wanted.origin)
        if not (found := connection.execute(other).first()):
            raise not_found()
        heading, code = found
    digest, asked = wanted.judged.digest, f"{wanted.deal}:{heading}{deals}"
    source = _digest(f"{code or ''}{asked}")
    if code:
        # A review from before tables were noted keeps its link.
        older = REVIEWS.c.source == _digest(asked), REVIEWS.c.code.is_(None)
        is_new = ~select(_SAME.c.id).where(_SAME.c.source == source).exists()
        connection.execute(update(REVIEWS).where(*older, is_new).values(source=source, code=code))
    [kept_under] = _digests(connection, [wanted.judged])
    if not prepare(kept_under):
        return None
    link = secrets.token_urlsafe(16), source, heading, wanted.deal, digest
    _LINK(connection, rows([(*link, reviewed_matches.keep(connection, deals), len(deals), code)]))
    return str(connection.scalar(select(REVIEWS.c.id).where(REVIEWS.c.source == source)))


def find(connection: Connection, review: str) -> Review | None:
    this = REVIEWS.c.id == review, REVIEWS.c.match == REVIEWED_MATCHES.c.id
    if not (link := connection.execute(select(_RECORD, REVIEWS.c.deal).where(*this)).first()):
        return None
    record, deal = link
    found = begun(connection, match_in(record), [deal]).get(deal)
    return found and found._replace(record=record, deal=deal)


def remove(connection: Connection, ids: Iterable[str]) -> None:
    """With whatever no other review needs."""
    links = delete(REVIEWS).where(among(REVIEWS.c.id)).returning(*REVIEWS.c["match", "digest"])
    gone = connection.execute(links, each(ids)).all()
    reviewed_matches.trim(connection, sorted({row.match for row in gone}))
    is_linked = select(REVIEWS.c.id).where(REVIEWS.c.digest == bindparam("first")).exists()
    at_any_score = ANALYSES.c.digest.between(bindparam("first"), bindparam("last"))
    if ranges := [{"first": row.digest, "last": row.digest + "g"} for row in gone]:
        connection.execute(delete(ANALYSES).where(at_any_score, ~is_linked), ranges)


def begun(connection: Connection, match: Match, deals: Iterable[int]) -> dict[int, Review]:
    """The reviews of those deals that anybody has asked for. Each has its deal alone."""
    numbers = list(deals)
    digests = _digests(connection, _deals_in(match, numbers))
    stored = select(*ANALYSES.c["digest", "record"], *_PROGRESS).where(among(ANALYSES.c.digest))
    found = {
        digest: Review(record, 1, *progress)
        for digest, record, *progress in connection.execute(stored, each(digests))
    }
    return {n: found[digest] for n, digest in zip(numbers, digests, strict=True) if digest in found}


def steps_of(connection: Connection, digests: Iterable[str]) -> dict[str, dict[int, Step]]:
    stored = select(*ANALYSES.c["digest", "steps"]).where(among(ANALYSES.c.digest))
    return {
        row.digest: by_move(json.loads(row.steps))
        for row in connection.execute(stored, each(digests))
    }


def any_due(connection: Connection) -> bool:
    return bool(connection.scalar(_ANY_FREE))


def lease(connection: Connection) -> NextStep | None:
    """The oldest deal of the asker who has waited longest for a turn."""
    in_turn = _FREE.order_by(_ASKERS_LAST_TURN, ANALYSES.c.asked).limit(1)
    first = ANALYSES.c.digest == in_turn.with_for_update(skip_locked=True).scalar_subquery()
    taken = update(ANALYSES).where(first).values(free_at=NOW + LEASE_SECONDS, turn=_NEW_TURN)
    row = connection.execute(taken.returning(*ANALYSES.c[NextStep._fields])).first()
    return NextStep(*row) if row else None


def finish(connection: Connection, step: NextStep, taken: Sequence[Step]) -> None:
    """Store the steps taken, unless another server has. With none, the review has failed."""
    row = update(ANALYSES).where(ANALYSES.c.digest == step.digest, ANALYSES.c.done == step.done)
    steps = [*json.loads(step.steps), *taken]
    is_over = not taken or len(steps) == step.total
    place = _OUT_OF_QUEUE if is_over else {"free_at": NOW}
    stored = connection.execute(row.values(steps=json.dumps(steps), done=len(steps), **place))
    if is_over and stored.rowcount:
        # Another of the asker's deals keeps their place, or they would go straight to the front.
        other = _FREE.where(ANALYSES.c.asker == step.asker, ANALYSES.c.turn < step.turn).limit(1)
        heir = ANALYSES.c.digest == other.with_for_update(skip_locked=True).scalar_subquery()
        connection.execute(update(ANALYSES).where(heir).values(turn=step.turn))


def _queued(connection: Connection, digest: str, wanted: Wanted, asker: str, most: int) -> bool:
    """Queue the deal if it needs that. False if there is no room."""
    this = ANALYSES.c.digest == digest
    known = connection.execute(
        select(*ANALYSES.c["done", "total", "free_at", "asker"]).where(this)
    ).first()
    if known and known.done == known.total:
        return True
    queued = Counter({row.asker: row.deals for row in connection.execute(_QUEUED_BY)})
    # An asker who is new to the queue joins at its back.
    claim = update(ANALYSES).where(this, ANALYSES.c.free_at.is_not(None))
    claim = claim.values(asker=asker, turn=0 if queued[asker] else _NEW_TURN)
    if known and known.free_at is not None:
        # A deal that two addresses want waits with the one that has fewer ahead of it.
        if queued[asker] + 1 < queued[known.asker]:
            connection.execute(claim)
        return True
    # Nobody may hold more places than are left, so a few addresses cannot fill the queue.
    if queued[asker] >= most - queued.total():
        return False
    _QUEUE(connection, rows([(digest, wanted.alone, "[]", 0, wanted.total)]))
    connection.execute(claim)
    return True


def _merged(connection: Connection, digest: str, wanted: Wanted, steps: Sequence[Step]) -> bool:
    """False if the deal is in the queue, whose worker would lose its own steps to a change."""
    _BEGIN(connection, rows([(digest, wanted.alone, "[]", 0, wanted.total)]))
    this = ANALYSES.c.digest == digest, ANALYSES.c.free_at.is_(None)
    stored = connection.scalar(select(ANALYSES.c.steps).where(*this).with_for_update())
    if stored is None:
        return False
    known = json.loads(stored)
    known += [step for step in steps if step["move"] not in by_move(known)]
    connection.execute(
        update(ANALYSES).where(*this).values(steps=json.dumps(known), done=len(known))
    )
    return True


def _deals_in(match: Match, numbers: Iterable[int]) -> list[_Deal]:
    deals, before = match.deals, standings(match)
    return [_Deal(deal_digest(deals[n - 1]), before[n - 1]) for n in numbers]


def _digests(connection: Connection, deals: Sequence[_Deal]) -> list[str]:
    """Where each deal's analysis is, or is to go."""
    stored = select(*ANALYSES.c["digest", "record"]).where(among(ANALYSES.c.digest))
    found = connection.execute(stored, each(deal.digest for deal in deals))
    first = {row.digest: row.record for row in found}
    return [
        deal.digest if deal.is_judged_in(first.get(deal.digest, "")) else deal.longer_digest
        for deal in deals
    ]


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
