"""Lasting players, statistics, the daily deals, quick matches and ratings.

Logs need no change: the hash of each secret becomes that player's id.
"""

from alembic import op
from sqlalchemy import Column, Double, Integer, Text

revision = "0003"
down_revision = "0002"

# A damaged row must not stop the upgrade, so the id is cut out of the text and not parsed.
# Events are stored with the player as their first field, and an id has 64 characters.
_APPEARANCES = """
    INSERT INTO player_tables (player, code)
    SELECT substr(data, 12, 64), code FROM events WHERE kind IN ('Named', 'Said', 'Sat', 'Reserved')
    UNION SELECT substr(data, 10, 64), code FROM events WHERE kind = 'Opened'
"""


def upgrade() -> None:
    op.create_table(
        "player_credentials",
        Column("credential", Text, primary_key=True),
        Column("player", Text, nullable=False),
        Column("device", Text, nullable=False),
        Column("added", Double, nullable=False),
        Column("changed", Double, nullable=False),
        Column("signed_out", Integer, nullable=False),
    )
    op.create_index("credentials_by_player", "player_credentials", ["player"])
    op.create_index("credentials_by_time", "player_credentials", ["changed"])
    op.create_table(
        "player_codes",
        Column("player", Text, primary_key=True),
        Column("kind", Text, primary_key=True),
        Column("digest", Text, nullable=False),
        Column("expires", Double),
        Column("used_by", Text),
    )
    op.create_index("codes_by_digest", "player_codes", ["digest"])
    op.create_table(
        "player_profiles",
        Column("player", Text, primary_key=True),
        Column("name", Text, nullable=False),
        Column("name_is_fixed", Integer, nullable=False, server_default="0"),
        Column("barred", Integer, nullable=False, server_default="0"),
        Column("mu", Double),
        Column("sigma", Double),
        Column("matches", Integer, nullable=False, server_default="0"),
        Column("standing", Integer),
    )
    op.create_index("profiles_by_standing", "player_profiles", ["standing"])
    op.create_table(
        "player_tables",
        Column("player", Text, primary_key=True),
        Column("code", Text, primary_key=True),
    )
    op.create_index("appearances_by_table", "player_tables", ["code"])
    op.create_table(
        "player_relations",
        Column("player", Text, primary_key=True),
        Column("other", Text, primary_key=True),
        Column("muted", Integer, nullable=False),
        Column("avoided", Integer, nullable=False),
    )
    op.create_index("relations_by_other", "player_relations", ["other"])
    op.create_table(
        "player_results",
        Column("code", Text, primary_key=True),
        Column("match", Integer, primary_key=True, autoincrement=False),
        Column("player", Text, primary_key=True),
        Column("updated", Double, nullable=False),
        Column("data", Text, nullable=False),
    )
    op.create_table(
        "quick_queue",
        Column("player", Text, primary_key=True),
        Column("preset", Text, nullable=False),
        Column("joined", Double, nullable=False),
        Column("seen", Double, nullable=False),
        Column("code", Text, nullable=False),
    )
    op.create_index("queue_by_table", "quick_queue", ["code", "preset", "joined"])
    op.create_table(
        "rating_changes",
        Column("code", Text, primary_key=True),
        Column("player", Text, primary_key=True),
        Column("before", Integer, nullable=False),
        Column("after", Integer, nullable=False),
    )
    op.create_index("rating_changes_by_player", "rating_changes", ["player"])
    op.create_table(
        "daily_deals",
        Column("day", Text, primary_key=True),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("record", Text, nullable=False),
        Column("expert", Text, nullable=False),
    )
    op.create_table(
        "daily_attempts",
        Column("player", Text, primary_key=True),
        Column("day", Text, primary_key=True),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("code", Text, nullable=False),
        Column("started", Double, nullable=False),
        Column("gain", Integer),
        Column("counted", Integer, nullable=False),
    )
    op.create_index("attempts_by_table", "daily_attempts", ["code"])
    op.create_index("attempts_by_day", "daily_attempts", ["day"])
    op.create_table(
        "daily_choices",
        Column("day", Text, primary_key=True),
        Column("position", Text, primary_key=True),
        Column("action", Text, nullable=False),
    )
    op.create_index("reviews_by_digest", "reviews", ["digest"])
    op.execute(_APPEARANCES)
