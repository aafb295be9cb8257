"""Events, duties, lobbies, servers, presence, listings, analyses and reviews."""

from alembic import op
from sqlalchemy import Column, Double, Integer, Text, UniqueConstraint

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "events",
        Column("code", Text, primary_key=True),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("command", Text),
        Column("kind", Text, nullable=False),
        Column("data", Text, nullable=False),
        Column("at", Double, nullable=False),
        UniqueConstraint("code", "command", name="events_by_command"),
    )
    op.create_table(
        "duties",
        Column("code", Text, primary_key=True),
        Column("job", Text, primary_key=True),
        Column("subject", Text, primary_key=True),
        Column("number", Integer, nullable=False),
        Column("due", Double, nullable=False),
        Column("free_at", Double, nullable=False),
    )
    op.create_index("duties_by_time", "duties", ["free_at"])
    op.create_table(
        "lobbies",
        Column("code", Text, primary_key=True),
        Column("used", Double, nullable=False),
    )
    op.create_index("lobbies_by_time", "lobbies", ["used"])
    op.create_table(
        "servers",
        Column("server", Text, primary_key=True),
        Column("until", Double, nullable=False),
    )
    op.create_table(
        "presence",
        Column("socket", Text, primary_key=True),
        Column("server", Text, nullable=False),
        Column("code", Text, nullable=False),
        Column("player", Text, nullable=False),
    )
    op.create_index("presence_by_server", "presence", ["server"])
    op.create_index("presence_by_table", "presence", ["code"])
    op.create_table(
        "listings",
        Column("code", Text, primary_key=True),
        Column("match", Integer, primary_key=True, autoincrement=False),
        Column("player", Text, primary_key=True),
        Column("data", Text, nullable=False),
        Column("updated", Double, nullable=False),
    )
    op.create_index("listings_by_player", "listings", ["player", "updated"])
    op.create_table(
        "analyses",
        Column("digest", Text, primary_key=True),
        Column("record", Text, nullable=False),
        Column("steps", Text, nullable=False),
        Column("done", Integer, nullable=False),
        Column("total", Integer, nullable=False),
        Column("asked", Double, nullable=False),
        Column("free_at", Double),
    )
    op.create_index("analyses_by_time", "analyses", ["free_at"])
    op.create_table(
        "reviews",
        Column("id", Text, primary_key=True),
        Column("source", Text, nullable=False),
        Column("record", Text, nullable=False),
        Column("deal", Integer, nullable=False),
        Column("digest", Text, nullable=False),
        UniqueConstraint("source", name="reviews_by_source"),
    )
