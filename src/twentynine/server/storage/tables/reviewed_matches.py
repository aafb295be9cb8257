"""The deals of reviewed matches. Each match is stored once, however many reviews it has."""

import hashlib
import secrets
from collections.abc import Iterable

from sqlalchemy import Connection, delete, func, insert, select, update

from twentynine.server.storage.database.schema import REVIEWED_MATCHES as MATCHES
from twentynine.server.storage.database.schema import REVIEWS

# What a record has after its heading, and between its deals.
_GAP = "\n\n"


def split(record: str) -> tuple[str, str]:
    """A written record's heading and its deals. Only the deals' end changes as a match goes on."""
    heading, gap, deals = record.partition(_GAP)
    return heading, gap + deals


def keep(connection: Connection, deals: str) -> str:
    """The id of a stored match that begins with these deals."""
    opening = hashlib.sha256(deals.split(_GAP)[1].strip().encode()).hexdigest()
    alike = select(MATCHES).where(MATCHES.c.opening == opening).order_by(MATCHES.c.id)
    for stored in connection.execute(alike.with_for_update()).all():
        if stored.deals.startswith(deals):
            return str(stored.id)
        if deals.startswith(stored.deals):
            connection.execute(update(MATCHES).where(MATCHES.c.id == stored.id).values(deals=deals))
            return str(stored.id)
    connection.execute(insert(MATCHES).values((match := secrets.token_hex(12), opening, deals)))
    return match


def trim(connection: Connection, matches: Iterable[str]) -> None:
    """Drop those of their deals that no review needs any more."""
    for match in matches:
        this = MATCHES.c.id == match
        connection.execute(select(MATCHES.c.id).where(this).with_for_update())
        longest = select(func.max(REVIEWS.c.length)).where(REVIEWS.c.match == match)
        if needed := connection.scalar(longest):
            shorter = func.substr(MATCHES.c.deals, 1, needed)
            connection.execute(update(MATCHES).where(this).values(deals=shorter))
        else:
            connection.execute(delete(MATCHES).where(this))
