"""Lists that are paged and can be tidied, and a review queue that serves addresses in turn.

From this revision on the log also holds kinds of event that the first release cannot read.
"""

import json
import time

from alembic import op
from sqlalchemy import Column, Integer, Text, text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("listings", Column("finished", Integer, nullable=False, server_default="0"))
    # A name cannot match this pattern, because JSON escapes the quotes inside a string.
    op.execute("""UPDATE listings SET finished = 1 WHERE data NOT LIKE '%"winner": null%'""")
    op.drop_index("listings_by_player", "listings")
    op.create_index("listings_by_player", "listings", ["player", "finished", "updated"])
    op.create_table(
        "removals",
        Column("code", Text, primary_key=True),
        Column("player", Text, primary_key=True),
        Column("match", Integer, primary_key=True, autoincrement=False),
        Column("onward", Integer, nullable=False),
        Column("number", Integer, nullable=False),
    )
    op.add_column("analyses", Column("asker", Text, nullable=False, server_default=""))
    op.add_column("analyses", Column("turn", Integer, nullable=False, server_default="0"))
    op.create_index("analyses_by_asker", "analyses", ["asker", "turn"])
    _look_for_absent_owners()


def _look_for_absent_owners() -> None:
    """The first release never looked for an owner with no seat, so the role never passed on."""
    database = op.get_bind()
    opened = text("SELECT code, data FROM events JOIN lobbies USING (code) WHERE number = 1")
    cover = text(
        "INSERT INTO duties (code, job, subject, number, due, free_at)"
        " VALUES (:code, 'cover', :owner, 0, :due, :due) ON CONFLICT DO NOTHING"
    )
    for code, data in database.execute(opened).all():
        try:
            owner = json.loads(data)["host"]
        except (ValueError, LookupError, TypeError):
            # A damaged lobby cannot be opened anyway, and must not stop the upgrade.
            continue
        if isinstance(owner, str) and owner.isprintable():
            database.execute(cover, {"code": code, "owner": owner, "due": time.time()})
