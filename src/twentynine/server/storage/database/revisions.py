"""The revisions of the schema, as Alembic numbers them."""

from functools import cache
from pathlib import Path

from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from twentynine.game.errors import N_
from twentynine.server.ops.errors import StartError


def migrations_for(connection: Connection | None) -> Config:
    config = Config(attributes={"connection": connection})
    folder = Path(__file__).with_name("migrations")
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


@cache
def known_revisions() -> tuple[str, ...]:
    """The latest is first."""
    scripts = ScriptDirectory.from_config(migrations_for(None))
    return tuple(script.revision for script in scripts.walk_revisions())


def revision_of(connection: Connection) -> str | None:
    """None for an empty database. Raises StartError for one that this release cannot read."""
    found = MigrationContext.configure(connection).get_current_heads()
    if not set(found).issubset(known_revisions()):
        raise StartError(N_("This database was made by a newer release of twentynine."))
    return found[0] if found else None
