"""The database's tables. A change here needs a migration. Times are seconds since 1970."""

from sqlalchemy import Column, Double, Index, Integer, MetaData, Table, Text, UniqueConstraint, text

METADATA = MetaData()

# Each table's log. The unique keys refuse races and repeated commands. A row changes only when its
# player deletes their data.
EVENTS = Table(
    "events",
    METADATA,
    Column("code", Text, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("command", Text),
    Column("kind", Text, nullable=False),
    Column("data", Text, nullable=False),
    Column("at", Double, nullable=False),
    UniqueConstraint("code", "command", name="events_by_command"),
    # A request for a new table that is sent again finds the table that it made.
    Index(
        "tables_by_command",
        "command",
        unique=True,
        sqlite_where=text("number = 1"),
        postgresql_where=text("number = 1"),
    ),
)

# Work that falls due. Taking a row leases it, so a dead server's work goes to another.
DUTIES = Table(
    "duties",
    METADATA,
    Column("code", Text, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("subject", Text, primary_key=True),
    Column("number", Integer, nullable=False),
    Column("due", Double, nullable=False),
    Column("free_at", Double, nullable=False),
    Index("duties_by_time", "free_at"),
)

# Tables that have never been dealt, which alone can expire.
LOBBIES = Table(
    "lobbies",
    METADATA,
    Column("code", Text, primary_key=True),
    Column("used", Double, nullable=False),
    Index("lobbies_by_time", "used"),
)

# Servers with open sockets. One that stops renewing its row counts as dead.
SERVERS = Table(
    "servers",
    METADATA,
    Column("server", Text, primary_key=True),
    Column("until", Double, nullable=False),
)

# One row for each open socket. They are deleted when their server's row lapses.
PRESENCE = Table(
    "presence",
    METADATA,
    Column("socket", Text, primary_key=True),
    Column("server", Text, nullable=False),
    Column("code", Text, nullable=False),
    Column("player", Text, nullable=False),
    Index("presence_by_table", "code"),
    Index("presence_by_server", "server"),
)

# Derived from the events, so that listing a player's matches replays none of them.
LISTINGS = Table(
    "listings",
    METADATA,
    Column("code", Text, primary_key=True),
    Column("match", Integer, primary_key=True, autoincrement=False),
    Column("player", Text, primary_key=True),
    Column("data", Text, nullable=False),
    Column("updated", Double, nullable=False),
    Column("finished", Integer, nullable=False, server_default="0"),
    Index("listings_by_player", "player", "finished", "updated"),
)

# Matches that a player has taken off their lists. Those numbered `onward` and up are hidden too,
# but only until the table's log has a command of that player's after event `number`.
REMOVALS = Table(
    "removals",
    METADATA,
    Column("code", Text, primary_key=True),
    Column("player", Text, primary_key=True),
    Column("match", Integer, primary_key=True, autoincrement=False),
    Column("onward", Integer, nullable=False),
    Column("number", Integer, nullable=False),
)

# The coach's work on each distinct deal. `free_at` is null once no step is left to take.
# Until then `asker` is a keyed hash of an address, and the highest `turn` among an asker's
# deals is that asker's place in line.
ANALYSES = Table(
    "analyses",
    METADATA,
    Column("digest", Text, primary_key=True),
    Column("record", Text, nullable=False),
    Column("steps", Text, nullable=False),
    Column("done", Integer, nullable=False),
    Column("total", Integer, nullable=False),
    Column("asked", Double, nullable=False),
    Column("free_at", Double),
    Column("asker", Text, nullable=False, server_default=""),
    Column("turn", Integer, nullable=False, server_default="0"),
    Index("analyses_by_time", "free_at"),
    Index("analyses_by_asker", "asker", "turn"),
)

# The part of a record that follows its heading, and so has no names. It is stored once, and grows
# as later deals are reviewed. `opening` is a hash of the first deal.
REVIEWED_MATCHES = Table(
    "reviewed_matches",
    METADATA,
    Column("id", Text, primary_key=True),
    Column("opening", Text, nullable=False),
    Column("deals", Text, nullable=False),
    Index("matches_by_opening", "opening"),
)

# A link to one deal of a match. Its record is `heading` and the first `length` characters of
# `match`. `source` is a hash of what was asked for, so asking again adds no row. `code` is the
# table's, or empty for a pasted record, or null if an earlier revision did not say.
REVIEWS = Table(
    "reviews",
    METADATA,
    Column("id", Text, primary_key=True),
    Column("source", Text, nullable=False),
    Column("heading", Text, nullable=False),
    Column("deal", Integer, nullable=False),
    Column("digest", Text, nullable=False),
    Column("match", Text, nullable=False, server_default=""),
    Column("length", Integer, nullable=False, server_default="0"),
    Column("code", Text),
    UniqueConstraint("source", name="reviews_by_source"),
    Index("reviews_by_digest", "digest"),
    Index("reviews_by_match", "match"),
)

# A player's id is the hash of their first secret, and a secret with no row here is a player by
# itself. Every credential of a player may stand for them in older logs, so rows are never deleted.
# Once a player is `deleted`, nothing more of theirs is stored.
CREDENTIALS = Table(
    "player_credentials",
    METADATA,
    Column("credential", Text, primary_key=True),
    Column("player", Text, nullable=False),
    Column("device", Text, nullable=False),
    Column("added", Double, nullable=False),
    Column("changed", Double, nullable=False),
    Column("signed_out", Integer, nullable=False),
    Column("deleted", Integer, nullable=False, server_default="0"),
    Index("credentials_by_player", "player"),
    Index("credentials_by_time", "changed"),
)

# Hashes of the codes that add a device. A link code expires and works once; a recovery code lasts.
CODES = Table(
    "device_codes",
    METADATA,
    Column("digest", Text, primary_key=True),
    Column("player", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("expires", Double),
    Column("used_by", Text),
    Index("codes_by_player", "player"),
)

# A player's name and rating. `standing` is the rating, for those on the leaderboard alone.
PROFILES = Table(
    "player_profiles",
    METADATA,
    Column("player", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("name_is_fixed", Integer, nullable=False, server_default="0"),
    Column("barred", Integer, nullable=False, server_default="0"),
    Column("mu", Double),
    Column("sigma", Double),
    Column("matches", Integer, nullable=False, server_default="0"),
    Column("standing", Integer),
    Index("profiles_by_standing", "standing"),
)

# Every table whose log names a player, even as a spectator. Exporting and deleting go by it.
APPEARANCES = Table(
    "player_tables",
    METADATA,
    Column("player", Text, primary_key=True),
    Column("code", Text, primary_key=True),
    Index("appearances_by_table", "code"),
)

RELATIONS = Table(
    "player_relations",
    METADATA,
    Column("player", Text, primary_key=True),
    Column("other", Text, primary_key=True),
    Column("muted", Integer, nullable=False),
    Column("avoided", Integer, nullable=False),
    Index("relations_by_other", "other"),
)

# Derived from the events for statistics. A row is out of date once its listing's `updated` differs.
RESULTS = Table(
    "player_results",
    METADATA,
    Column("code", Text, primary_key=True),
    Column("match", Integer, primary_key=True, autoincrement=False),
    Column("player", Text, primary_key=True),
    Column("updated", Double, nullable=False),
    Column("data", Text, nullable=False),
)

# Who waits for a quick match. A seated player keeps the row, with the table's code, until they
# finish or leave, so that asking again leads back there.
QUEUE = Table(
    "quick_queue",
    METADATA,
    Column("player", Text, primary_key=True),
    Column("preset", Text, nullable=False),
    Column("joined", Double, nullable=False),
    Column("seen", Double, nullable=False),
    Column("code", Text, nullable=False),
    Index("queue_by_table", "code", "preset", "joined"),
)

RATING_CHANGES = Table(
    "rating_changes",
    METADATA,
    Column("code", Text, primary_key=True),
    Column("player", Text, primary_key=True),
    Column("before", Integer, nullable=False),
    Column("after", Integer, nullable=False),
    Index("rating_changes_by_player", "player"),
)

# `record` has the cards, which every set of rules shares.
DAILY_DEALS = Table(
    "daily_deals",
    METADATA,
    Column("day", Text, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("record", Text, nullable=False),
)

# The actions so far of four experts, under each set of rules that somebody has played a deal by.
DAILY_EXPERTS = Table(
    "daily_experts",
    METADATA,
    Column("day", Text, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("rules", Text, primary_key=True),
    Column("actions", Text, nullable=False),
)

# `gain` is null until the deal is finished. It is `counted` if the day was still open then.
DAILY_ATTEMPTS = Table(
    "daily_attempts",
    METADATA,
    Column("player", Text, primary_key=True),
    Column("day", Text, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("code", Text, nullable=False),
    Column("started", Double, nullable=False),
    Column("gain", Integer),
    Column("counted", Integer, nullable=False),
    Column("rules", Text, nullable=False, server_default='["classic", {}]'),
    Index("attempts_by_table", "code"),
    Index("attempts_by_day", "day"),
)

# What the bot chose in each position of the daily deals. `position` is a hash of its view.
DAILY_CHOICES = Table(
    "daily_choices",
    METADATA,
    Column("day", Text, primary_key=True),
    Column("position", Text, primary_key=True),
    Column("action", Text, nullable=False),
)

# What features keep under codes of their own. `members` is a list of names and players, in JSON.
DOCUMENTS = Table(
    "documents",
    METADATA,
    Column("code", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("members", Text, nullable=False),
    Column("owner", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("updated", Double, nullable=False),
)

# Derived from the documents: the owner and the members of each.
MEMBERSHIPS = Table(
    "player_documents",
    METADATA,
    Column("player", Text, primary_key=True),
    Column("code", Text, primary_key=True),
    Index("players_by_document", "code"),
)

# Derived from the events: the tables of each round. `on_since` is null once the round is over.
ROUND_TABLES = Table(
    "round_tables",
    METADATA,
    Column("code", Text, primary_key=True),
    Column("document", Text, nullable=False),
    Column("round", Integer, nullable=False),
    Column("place", Integer, nullable=False),
    Column("on_since", Double),
    Index("tables_by_round", "document", "round"),
)
