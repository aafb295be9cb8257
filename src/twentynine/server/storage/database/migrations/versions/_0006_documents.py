"""Features keep documents, such as tournaments, and a tournament's round has tables."""

from alembic import op
from sqlalchemy import Column, Double, Integer, Text

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "documents",
        Column("code", Text, primary_key=True),
        Column("kind", Text, nullable=False),
        Column("text", Text, nullable=False),
        Column("members", Text, nullable=False),
        Column("owner", Text, nullable=False),
        Column("version", Integer, nullable=False),
        Column("updated", Double, nullable=False),
    )
    op.create_table(
        "player_documents",
        Column("player", Text, primary_key=True),
        Column("code", Text, primary_key=True),
    )
    op.create_index("players_by_document", "player_documents", ["code"])
    op.create_table(
        "round_tables",
        Column("code", Text, primary_key=True),
        Column("document", Text, nullable=False),
        Column("round", Integer, nullable=False),
        Column("place", Integer, nullable=False),
        Column("on_since", Double),
    )
    op.create_index("tables_by_round", "round_tables", ["document", "round"])
