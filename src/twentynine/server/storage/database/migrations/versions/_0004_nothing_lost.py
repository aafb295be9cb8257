"""Several recovery codes, keys of new tables, each reviewed match once, and thorough deleting."""

import hashlib
import time

from alembic import op
from sqlalchemy import Column, Double, Integer, Text, text

revision = "0004"
down_revision = "0003"

# So that a large database's old tables do not all fall due at the first start.
_SECONDS_BETWEEN_DUTIES = 0.1


def upgrade() -> None:
    first = text("number = 1")
    op.create_index(
        "tables_by_command",
        "events",
        ["command"],
        unique=True,
        sqlite_where=first,
        postgresql_where=first,
    )
    op.execute("ALTER TABLE duties RENAME COLUMN job TO kind")
    _allow_several_codes()
    _store_each_match_once()
    _delete_players_again()
    # Statistics and lists credited people with what bots played, and left challenges out.
    op.execute("DELETE FROM player_results")
    _add_duties(
        "relist", "SELECT DISTINCT code, '' FROM events WHERE kind IN ('Covered', 'Challenged')"
    )


def _allow_several_codes() -> None:
    op.create_table(
        "device_codes",
        Column("digest", Text, primary_key=True),
        Column("player", Text, nullable=False),
        Column("kind", Text, nullable=False),
        Column("expires", Double),
        Column("used_by", Text),
    )
    op.create_index("codes_by_player", "device_codes", ["player"])
    op.execute(
        "INSERT INTO device_codes SELECT digest, player, kind, expires, used_by FROM player_codes"
    )
    op.drop_table("player_codes")


def _store_each_match_once() -> None:
    op.create_table(
        "reviewed_matches",
        Column("id", Text, primary_key=True),
        Column("opening", Text, nullable=False),
        Column("deals", Text, nullable=False),
    )
    op.create_index("matches_by_opening", "reviewed_matches", ["opening"])
    op.execute("ALTER TABLE reviews RENAME COLUMN record TO heading")
    op.add_column("reviews", Column("match", Text, nullable=False, server_default=""))
    op.add_column("reviews", Column("length", Integer, nullable=False, server_default="0"))
    op.add_column("reviews", Column("code", Text))
    op.create_index("reviews_by_match", "reviews", ["match"])

    database = op.get_bind()
    longest_first = text("SELECT id FROM reviews ORDER BY length(heading) DESC")
    read = text("SELECT heading FROM reviews WHERE id = :id")
    holding = text(
        "SELECT id FROM reviewed_matches"
        " WHERE opening = :opening AND substr(deals, 1, :length) = :deals"
    )
    add = text("INSERT INTO reviewed_matches VALUES (:id, :opening, :deals)")
    point = text(
        'UPDATE reviews SET heading = :heading, "match" = :match, length = :length WHERE id = :id'
    )
    for review in database.scalars(longest_first).all():
        heading, gap, rest = str(database.scalar(read, {"id": review})).partition("\n\n")
        opening = hashlib.sha256(rest.partition("\n\n")[0].strip().encode()).hexdigest()
        row = {"id": review, "opening": opening, "deals": gap + rest, "length": len(gap + rest)}
        if (match := database.scalar(holding, row)) is None:
            database.execute(add, row)
        database.execute(point, row | {"heading": heading, "match": match or review})


def _delete_players_again() -> None:
    """Deleting used to leave late chat and solo matches. It alone leaves no way to sign in."""
    op.add_column(
        "player_credentials", Column("deleted", Integer, nullable=False, server_default="0")
    )
    op.execute("""
        UPDATE player_credentials SET deleted = 1
        WHERE player NOT IN (SELECT player FROM player_credentials WHERE signed_out = 0)
        AND player NOT IN (SELECT player FROM device_codes)
    """)
    # The id is cut out of the text, as in the last revision.
    op.execute("""
        INSERT INTO player_tables (player, code)
        SELECT DISTINCT substr(data, 12, 64), code FROM events
        WHERE kind IN ('Named', 'Said', 'Sat', 'Reserved')
        AND substr(data, 12, 64) IN (SELECT credential FROM player_credentials WHERE deleted = 1)
        ON CONFLICT DO NOTHING
    """)
    _add_duties("erase", "SELECT DISTINCT '', player FROM player_credentials WHERE deleted = 1")


def _add_duties(kind: str, codes_and_subjects: str) -> None:
    database, now = op.get_bind(), time.time()
    add = text("INSERT INTO duties VALUES (:code, :duty, :subject, 0, :due, :due)")
    for place, (code, subject) in enumerate(database.execute(text(codes_and_subjects)).all()):
        due = now + place * _SECONDS_BETWEEN_DUTIES
        database.execute(add, {"code": code, "duty": kind, "subject": subject, "due": due})
