"""The daily deals are played under each player's own rules, where all used to be classic."""

from alembic import op
from sqlalchemy import Column, Integer, Text

revision = "0005"
down_revision = "0004"

_CLASSIC = '["classic", {}]'


def upgrade() -> None:
    op.add_column("daily_attempts", Column("rules", Text, nullable=False, server_default=_CLASSIC))
    op.create_table(
        "daily_experts",
        Column("day", Text, primary_key=True),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("rules", Text, primary_key=True),
        Column("actions", Text, nullable=False),
    )
    op.execute(
        f"INSERT INTO daily_experts SELECT day, number, '{_CLASSIC}', expert FROM daily_deals"
    )
    op.execute("ALTER TABLE daily_deals DROP COLUMN expert")
    op.execute(f"UPDATE duties SET subject = subject || ' {_CLASSIC}' WHERE kind = 'expert'")
